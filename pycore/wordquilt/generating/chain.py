"""The Markov chain, read straight off the index.

To take a step, pick one of the places where the last n-1 tokens stand, all equally likely, and read the
token after it. A token that follows in three places out of four is then chosen three times in four, which
is the maximum-likelihood chain. Reading the token *before* gives the same chain, backwards.

A sentence is a code that starts and ends with END. Near its start the context is simply shorter:
END and the tokens so far.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from wordquilt.corpus import Index
from wordquilt.reading.tokens import END

Random = Callable[[], float]
Choices = tuple[str, Sequence[float]]  # tokens, and a weight for each
# The longest run that may be copied, by a sentence's length. The last holds from there on.
Runs = Sequence[int]


class Chain:
    def __init__(self, index: Index, n: int) -> None:
        self.index = index
        self.n = n
        self.choices = lru_cache(512)(self._choices)

    def sentences(self, random: Random, steps: int, runs: Runs) -> Iterator[str]:
        """Whole sentences, without end. One that has not ended after so many steps is left unfinished.

        A chain that sees that it has copied a longer run than `runs` allows may leave that unfinished too.
        """
        while True:
            yield self.onward(END, random, steps)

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
        """How many tokens a step looks at."""
        return self.n - 1

    def _step(self, context: str, backward: bool, random: Random) -> str:
        lo, hi = self.index.span(context)
        place = self.index.suffixes[lo + int(random() * (hi - lo))]
        return self.index.code[place - 1 if backward and context else place + len(context)]

    def _choices(self, context: str, backward: bool) -> Choices:
        """All that one step can give, for those who must weigh the choices and not just draw one."""
        if not backward or not context:
            return self.index.following(context)
        counts = Counter([self.index.code[place - 1] for place in self.index.positions(context)])
        return "".join(counts), list(counts.values())


def has_ended(code: str) -> bool:
    return len(code) > 1 and code[-1] == END
