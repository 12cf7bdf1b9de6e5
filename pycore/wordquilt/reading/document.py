"""What reading hands to the rest of Wordquilt: clean sentences that know where they stood."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Document:
    """One file, post or book, as it was learnt. All of it may be published in a pack.

    `text` has one sentence a line (a paragraph or an item, under other splits), in NFC, with single
    spaces as its only other white space, no empty line and no line end after the last. It is never empty.
    From the character `offsets[i]` on, the text comes from line `lines[i]` of the source; `offsets`
    rises from 0. Where lines mean nothing, `lines` counts chapters, paragraphs or rows from 1, and
    `places` can give such a number a label. `tags` is empty, or has the shape of `text`, with one tag
    in place of each token of the kind `words`.
    """

    name: str
    text: str
    offsets: Sequence[int]
    lines: Sequence[int]
    title: str = ""
    author: str = ""
    unit: str = "line"
    places: Mapping[int, str] = field(default_factory=dict)
    tags: str = ""

    def with_text(self, text: str) -> "Document":
        """A document of the same name with some of this text, for counting: its lines are not kept."""
        return Document(self.name, text, [0], [1], self.title)

    def line_at(self, offset: int) -> int:
        """The source line of a character of `text`."""
        return self.lines[bisect_right(self.offsets, offset) - 1]

    def place(self, line: int) -> str:
        """A line in words for a reader: "line 12", "row 3", "A01 0010"."""
        return self.places.get(line) or f"{self.unit} {line}"
