"""Text, bytes or a path in; documents out, within a limit and with a report."""

import os
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from wordquilt.jobs import Job, Progress
from wordquilt.reading.document import Document
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Report
from wordquilt.reading.task import Steps, Task, listed

if TYPE_CHECKING:
    from wordquilt.reading.inputs import Inputs, Learnt

LIMIT = 500_000_000  # bytes of text


class Reader:
    """Reads any number of inputs with the same options, under one limit and into one report.

    The limit is in bytes after unzipping. Each method raises a `WordquiltError` if it can learn nothing.
    An input that fails or is cancelled leaves no trace in the report, and uses up none of the limit.
    """

    def __init__(self, options: ReadingOptions | None = None, limit: int = LIMIT) -> None:
        self.options = options or ReadingOptions()
        self.limit = limit
        self.report = Report()
        self._spent = 0
        self._chats = 0
        self._found: dict[str, Counter[str]] = {}

    def text(self, text: str, name: str = "text") -> Job[list[Document]]:
        """Read typed or pasted text."""
        inputs = self._inputs()
        return (yield from self._job(inputs, inputs.text(text, name)))

    def data(self, data: bytes, name: str) -> Job[list[Document]]:
        """Read the bytes of a file."""
        inputs = self._inputs()
        return (yield from self._job(inputs, inputs.data(data, name)))

    def path(self, path: str | os.PathLike[str]) -> Job[list[Document]]:
        """Read a file, or all the files in a folder."""
        inputs = self._inputs()
        return (yield from self._job(inputs, inputs.path(os.fspath(path))))

    def _inputs(self) -> "Inputs":
        # Imported here, so that a page that only opens packs never loads the rest of reading.
        from wordquilt.reading.inputs import Inputs

        return Inputs(self.options, self.limit, self._spent)

    def _job(self, inputs: "Inputs", steps: "Steps[Learnt]") -> Job[list[Document]]:
        try:
            while True:
                yield Progress("Reading", int(1000 * next(steps)), 1000)
        except StopIteration as stop:
            documents = [self._entered(*learnt) for learnt in stop.value]
        finally:
            steps.close()
        self._spent = inputs.spent
        self.report.skipped += inputs.skipped
        self.report.found = [f"{what}: {_tally(values)}" for what, values in self._found.items()]
        return documents

    def _entered(self, document: Document, task: Task) -> Document:
        """Enter a document in the report, and return it under a name that may be published."""
        for what, value in (task.found | {"Title": document.title, "Author": document.author}).items():
            if value:
                self._found.setdefault(what, Counter())[value] += 1
        for what, count in (+task.removed).items():
            self.report.removed[what] = self.report.removed.get(what, 0) + count
        self.report.skipped += task.skipped
        if not task.is_chat:
            return document
        self._chats += 1  # The name of a chat's file is often a person's.
        return replace(document, name="chat" if self._chats == 1 else f"chat {self._chats}")


def _tally(values: Counter[str]) -> str:
    """`{"HTML": 2, "EPUB": 1}` -> "HTML (2 files), EPUB"."""
    return listed(
        [f"{value} ({count:,} files)" if count > 1 else value for value, count in values.most_common()], 4
    )
