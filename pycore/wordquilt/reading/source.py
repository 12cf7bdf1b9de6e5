"""What a format hands on: the writing in a file, without the format, not yet cut into sentences."""

from array import array
from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Source:
    """Text with "\\n" for line ends. Its line `i`, from 0, stood at `numbers[i]` in the file.

    The `shape` of a plain text is yet to be worked out, and its lines need no `numbers`. In the other
    shapes an empty line parts the paragraphs, or the records: messages and rows, which stand alone.
    `hides_headings` says that a paragraph may be a heading, though nothing marks it as one, and
    `is_split` that each paragraph is known to be one sentence.
    """

    text: str
    shape: Literal["plain", "paragraphs", "records"] = "plain"
    numbers: "array[int] | None" = None
    title: str = ""
    author: str = ""
    unit: str = "line"
    places: dict[int, str] = field(default_factory=dict)
    hides_headings: bool = False
    is_split: bool = False


class Blocks:
    """Collects paragraphs or records, with where each stood, into a source."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._numbers = array("I")

    def __bool__(self) -> bool:
        return bool(self._texts)

    def add(self, text: str, number: int, *, counting: bool = False, runs_on: bool = False) -> None:
        """Add a block that stood at `number`, or with `runs_on` some more of the last block.

        With `counting`, each line end in the text is a line end of the file. Empty lines are left out.
        """
        if self._texts and not runs_on:
            self._texts.append("")
            self._numbers.append(number)
        for index, line in enumerate(text.split("\n")):
            if line and not line.isspace():
                self._texts.append(line)
                self._numbers.append(number + index * counting)

    def source(self, shape: Literal["paragraphs", "records"], unit: str = "line") -> Source:
        return Source("\n".join(self._texts), shape, self._numbers, unit=unit)
