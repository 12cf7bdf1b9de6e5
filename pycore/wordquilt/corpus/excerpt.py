"""Looks phrases up in only some of an index's texts, as if the others were not there."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from wordquilt.corpus.index import Index


class Excerpt:
    """The positions from `start` up to `end`, for each of some spans in order."""

    def __init__(self, index: Index, spans: Sequence[tuple[int, int]]) -> None:
        self._index = index
        self._borders = [border for span in spans for border in span]

    def positions(self, phrase: str) -> Sequence[int]:
        return [place for place in self._index.positions(phrase) if bisect_right(self._borders, place) % 2]

    def count(self, phrase: str) -> int:
        return len(self.positions(phrase)) if phrase else sum(self._borders[1::2]) - sum(self._borders[::2])

    def stands(self, phrase: str) -> bool:
        return any(bisect_right(self._borders, place) % 2 for place in self._index.positions(phrase))

    def longest(self, phrase: str) -> int:
        """The length of the longest start of a phrase that stands here."""
        ends = range(self._index.longest(phrase))
        return bisect_left(ends, True, key=lambda end: not self.stands(phrase[: end + 1]))


Lookup = Index | Excerpt
