"""The same chain as in chain.py, several times faster: it keeps its place in the source as it goes.

Most contexts stand in one place only, so their next token is forced and the walk just reads on. Where a
context has several places, their span is looked up by the current position's rank, with no search.
"""

from array import array
from functools import lru_cache, partial
from itertools import repeat

from wordquilt.corpus import Index
from wordquilt.generating.chain import Chain, Random, has_ended
from wordquilt.reading.tokens import END

_FORCED, _CHOICE, _STOP = range(3)


class Walk(Chain):
    def __init__(self, index: Index, n: int) -> None:
        super().__init__(index, n)
        self._edges = index.edges(n - 1) + b"\1"
        self._marks = self._marked()
        # The span of each rank's context, filled in when the walk first comes by.
        self._firsts = array("I", [0]) * len(index.code)
        self._sizes = self._firsts[:]
        self._tables = (
            index.code,
            index.suffixes,
            index.ranks,
            self._marks,
            self._firsts,
            self._sizes,
            n - 1,
        )

    def sentence(self, random: Random, steps: int) -> str:
        # Until there are n-1 tokens the context holds END, so the chain copies the opening of one sentence.
        index = self.index
        place = index.suffixes[1 + int(random() * index.sentences)]
        opening = index.code[place : place + self.n]
        end = opening.find(END, 1)
        return opening[: end + 1] if end > 0 else self._walk(opening, place + 1, random, steps - self.n + 1)

    def onward(self, code: str, random: Random, steps: int) -> str:
        lacking = max(0, self.n - 1 - len(code.removeprefix(END)))
        code = super().onward(code, random, min(steps, lacking))
        if has_ended(code) or steps <= lacking or len(code.removeprefix(END)) < self.n - 1:
            return code
        return self._walk(
            code, self.index.suffixes[self.index.span(self.context(code))[0]], random, steps - lacking
        )

    def crossroads(self, code: str) -> int:
        """How many of a sentence's contexts stand in more than one place."""
        _, suffixes, ranks, marks, _, _, width = self._tables
        found = at = 0
        while at + width <= len(code):
            lo, hi = self.index.span(code[at : at + width])
            found += hi - lo > 1
            place = suffixes[lo] + 1
            at += 1
            while hi - lo == 1 and not marks[ranks[place]]:  # forced tokens need no looking up
                place += 1
                at += 1
        return found

    def _walk(self, code: str, place: int, random: Random, steps: int) -> str:
        """Go on from `code`, whose context stands at `place`. Tokens are copied a run at a time."""
        source, suffixes, ranks, marks, firsts, sizes, width = self._tables
        copied = place + width
        for _ in repeat(None, steps):
            rank = ranks[place]
            if mark := marks[rank]:
                if mark == _STOP:
                    break
                code += source[copied : place + width]
                size = sizes[rank] or self._fill(rank)
                place = suffixes[firsts[rank] + int(random() * size)]
                copied = place + width
            place += 1
        return code + source[copied : place + width]

    def _marked(self) -> bytearray:
        """For each rank: is its context in one place, in several, or does it end a sentence?"""
        index, size = self.index, len(self._edges)
        joined = int.from_bytes(self._edges.translate(b"\1".ljust(256, b"\0")), "little")
        marks = bytearray((joined | joined >> 8).to_bytes(size, "little"))
        ranks, back = index.ranks, self.n - 2
        for end in index.suffixes[: index.sentences + 1]:
            if end >= back:
                marks[ranks[end - back]] = _STOP
        return marks

    def _fill(self, rank: int) -> int:
        lo, hi = self._edges.rfind(1, 0, rank + 1), self._edges.find(1, rank + 1)
        self._firsts[lo:hi] = array("I", [lo]) * (hi - lo)
        self._sizes[lo:hi] = array("I", [hi - lo]) * (hi - lo)
        return hi - lo


def plain_chain(index: Index, n: int) -> Chain:
    """The maximum-likelihood chain of an order."""
    return walk(index, n) if n > 1 else Chain(index, n)


def walk(index: Index, n: int) -> Walk:
    """The walk of an order from 2 up. The last few are kept, with their tables."""
    return index.derived("walks", lambda: lru_cache(3)(partial(Walk, index)))(n)
