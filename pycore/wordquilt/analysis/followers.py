"""The counts that a model is estimated from: which tokens follow a context, read off the index as needed."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.reading.tokens import END

_KEPT = 1 << 15  # contexts. The common ones, which cost the most to count, are asked for again and again


class Followers(NamedTuple):
    """The count of each token after one context, and their sum."""

    counts: Mapping[str, int]
    total: int


_NONE = Followers({}, 0)


class Counts:
    """After `red` in `a red hen / a red hen / the red hen`, `hen` has 3 `occurrences`, and 2
    `continuations`: that is how many different tokens stand before `red hen`."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.occurrences = lru_cache(_KEPT)(self._occurrences)
        self.continuations = lru_cache(_KEPT)(self._continuations)

    def _occurrences(self, context: str) -> Followers:
        code, suffixes, length = self._index.code, self._index.suffixes, len(context)
        lo, hi = self._index.span(context)
        if hi - lo > 1:
            firsts, sizes = self._index.branches(lo, hi, length + 1)
            return self._followers(
                {code[suffixes[rank] + length]: size for rank, size in zip(firsts, sizes, strict=True)}
            )
        return self._followers({code[suffixes[lo] + length]: 1}) if hi > lo else _NONE

    def _continuations(self, context: str) -> Followers:
        index, length = self._index, len(context)
        code = index.code
        if not context:  # one place of each different pair is enough, and spares a walk through all the text
            pairs = compress(index.suffixes[1:], index.edges(2, 1))
            return self._followers(Counter([code[at + 1] for at in pairs]))
        around = {code[at - 1 : at + length + 1] for at in index.positions(context)}
        return self._followers(Counter([phrase[-1] for phrase in around])) if around else _NONE

    def _followers(self, counts: dict[str, int]) -> Followers:
        if self._index.stream:  # it has no end mark
            counts.pop(END, None)
        return Followers(counts, sum(counts.values()))


def counts_of(index: Index) -> Counts:
    return index.derived("followers", lambda: Counts(index))
