"""The same chain as in markov.py, several times faster: it keeps its place in the source as it goes.

Many contexts stand in one place only, so their next token is forced and the walk just reads on. Where a
context has several places, they are the neighbours of the current one in the index, found with no search.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from math import floor

from wordquilt.corpus import Index
from wordquilt.generating.chain.markov import Chain, Draw
from wordquilt.generating.chance import Random
from wordquilt.reading.tokens import END

_DOUBLINGS = 6
_MANY = 1 << _DOUBLINGS  # a context with more places than this is looked up, once
_ENDED = 255  # stands in place of the count, where the last token of a context is END
_PLACES = [others + 1.0 for others in range(_MANY)]  # a float is quicker to multiply by a float


class Walk(Chain):
    def __init__(self, index: Index, n: int) -> None:
        super().__init__(index, n)
        before, others = _neighbours(index.edges(n - 1))
        ranks, back = index.ranks, n - 2
        for end in index.suffixes[: index.sentences + 1]:
            if end >= back:
                others[ranks[end - back]] = _ENDED
        self._tables = (index.code, ranks, index.suffixes, before, others, cache(index.span))

    def sentence(self, random: Random, limit: int, runs: Sequence[int]) -> Draw:
        # Until there are n-1 tokens the context holds END, so the chain copies the opening of one sentence.
        index, width = self.index, self.n - 1
        place = index.suffixes[1 + floor(random() * index.sentences)] + 1
        code = index.code[place : place + width]
        if END in code:
            code = code[: code.index(END) + 1]
        else:
            code, copies_too_much = self._walk(code, place, random, limit + 1 - width, runs)
            if copies_too_much:
                return None, len(code) + 1
        return code[:-1] if code[-1] == END and len(code) <= limit + 1 else None, len(code) + 2

    def onward(self, code: str, random: Random, steps: int) -> str:
        lacking = max(0, self.n - 1 - len(code.removeprefix(END)))
        code = super().onward(code, random, min(steps, lacking))
        if code.endswith(END) or steps <= lacking:
            return code
        return self._walk(code, self.index.place(self.context(code)), random, steps - lacking, ())[0]

    def _walk(
        self, code: str, place: int, random: Random, steps: int, runs: Sequence[int]
    ) -> tuple[str, bool]:
        """Go on from `code`, whose context stands at `place`. Say if it copied more than `runs` allows.

        What it has read is copied all at once, when it jumps to another place or stops.
        """
        source, ranks, suffixes, before, others, span = self._tables
        width = self.n - 1
        landed, longest = place, 0  # where the last jump was to, and the most tokens read on between two
        for _ in range(steps):
            if more := others[rank := ranks[place]]:
                if more < _MANY:
                    other = suffixes[floor(random() * _PLACES[more]) - before[rank] + rank]
                elif more == _ENDED:
                    break
                else:
                    lo, hi = span(source[place : place + width])
                    other = suffixes[lo + floor(random() * (hi - lo))]
                if other != place:
                    code += source[landed + width : place + width]
                    if runs and place - landed > longest and width + (longest := place - landed) > runs[-1]:
                        return code, True
                    landed = place = other
            place += 1
        code += source[landed + width : place + width]
        if not runs:
            return code, False
        return code, width + max(longest, place - landed - 1) > runs[min(len(code) - 1, len(runs) - 1)]


def _neighbours(edges: bytes) -> tuple[bytes, bytearray]:
    """For each rank, how many ranks before it have its context, and how many others do in all.

    Each side is counted up to `_MANY`. The counts are the bytes of one huge integer, so a shift or a sum
    works on all of them. A count that has found no edge within its reach adds the count from that far away.
    """
    joined = int.from_bytes(edges.translate(b"\1".ljust(256, b"\0")), "little")
    before, after, unbroken = joined, joined >> 8, joined * 255
    for doubling in range(_DOUBLINGS):
        reach = 8 << doubling
        before += before << reach & unbroken
        after += (after & unbroken) >> reach
        unbroken &= unbroken << reach
    return before.to_bytes(len(edges), "little"), bytearray((before + after).to_bytes(len(edges), "little"))


def plain_chain(index: Index, n: int) -> Chain:
    """The maximum-likelihood chain of an order. The last few walks are kept, with their tables."""
    if n == 1:
        return Chain(index, n)
    return index.derived("walks", lambda: lru_cache(3)(partial(Walk, index)))(n)
