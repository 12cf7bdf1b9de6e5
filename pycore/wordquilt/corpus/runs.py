"""Finds copied runs whatever their case and punctuation: `Go home, now` is a copy of `go home—now!`

A second index would double the time that a text takes to learn. Instead, a run is looked for around the few
places of its rarest word.
"""

from collections.abc import Sequence
from functools import lru_cache, partial

from wordquilt.corpus.index import Index
from wordquilt.corpus.wording import wording

_MARKS = 3  # room for the marks that stand alone within a run, as French has them
_COMMON = chr(10)  # the commonness of a word that stands 500 to 1,000 times


class Runs:
    """Finds those that are over the `limits`, which have the longest run for each length of sentence."""

    def __init__(self, index: Index, limits: Sequence[int]) -> None:
        self._index = index
        self._limits = limits
        self._wording = wording(index)
        self._has_words = index.vocabulary.kind != "letters"
        # The sentences of a batch share their pieces, and so their rarest words.
        self._around = lru_cache(1024)(partial(self._wording.around, limits[-1] + 1 + _MARKS))

    def are_in(self, code: str, words: str | None = None) -> bool:
        """Its `words` must be given if it has tokens that the index lacks."""
        if words is None:
            words = self._wording.words(code) if self._has_words else ""
        size = len(words)
        length = self._too_long(size)
        tokens_are_stricter = size != len(code) and (size < len(code) or length > self._too_long(len(code)))
        if tokens_are_stricter and self._are_exactly_in(code):
            return True
        commonness, start, final = words.translate(self._wording.commonness), 0, size - length
        while start <= final:
            # Every run that starts between here and the rarest word has that word, and the one after it.
            at = start + (some := commonness[start : start + length - 1]).rindex(rarest := min(some))
            if rarest > _COMMON and self._are_exactly_in(code):
                return True  # a text that repeats itself has no rare word, and most of its runs are exact
            source = self._around(words[at : start + length][:3])  # most often they share a third
            last = at if at < final else final  # where the last of those runs starts
            is_likely = words[last : start + length] in source  # what they all have is quick to rule out
            if is_likely and any(map(source.__contains__, _windows(words[start : last + length], length))):
                return True
            start = at + 1
        return False

    def _are_exactly_in(self, code: str) -> bool:
        return any(map(self._index.stands, _windows(code, self._too_long(len(code)))))

    def _too_long(self, size: int) -> int:
        """The shortest run that a sentence of this size may not copy."""
        return 1 + self._limits[size if size < len(self._limits) else -1]


def _windows(code: str, length: int) -> list[str]:
    return [code[start : start + length] for start in range(len(code) - length + 1)]
