"""From a position in the index back to its document, line and passage."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordquilt.corpus.keys import Numbers
from wordquilt.reading.document import Document
from wordquilt.reading.tokens import END, TOKENISERS, Kind, is_unspaced


class Passage(NamedTuple):
    """Some tokens as the source has them, between the text around them."""

    before: str
    match: str
    after: str


class Place(NamedTuple):
    """A document, its number in the corpus, and the characters `start:end` of its text."""

    document: Document
    number: int
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.document.line_at(self.start)

    @property
    def label(self) -> str:
        return self.document.place(self.line)

    def passage(self, reach: int = 160) -> Passage:
        """The passage, with up to `reach` characters of whole words on each side."""
        first = max(0, self.start - reach)
        text = self.document.text[first : self.end + reach]
        start, end = self.start - first, self.end - first
        before, after = flowing(text[:start]), flowing(text[end:])
        if self.start > reach:
            before = "…" + before[before.find(" ", 0, 30) + 1 :]
        if self.end + reach < len(self.document.text):
            cut = after.rfind(" ", max(0, reach - 30))
            after = after[: cut if cut > 0 else None] + "…"
        return Passage(before, flowing(text[start:end]), after)


def flowing(text: str) -> str:
    """Sentences, one a line, as running text."""
    runs_on = text.count(" ") * 20 < len(text) and is_unspaced(text)
    return text.replace("\n", "" if runs_on else " ")


@dataclass
class Places:
    """Text is tokenised in short chunks. For each, this keeps its first position, document and offset.

    A token is found by tokenising its chunk again, which costs far less memory than an offset for each.
    """

    documents: list[Document]
    kind: Kind
    stream: bool
    positions: Numbers
    numbers: Numbers
    offsets: Numbers

    def place(self, code: str, position: int, length: int = 1) -> Place:
        """Where the `length` tokens from a position of `code` stand."""
        chunk = bisect_right(self.positions, position) - 1
        last = position + length - 1
        other, text = bisect_right(self.positions, last) - 1, self._text(chunk)
        start, _ = self._span(code, position, chunk, text)
        _, end = self._span(code, last, other, text if other == chunk else self._text(other))
        return Place(self.documents[self.numbers[chunk]], self.numbers[chunk], start, end)

    def joined(self, chunk: str) -> str:
        """A chunk as it is tokenised: in a stream, sentences run on."""
        return chunk.replace("\n", " ") if self.stream else chunk

    def start_of(self, number: int) -> int:
        """The position of a document's first token."""
        return self.positions[bisect_right(self.numbers, number - 1)]

    def _text(self, chunk: int) -> str:
        document = self.documents[self.numbers[chunk]]
        is_last = chunk + 1 == len(self.numbers) or self.numbers[chunk + 1] != self.numbers[chunk]
        return self.joined(document.text[self.offsets[chunk] : None if is_last else self.offsets[chunk + 1]])

    def _span(self, code: str, position: int, chunk: int, text: str) -> tuple[int, int]:
        first = self.positions[chunk]
        skipped = max(0, position - first - code.count(END, first, position))
        start, end = TOKENISERS[self.kind].span(text, skipped) or (0, 0)
        return self.offsets[chunk] + start, self.offsets[chunk] + end


def chunks(text: str, size: int, border: str) -> Iterator[tuple[int, str]]:
    """The offset and text of each piece of at least `size`, cut just before a match of `border`."""
    start, search = 0, re.compile(border).search
    while start < len(text):
        found = search(text, start + size)
        end = found.start() if found else len(text)
        yield start, text[start:end]
        start = end
