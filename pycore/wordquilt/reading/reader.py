"""Text, bytes or a path in; documents out, within a limit and with a report."""

import os
from typing import TYPE_CHECKING

from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.needs import Need, needed
from wordquilt.reading.document import Document
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Report

if TYPE_CHECKING:
    from wordquilt.reading.inputs import Inputs, Learnt
    from wordquilt.reading.reporting import Reporter
    from wordquilt.reading.task import Steps

LIMIT = 500_000_000  # bytes of text


class TooLarge(WordquiltError):
    """More text than the reader's limit."""


class Budget:
    """The bytes of text that have been read, against a limit."""

    def __init__(self, limit: int, spent: int = 0) -> None:
        self.limit = limit
        self.spent = spent

    def check(self, size: int, name: str) -> None:
        if self.spent + size > self.limit:
            limit = f"{self.limit / 1e6:g} MB" if self.limit >= 100_000 else f"{self.limit:,} bytes"
            raise TooLarge(f"{name}: it takes the text past the limit of {limit}; give less text.")

    def spend(self, size: int, name: str) -> None:
        self.check(size, name)
        self.spent += size


class Reader:
    """Reads any number of inputs with the same options, under one limit and into one report.

    The limit is in bytes after unzipping. Each method raises a `WordquiltError` if it can learn nothing.
    An input that fails or is cancelled leaves no trace in the report, and uses up none of the limit.
    """

    def __init__(self, options: ReadingOptions | None = None, limit: int = LIMIT) -> None:
        self.options = options or ReadingOptions()
        self.budget = Budget(limit)
        self.report = Report()
        self._reporter: Reporter | None = None

    def text(self, text: str, name: str = "text") -> Job[list[Document]]:
        """Read typed or pasted text."""
        inputs = yield from self._inputs()
        return (yield from self._job(inputs, inputs.text(text, name)))

    def data(self, data: bytes, name: str) -> Job[list[Document]]:
        """Read the bytes of a file."""
        inputs = yield from self._inputs()
        return (yield from self._job(inputs, inputs.data(data, name)))

    def path(self, path: str | os.PathLike[str]) -> Job[list[Document]]:
        """Read a file, or all the files in a folder."""
        inputs = yield from self._inputs()
        return (yield from self._job(inputs, inputs.path(os.fspath(path))))

    def without_names(self, documents: list[Document]) -> Job[list[Document]]:
        """Documents of an earlier input, less the full names of those who speak in later ones."""
        if not self._reporter:
            return documents
        return (yield from self._reporter.without_names(documents))

    def check_speakers(self) -> None:
        """After the last input: raise if a speaker who was asked for, or left out, spoke in none."""
        if self._reporter:
            self._reporter.check_speakers()

    def _inputs(self) -> Job["Inputs"]:
        yield from needed("wordquilt.reading.reporting")
        yield from needed("wordquilt.reading.inputs")
        from wordquilt.reading.inputs import Inputs

        return Inputs(self.options, Budget(self.budget.limit, self.budget.spent))

    def _job(self, inputs: "Inputs", steps: "Steps[Learnt]") -> Job[list[Document]]:
        from wordquilt.reading.reporting import Reporter

        try:
            while True:
                step = next(steps)
                yield step if isinstance(step, Need) else Progress("Reading", int(1000 * step), 1000)
        except StopIteration as stop:
            learnt: Learnt = stop.value
        finally:
            steps.close()
        self._reporter = self._reporter or Reporter(self.report, self.options)
        documents = yield from self._reporter.entered(learnt, inputs)
        self.budget = inputs.budget
        return documents
