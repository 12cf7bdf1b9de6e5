"""The Markov chain, read straight off the index.

To take a step, pick one of the places where the last n-1 tokens stand, all equally likely, and read the
token after it. A token that follows in three places out of four is then chosen three times in four, which
is the maximum-likelihood chain. Reading the token *before* gives the same chain, backwards.

While it grows, a sentence is a code that starts and ends with END. Near its start the context is simply
shorter: END and the tokens so far.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import neg
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.generating.blending import Blend
from wordquilt.generating.chance import Random, tempered, weighted
from wordquilt.reading.tokens import END

Draw = tuple[str | None, int]  # a sentence, or None if the draw was turned down; and the steps that it took


class Odds(NamedTuple):
    """The ways to bend the chain. Left as they are, the odds are the text's own."""

    temperature: float = 1
    stride: int = 1
    blend: Blend | None = None


OWN_ODDS = Odds()


class Chain:
    def __init__(self, index: Index, n: int, odds: Odds = OWN_ODDS) -> None:
        self.index = index
        self.n = n
        self.odds = odds
        self.choices = lru_cache(2048)(self._choices)

    def sentence(self, random: Random, limit: int, runs: Sequence[int]) -> Draw:
        """One of at most `limit` tokens. A chain that sees it copy more than `runs` allows may give up."""
        code = self.onward(END, random, limit + 1)
        return code.strip(END) if has_ended(code) else None, len(code) + 1

    def onward(self, code: str, random: Random, steps: int) -> str:
        """Add tokens at the end, until the sentence ends or the steps are used up."""
        for step in range(steps):
            if has_ended(code):
                break
            code += self._step(code[max(0, len(code) - self._reach(step)) :], False, random)
        return code

    def backward(self, code: str, random: Random, steps: int) -> str:
        """Add tokens at the start, until the sentence starts or the steps are used up."""
        for step in range(steps):
            if code[0] == END:
                break
            code = self._step(code[: self._reach(step)], True, random) + code
        return code

    def context(self, code: str) -> str:
        """The tokens that the next one depends on."""
        return code[max(0, len(code) - self.n + 1) :]

    def _reach(self, step: int) -> int:
        """How many tokens a step looks at. A stride reads on from one place, by keeping all that it read."""
        return self.n - 1 + step % self.odds.stride

    def _step(self, context: str, backward: bool, random: Random) -> str:
        if self.odds.temperature != 1 or self.odds.blend:
            tokens, totals = self.choices(context, backward)
            return tokens[weighted(totals, random)] if tokens else ""
        lo, hi = self.index.span(context)
        place = self.index.suffixes[lo + int(random() * (hi - lo))]
        return self.index.code[place - 1 if backward and context else place + len(context)]

    def _choices(self, context: str, backward: bool) -> tuple[str, list[float]]:
        """All the tokens that one step can give, and the running totals of their weights."""
        temperature, _, blend = self.odds
        tokens, weights = (blend.choices if blend else self._counts)(context, backward)
        if tokens and temperature == 0:  # of equally common tokens, the one that the text used first
            return min(zip(map(neg, weights), tokens, strict=True))[1], [1]
        return tokens, list(accumulate(tempered(weights, temperature)))

    def _counts(self, context: str, backward: bool) -> tuple[str, Sequence[float]]:
        if not backward or not context:
            return self.index.following(context)
        counts = Counter([self.index.code[place - 1] for place in self.index.positions(context)])
        return "".join(counts), list(counts.values())


def has_ended(code: str) -> bool:
    return len(code) > 1 and code[-1] == END
