"""Writing to a terminal: text that stays text, tables, and a progress bar."""

import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar
from unicodedata import east_asian_width

from wordquilt.jobs import Job, Progress, finish

T = TypeVar("T")

# Control characters, and those that would reorder the rest of the line.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text with each control character spelt out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def say(message: str) -> None:
    """A report or an error, on one line of stderr."""
    print(harmless(message), file=sys.stderr)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Aligned columns. A heading that starts with `>` puts its column to the right."""
    lines = [[heading.lstrip(">") for heading in headings], *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for heading, width, cell in zip(headings, widths, line, strict=True):
            padding = " " * (width - _width(cell))
            cells.append(padding + cell if heading.startswith(">") else cell + padding)
        yield "  ".join(cells).rstrip()


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(char) in "WF") for char in text)


def watched(job: Job[T], quiet: bool = False) -> T:
    """Run a job, with a progress bar on a terminal once it has taken half a second."""
    if quiet or not sys.stderr.isatty():
        return finish(job)
    due = time.monotonic() + 0.5
    with ExitStack() as stack:
        bars: list[tuple[Any, Any]] = []

        def show(progress: Progress) -> None:
            if not bars and time.monotonic() > due:
                import rich.console
                import rich.progress

                bar = rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
                bars.append((stack.enter_context(bar), bar.add_task("")))
            for bar, task in bars:
                bar.update(task, description=progress.stage, completed=progress.done, total=progress.total)

        return finish(job, show)
