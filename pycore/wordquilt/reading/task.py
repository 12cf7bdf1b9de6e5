"""What every step of reading shares: the file in hand, its errors, and a way to tell progress."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeAlias, TypeVar

from wordquilt.errors import WordquiltError
from wordquilt.needs import Need
from wordquilt.reading.ledger import Ledger
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Skipped

T = TypeVar("T")

Steps: TypeAlias = Generator[float | Need, None, T]
"""Work that pauses to yield the share of it that is done, or what it needs to go on."""


class Unreadable(WordquiltError):
    """Nothing can be learnt from one file. In a folder or a zip, the other files still load."""

    def __init__(
        self, name: str, reason: str, demand: str | None = None, suggestions: Sequence[str] = ()
    ) -> None:
        super().__init__(printable(f"{name}: {reason}."), demand=demand, suggestions=suggestions)
        # A list of skipped files gives the cause without the advice after it, unless that names choices.
        self.reason = reason if suggestions else reason.rsplit("; ", 1)[0]


class Task:
    """The reading of one file, with the notes that join the report if the file is learnt."""

    def __init__(self, name: str, options: ReadingOptions) -> None:
        self.name = printable(name) or "text"
        self.options = options
        # What the folder around the file says of it.
        self.is_loose = False  # it lies in a folder that is no known site or export
        self.defaults: dict[str, object] = {}  # settings that its own front matter may override
        self.shows_html = True  # HTML in its Markdown is published
        self.users: dict[str, str] = {}  # the names of its speakers, by id
        self.long_posts: dict[str, str] = {}  # why the long post that opens so is not learnt from here
        # What reading it shows.
        self.is_chat = False  # it has speakers, and may be named after one
        self.is_direct = False  # they may have been speaking in private
        self.speakers: list[str] = []
        self.people: set[str] = set()  # whose full names must not be published
        self.matched: set[str] = set()  # the speakers named in the options who speak here
        self.doubt = ""
        self.found: dict[str, str] = {}
        self.removed = Ledger()
        self.skipped: list[Skipped] = []

    def error(self, reason: str, demand: str | None = None, suggestions: Sequence[str] = ()) -> Unreadable:
        return Unreadable(self.name, reason, demand, suggestions)


def portion(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """Run steps that make up the stretch from `start` to `end` of some larger work."""
    try:
        while True:
            step = next(steps)
            yield step if isinstance(step, Need) else start + (end - start) * step
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        steps.close()


def line_batches(text: str, size: int = 50_000) -> Iterator[tuple[float, Iterator[tuple[int, str]]]]:
    """Numbered lines, some `size` characters at a time, each batch with the share that came before it."""
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start + size)
        end = len(text) if end < 0 else end
        lines = text[start:end].split("\n")
        yield start / len(text), enumerate(lines, number)
        start, number = end + 1, number + len(lines)


def listed(names: Sequence[str], most: int = 8) -> str:
    """`["a", "b", "c"]` -> "a, b and 1 more", on one short line."""
    shown = ", ".join(printable(name[:120]) for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


def printable(name: str) -> str:
    """A name that is safe to show in a terminal, on one line."""
    return name if name.isprintable() else "".join(one if one.isprintable() else " " for one in name)
