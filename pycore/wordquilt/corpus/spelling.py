"""Documents that keep no text of their own, because an index's words spell it.

Words with spaces between them are usually just the text. Not holding it twice saves a quarter of a
corpus's memory and a third of its pack.
"""

from bisect import bisect_left, bisect_right
from dataclasses import fields

from wordquilt.corpus.places import Places
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.reading.document import Document
from wordquilt.reading.tokens import END, is_unspaced

LONGEST_SPELT = 100  # characters in a token: a small pack must not unfold into a vast text


class SpeltDocument(Document):
    """The document that has `number` in `places`, with the other fields of `like`."""

    _code: str
    _where: Places
    _chunks: range
    _size: int

    def __init__(self, like: Document, size: int, number: int, code: str, places: Places) -> None:
        kept = {one.name: getattr(like, one.name) for one in fields(Document) if one.name != "text"}
        chunks = range(bisect_left(places.numbers, number), bisect_right(places.numbers, number))
        vars(self).update(kept, _code=code, _where=places, _chunks=chunks, _size=size)

    @property
    def text(self) -> str:
        """Spelt anew each time."""
        return "".join([self._spelt(chunk) for chunk in self._chunks])

    @property
    def size(self) -> int:
        return self._size

    def excerpt(self, start: int, end: int) -> str:
        offsets, chunks = self._where.offsets, self._chunks
        first = bisect_right(offsets, start, chunks.start + 1, chunks.stop) - 1
        last = bisect_left(offsets, end, first + 1, chunks.stop)
        return "".join(map(self._spelt, range(first, last)))[start - offsets[first] : end - offsets[first]]

    def _spelt(self, chunk: int) -> str:
        positions = self._where.positions
        code = self._code[positions[chunk] : positions[chunk + 1] if chunk + 1 < len(positions) else None]
        words = self._where.words(code.removesuffix(END))
        text = f" {' '.join(words)}".replace(f" {END} ", "\n")
        return text[1:] if chunk == self._chunks.start else text


def spells(vocabulary: Vocabulary, stream: bool) -> bool:
    """Whether an index has all of its text: words that only single spaces part, and the line ends."""
    tokens = vocabulary.tokens
    if stream or vocabulary.kind != "words":
        return False
    return max(map(len, tokens)) <= LONGEST_SPELT and not is_unspaced("".join(tokens))
