"""The same chain as in chain.py, several times faster: it keeps its place in the source as it goes.

Many contexts stand in one place only, so their next token is forced and the walk just reads on. Where a
context has several places, they are the neighbours of the current one in the index, found with no search.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from math import floor

from wordquilt.corpus import Index
from wordquilt.generating.chain import Chain, Random, Runs
from wordquilt.reading.tokens import END

_DOUBLINGS = 6
_MANY = 1 << _DOUBLINGS  # a context with more places than this is looked up, once
_PLACES = [others + 1.0 for others in range(_MANY)]  # a float is quicker to multiply by a float


class Walk(Chain):
    def __init__(self, index: Index, n: int) -> None:
        super().__init__(index, n)
        before, self._others = _neighbours(index.edges(n - 1))
        next_tokens = index.code[n - 1 :] + END * (n - 1)
        self._tables = (next_tokens, index.ranks, index.suffixes, before, self._others, cache(index.span))

    def sentences(self, random: Random, steps: int, runs: Runs) -> Iterator[str]:
        # Until there are n-1 tokens the context holds END, so the chain copies the opening of one sentence.
        source, suffixes, sentences, n = self.index.code, self.index.suffixes, self.index.sentences, self.n
        rest = range(steps - n + 1)
        while True:
            place = suffixes[1 + floor(random() * sentences)] + 1
            opening = source[place : place + n - 1]
            if END in opening:
                yield END + opening[: opening.index(END) + 1]
            else:
                yield self._walk(END + opening, place, random, rest, runs)

    def onward(self, code: str, random: Random, steps: int) -> str:
        lacking = max(0, self.n - 1 - len(code.removeprefix(END)))
        code = super().onward(code, random, min(steps, lacking))
        if code.endswith(END) or steps <= lacking:
            return code
        return self._walk(code, self.index.place(self.context(code)), random, range(steps - lacking), ())

    def crossroads(self, code: str) -> int:
        """How many of a sentence's contexts stand in more than one place."""
        source, ranks, width = self.index.code, self.index.ranks, self.n - 1
        found = place = 0
        for at in range(len(code) - width + 1):
            place += 1
            if not at or not source.startswith(code[at + width - 1], place + width - 1):
                place = self.index.place(code[at : at + width])
            found += self._others[ranks[place]] > 0
        return found

    def _walk(self, code: str, place: int, random: Random, steps: range, runs: Runs) -> str:
        """Go on from `code`, whose context stands at `place`."""
        next_tokens, ranks, suffixes, before, others, span = self._tables
        width = self.n - 1
        step = landed = longest = 0  # the step of the last jump, and the most tokens read on between two
        for step in steps:
            rank = ranks[place]
            if more := others[rank]:
                if more < _MANY:
                    other = suffixes[floor(random() * _PLACES[more]) - before[rank] + rank]
                else:
                    lo, hi = span(code[-width:])
                    other = suffixes[lo + floor(random() * (hi - lo))]
                if runs and other != place:
                    if step - landed > longest and width + (longest := step - landed) > runs[-1]:
                        break
                    landed = step
                place = other
            token = next_tokens[place]
            code += token
            if token == END:
                break
            place += 1
        if runs and width + max(longest, step - landed) > runs[min(len(code) - 2, len(runs) - 1)]:
            return code[:-1]
        return code


def _neighbours(edges: bytes) -> tuple[bytes, bytes]:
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
    return before.to_bytes(len(edges), "little"), (before + after).to_bytes(len(edges), "little")


def plain_chain(index: Index, n: int) -> Chain:
    """The maximum-likelihood chain of an order."""
    return walk(index, n) if n > 1 else Chain(index, n)


def walk(index: Index, n: int) -> Walk:
    """The walk of an order from 2 up. The last few are kept, with their tables."""
    return index.derived("walks", lambda: lru_cache(3)(partial(Walk, index)))(n)
