"""The probability of a token after a context, with its arithmetic: five estimates from the same counts.

The vocabulary is every token of the corpus, the end mark, and one entry for all unseen words. A context has
n-1 tokens, or fewer if it begins with END, the start of the sentence.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from operator import mul

from wordquilt.analysis.followers import Followers, counts_of
from wordquilt.corpus import Index
from wordquilt.reading.tokens import END


class Estimator(ABC):
    def __init__(self, index: Index, n: int) -> None:
        self.n = n
        self.vocabulary = len(index.vocabulary.tokens) + (not index.stream)
        self._mark = "" if index.stream else END
        self._counts = counts_of(index)

    def predictions(self, code: str) -> Iterator[tuple[str, str]]:
        """Each token of a sentence and, except in a stream, its end, after its context."""
        marked, reach = self._mark + code + self._mark, self.n - 1
        for at in range(len(self._mark), len(marked)):
            yield marked[at - reach if at > reach else 0 : at], marked[at]

    @abstractmethod
    def probability(self, context: str, token: str) -> float: ...

    @abstractmethod
    def arithmetic(self, context: str, token: str) -> list[str]:
        """Sums that can be checked by hand. The last gives the probability."""


class MaximumLikelihood(Estimator):
    def probability(self, context: str, token: str) -> float:
        counts, total = self._counts.occurrences(context)
        return counts.get(token, 0) / total if total else 0.0

    def arithmetic(self, context: str, token: str) -> list[str]:
        counts, total = self._counts.occurrences(context)
        worked = f"{counts.get(token, 0)} / {total}" if total else "an unseen context"
        return [f"{worked} = {self.probability(context, token):.4g}"]


class AddK(Estimator):
    def __init__(self, index: Index, n: int, k: float) -> None:
        super().__init__(index, n)
        self._k = k

    def probability(self, context: str, token: str) -> float:
        counts, total = self._counts.occurrences(context)
        return (counts.get(token, 0) + self._k) / (total + self._k * self.vocabulary)

    def arithmetic(self, context: str, token: str) -> list[str]:
        counts, total = self._counts.occurrences(context)
        worked = f"({counts.get(token, 0)} + {self._k:g}) / ({total} + {self._k:g} × {self.vocabulary})"
        return [f"{worked} = {self.probability(context, token):.4g}"]


class KneserNey(Estimator):
    """Each context takes `discount` from every token seen after it, and shares that out as the next shorter
    one would. Shorter contexts count the different words before a phrase, not its occurrences."""

    def __init__(self, index: Index, n: int, discount: float) -> None:
        super().__init__(index, n)
        self._discount = discount

    def followers(self, context: str) -> Followers:
        is_longest = len(context) == self.n - 1 or context[:1] == END
        return self._counts.occurrences(context) if is_longest else self._counts.continuations(context)

    def probability(self, context: str, token: str) -> float:
        probability, discount = 1 / self.vocabulary, self._discount
        for first in range(len(context), -1, -1):
            counts, total = self.followers(context[first:])
            if not total:
                break  # a context that was never seen has nothing to add, and nor has a longer one
            kept = counts[token] - discount if token in counts else 0
            probability = (kept + discount * len(counts) * probability) / total
        return probability

    def spared(self, context: str) -> float:
        """The share that a context leaves to the next shorter one: its backoff weight."""
        counts, total = self.followers(context)
        return self._discount * len(counts) / total if total else 1.0

    def arithmetic(self, context: str, token: str) -> list[str]:
        sums, lower = [], f"1/{self.vocabulary}"
        for first in range(len(context), -1, -1):
            counts, total = self.followers(context[first:])
            if not total:
                break
            kept = f"{counts[token]} − {self._discount:g}" if token in counts else "0"
            worked = f"({kept} + {self._discount:g} × {len(counts)} × {lower}) / {total}"
            lower = f"{self.probability(context[first:], token):.4g}"
            sums.append(f"{worked} = {lower}")
        return sums


class Interpolated(Estimator):
    """A weighted sum of n+1 estimates: an even share of the vocabulary, then unigram, bigram and so on."""

    def __init__(self, index: Index, n: int, weights: Sequence[float]) -> None:
        super().__init__(index, n)
        self.weights = weights

    def ratios(self, context: str, token: str) -> list[tuple[int, int]]:
        """Each estimate's count and total. Where a context was never seen, the next shorter one stands in
        for it, so that its weight is not lost."""
        ratios = [(1, self.vocabulary)]
        for first in range(len(context), -1, -1):
            counts, total = self._counts.occurrences(context[first:])
            if not total:
                break
            ratios.append((counts.get(token, 0), total))
        return ratios + ratios[-1:] * (self.n + 1 - len(ratios))

    def estimates(self, context: str, token: str) -> list[float]:
        return [count / total for count, total in self.ratios(context, token)]

    def probability(self, context: str, token: str) -> float:
        return float(sum(map(mul, self.weights, self.estimates(context, token))))

    def arithmetic(self, context: str, token: str) -> list[str]:
        terms = zip(self.weights, self.ratios(context, token), strict=True)
        worked = " + ".join(f"{weight:.4g} × {count}/{total}" for weight, (count, total) in terms if weight)
        return [f"{worked} = {self.probability(context, token):.4g}"]


class StupidBackoff(Estimator):
    """The ratio at the longest context that the token follows, times `alpha` for each token dropped.

    Nothing is taken from the longer contexts to pay for that, so these are scores, which do not sum to 1.
    """

    def __init__(self, index: Index, n: int, alpha: float) -> None:
        super().__init__(index, n)
        self._alpha = alpha

    def probability(self, context: str, token: str) -> float:
        dropped, count, total = self._longest(context, token)
        return self._alpha**dropped * count / total

    def arithmetic(self, context: str, token: str) -> list[str]:
        dropped, count, total = self._longest(context, token)
        return [
            f"{self._alpha:g} × " * dropped + f"{count} / {total} = {self.probability(context, token):.4g}"
        ]

    def _longest(self, context: str, token: str) -> tuple[int, int, int]:
        for dropped in range(len(context) + 1):
            counts, total = self._counts.occurrences(context[dropped:])
            if token in counts:
                break
        return dropped, counts.get(token, 0), total
