"""From the options to an estimator. Interpolation's weights are given, or fitted on held-out sentences."""

import math
from collections import Counter
from collections.abc import Sequence
from operator import mul, sub, truediv
from typing import Literal

from wordquilt.analysis.held import HeldOutText, holding_out
from wordquilt.analysis.smoothing import (
    AddK,
    Estimator,
    Interpolated,
    KneserNey,
    MaximumLikelihood,
    StupidBackoff,
)
from wordquilt.analysis.study import only_with
from wordquilt.corpus import Corpus, Index, TokenOptions
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.options import option

Smoothing = Literal["mle", "add-k", "kneser-ney", "interpolated", "stupid-backoff"]

_OWNERS = {"k": "add-k", "discount": "kneser-ney", "weights": "interpolated", "alpha": "stupid-backoff"}
_ROUNDS = 200
_SETTLED = 1e-5  # the most that a weight still moves in a round


class DiscountOptions(TokenOptions):
    discount: float = option(0.75, "what Kneser-Ney takes from every count", least=0.01, most=1)


class SmoothingOptions(DiscountOptions):
    smoothing: Smoothing = option("kneser-ney", "how to estimate what the corpus has not seen")
    k: float = option(1.0, "what add-k adds to every count", least=1e-9, most=10**9)
    alpha: float = option(
        0.4, "what stupid backoff multiplies by for each word that it drops", least=0.01, most=1
    )

    def check(self) -> None:
        super().check()
        for name, owner in _OWNERS.items():
            only_with(self, name, "smoothing", owner)


class WeightOptions(SmoothingOptions):
    weights: Sequence[float] | None = option(
        None,
        "interpolation's weights, the unigram's first, such as 0.1,0.3,0.6; one more in front is for unseen "
        "words; if none are given, they are fitted",
        least=0,
        most=10**9,
    )


def estimating(corpus: Corpus, index: Index, n: int, options: SmoothingOptions) -> Job[Estimator]:
    match options.smoothing:
        case "mle":
            return MaximumLikelihood(index, n)
        case "add-k":
            return AddK(index, n, options.k)
        case "kneser-ney":
            return KneserNey(index, n, options.discount)
        case "stupid-backoff":
            return StupidBackoff(index, n, options.alpha)
    if isinstance(options, WeightOptions) and options.weights is not None:
        return Interpolated(index, n, _scaled(options.weights, n))
    fitted: dict[int, list[float]] = index.derived("fitted weights", dict)
    if n not in fitted:
        fitted[n] = yield from _fitted((yield from holding_out(corpus, index.vocabulary.kind)), n)
    return Interpolated(index, n, fitted[n])


def _scaled(weights: Sequence[float], n: int) -> list[float]:
    """n+1 weights that sum to 1."""
    if len(weights) not in (n, n + 1) or not any(weights):
        raise WordquiltError(
            Named("weights"),
            f" needs {n} at this order, the unigram's first and not all 0: give {n} or {n + 1}, or none to "
            "have them fitted.",
            demand="weights",
            relax={"weights": None},
        )
    return [0.0] * (n + 1 - len(weights)) + [weight / math.fsum(weights) for weight in weights]


def _fitted(held: HeldOutText, n: int) -> Job[list[float]]:
    """The weights under which the held-out sentences are likeliest, by expectation maximisation.

    Each round shares every prediction out among the estimates, as they contributed to its probability, and
    the shares become the new weights. Each starts with one prediction, so that no weight can fall to 0.
    """
    weights = [1 / (n + 1)] * (n + 1)
    model = Interpolated(held.index, n, weights)
    rows: Counter[tuple[float, ...]] = Counter()
    for done, code in enumerate(held.codes):
        yield Progress("Predicting held-out words", done, len(held.codes))
        rows.update(tuple(model.estimates(*prediction)) for prediction in model.predictions(code))
    columns = list(zip(*rows, strict=True))
    for done in range(_ROUNDS):
        yield Progress("Fitting the weights", done, _ROUNDS)
        scales = list(map(truediv, rows.values(), [sum(map(mul, weights, row)) for row in rows]))
        shares = [
            1 + weight * sum(map(mul, one, scales)) for weight, one in zip(weights, columns, strict=True)
        ]
        weights, before = [share / math.fsum(shares) for share in shares], weights
        if max(map(abs, map(sub, weights, before))) < _SETTLED:
            break
    return weights
