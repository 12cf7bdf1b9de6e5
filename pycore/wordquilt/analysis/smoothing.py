"""The probability of a token after a context, with its arithmetic: three estimates on one index.

The vocabulary is every token of the corpus, the end mark, and one entry for all unseen words.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from wordquilt.corpus import Index
from wordquilt.reading.tokens import END

Smoothing = Literal["mle", "add-k", "kneser-ney"]


class Term(NamedTuple):
    """One context's part in a probability. The token has `seen` of the `total`, among `choices` tokens."""

    context: str
    seen: int
    total: int
    choices: int
    probability: float


class Estimator:
    def __init__(self, index: Index, smoothing: Smoothing, k: float, discount: float) -> None:
        self._index = index
        self._smoothing = smoothing
        self._k = k
        self._discount = discount
        self.vocabulary = len(index.vocabulary.tokens) + (not index.stream)
        self._counts = index.derived("continuation counts", lambda: _Counts(index))

    def terms(self, context: str, token: str) -> list[Term]:
        """The steps of the estimate, from the shortest context to the longest. The last has the result."""
        if self._smoothing == "kneser-ney":
            return self._kneser_ney(context, token)
        total, choices = self._counts.fan(context)
        count = self._index.count(context + token) if total else 0
        if self._smoothing == "add-k":
            return [
                Term(context, count, total, choices, (count + self._k) / (total + self._k * self.vocabulary))
            ]
        return [Term(context, count, total, choices, count / total if total else 0.0)]

    def _kneser_ney(self, context: str, token: str) -> list[Term]:
        """Each context takes `discount` from every token seen after it, and shares that out as the next
        shorter one would. Shorter contexts count different words before, not occurrences."""
        terms, probability, counts = [], 1 / self.vocabulary, self._counts
        for first in range(len(context), -1, -1):
            shorter = context[first:]
            total, choices = counts.fan(shorter)
            if not total:
                break  # a context that was never seen has nothing to add, and nor has a longer one
            if first:
                count, total = counts.before(shorter + token), counts.around(shorter)
            else:
                count = self._index.count(shorter + token)
            probability = (max(count - self._discount, 0) + self._discount * choices * probability) / total
            terms.append(Term(shorter, count, total, choices, probability))
        return terms

    def arithmetic(self, terms: list[Term]) -> list[str]:
        """Each term as a sum that can be checked by hand."""
        sums, lower = [], f"1/{self.vocabulary}"
        for _, count, total, choices, probability in terms:
            if self._smoothing == "mle":
                worked = f"{count} / {total}" if total else "an unseen context"
            elif self._smoothing == "add-k":
                worked = f"({count} + {self._k:g}) / ({total} + {self._k:g} × {self.vocabulary})"
            else:
                kept = f"{count} − {self._discount:g}" if count else "0"
                worked = f"({kept} + {self._discount:g} × {choices} × {lower}) / {total}"
            lower = f"{probability:.4g}"
            sums.append(f"{worked} = {lower}")
        return sums


class _Counts:
    """Counts read off the index as they are needed. Those of common phrases are worth keeping."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.fan = lru_cache(1 << 15)(index.fan)
        self.before = lru_cache(1 << 15)(self._before)
        self.around = lru_cache(1 << 15)(self._around)

    def _before(self, phrase: str) -> int:
        """How many different tokens stand before a phrase."""
        code, places = self._index.code, self._index.positions(phrase)
        if phrase == END:  # its span has the END that opens the text in place of the one that closes it
            return len({code[(at or len(code) - 1) - 1] for at in places})
        return len({code[at - 1] for at in places})

    def _around(self, context: str) -> int:
        """How many different pairs of tokens stand around a context."""
        index, length = self._index, len(context)
        if not context:
            return index.edges(2, 1).count(1) - (self.before(END) if index.stream else 0)
        around = {index.code[at - 1 : at + length + 1] for at in index.positions(context)}
        return sum(phrase[-1] != END for phrase in around) if index.stream else len(around)
