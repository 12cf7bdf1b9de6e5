"""Adds up log probabilities a sentence at a time, so that a text of any size takes no more memory."""

import math

from wordquilt.analysis.smoothing import Estimator
from wordquilt.corpus import Index
from wordquilt.jobs import Job, Progress


class Tally:
    """Of the `predictions` so far, `words` were not a sentence's end, and `unseen` were new to the corpus."""

    def __init__(self, index: Index, estimator: Estimator) -> None:
        self.estimator = estimator
        self.unknown = chr(len(index.vocabulary.tokens))
        self.predictions = self.words = self.unseen = self.zeros = 0
        self.log10_probability = self._known = 0.0

    def adding(self, code: str, progress: Progress) -> Job[float]:
        """Add one sentence, and give its own log probability."""
        probability, total = self.estimator.probability, 0.0
        for context, token in self.estimator.predictions(code):
            if self.predictions % 500 == 0:
                yield progress
            self.predictions += 1
            chance = probability(context, token)
            self.zeros += not chance
            log = math.log10(chance) if chance else -math.inf
            total += log
            if token != self.unknown:
                self._known += log
        self.words += len(code)
        self.unseen += code.count(self.unknown)
        self.log10_probability += total
        return total

    @property
    def perplexity(self) -> float:
        return _perplexity(self.log10_probability, self.predictions)

    @property
    def known_perplexity(self) -> float:
        return _perplexity(self._known, self.predictions - self.unseen)


def _perplexity(log10_probability: float, predictions: int) -> float:
    """1 over the geometric mean of the probabilities."""
    exponent = -log10_probability / predictions if predictions else math.inf
    return 10**exponent if exponent < 308 else math.inf  # no float is larger
