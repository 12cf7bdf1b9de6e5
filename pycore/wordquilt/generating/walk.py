"""The same chain as in chain.py, several times faster: it keeps its place in the source as it goes.

Most contexts stand in one place only, so their next token is forced and the walk just reads on. Where a
context has several places, they are looked up by the current position's rank, with no search.
"""

from functools import lru_cache, partial
from itertools import repeat
from math import floor

from wordquilt.corpus import Index
from wordquilt.corpus.sorting import Numbers
from wordquilt.generating.chain import Chain, Random, Runs, has_ended
from wordquilt.reading.tokens import END

_FORCED, _SEVERAL, _ENDED = range(3)


class Walk(Chain):
    def __init__(self, index: Index, n: int) -> None:
        super().__init__(index, n)
        self._edges = index.edges(n - 1) + b"\1"
        # The places of each rank's context, filled in when the walk first comes by.
        self._places: list[Numbers | None] = [None] * len(index.code)
        self._tables = (index.code, index.ranks, self._marked(), self._places, n - 1)

    def sentence(self, random: Random, steps: int, runs: Runs = ()) -> str:
        # Until there are n-1 tokens the context holds END, so the chain copies the opening of one sentence.
        index = self.index
        place = index.suffixes[1 + int(random() * index.sentences)]
        opening = index.code[place : place + self.n]
        end = opening.find(END, 1)
        return (
            opening[: end + 1]
            if end > 0
            else self._walk(opening, place + 1, random, steps - self.n + 1, runs)
        )

    def onward(self, code: str, random: Random, steps: int) -> str:
        lacking = max(0, self.n - 1 - len(code.removeprefix(END)))
        code = super().onward(code, random, min(steps, lacking))
        if has_ended(code) or steps <= lacking:
            return code
        return self._walk(code, self.index.place(self.context(code)), random, steps - lacking, ())

    def crossroads(self, code: str) -> int:
        """How many of a sentence's contexts stand in more than one place."""
        source, ranks, marks, _, width = self._tables
        found = place = 0
        for at in range(len(code) - width + 1):
            place += 1
            if not at or not source.startswith(code[at + width - 1], place + width - 1):
                place = self.index.place(code[at : at + width])
            found += marks[ranks[place]] == _SEVERAL
        return found

    def _walk(self, code: str, place: int, random: Random, steps: int, runs: Runs) -> str:
        """Go on from `code`, whose context stands at `place`. Tokens are copied a run at a time."""
        source, ranks, marks, places, width = self._tables
        landed = place
        longest, most = 0, runs[-1] - width if runs else steps  # tokens read on, since a jump
        for _ in repeat(None, steps):
            rank = ranks[place]
            if marks[rank]:
                if marks[rank] == _ENDED:
                    break
                others = places[rank] or self._filled(rank)
                other = others[floor(random() * len(others))]
                if other != place:
                    if place - landed > longest and (longest := place - landed) > most:
                        break
                    code += source[landed + width : place + width]
                    place = landed = other
            place += 1
        code += source[landed + width : place + width]
        if runs and width + max(longest, place - landed - 1) > runs[min(len(code) - 2, len(runs) - 1)]:
            return code[:-1]
        return code

    def _marked(self) -> bytearray:
        """For each rank: does its context stand in one place, or in several, or does it end a sentence?"""
        index, size = self.index, len(self._edges)
        # A rank has company if it is joined to the one before or the one after: one shift tests them all.
        joined = int.from_bytes(self._edges.translate(b"\1".ljust(256, b"\0")), "little")
        marks = bytearray((joined | joined >> 8).to_bytes(size, "little"))
        ranks, back = index.ranks, self.n - 2
        for end in index.suffixes[: index.sentences + 1]:
            if end >= back:
                marks[ranks[end - back]] = _ENDED
        return marks

    def _filled(self, rank: int) -> Numbers:
        lo, hi = self._edges.rfind(1, 0, rank + 1), self._edges.find(1, rank + 1)
        others = self.index.suffixes[lo:hi]
        self._places[lo:hi] = repeat(others, hi - lo)
        return others


def plain_chain(index: Index, n: int) -> Chain:
    """The maximum-likelihood chain of an order."""
    return walk(index, n) if n > 1 else Chain(index, n)


def walk(index: Index, n: int) -> Walk:
    """The walk of an order from 2 up. The last few are kept, with their tables."""
    return index.derived("walks", lambda: lru_cache(3)(partial(Walk, index)))(n)
