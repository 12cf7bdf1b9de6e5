"""Random choices. They use only `Random.random()`, so a seed gives the same ones on every Python."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from math import floor
from typing import TypeVar

T = TypeVar("T")

Random = Callable[[], float]


def one_of(items: Sequence[T], random: Random) -> T:
    return items[floor(random() * len(items))]


def weighted(totals: Sequence[float], random: Random) -> int:
    """A random index, given the running totals of the weights."""
    return bisect_right(totals, random() * totals[-1], 0, len(totals) - 1)


def tempered(weights: Sequence[float], temperature: float) -> Sequence[float]:
    """Each weight to the power of 1 / temperature. At 0, the first of the heaviest takes all."""
    if temperature == 1 or not weights:
        return weights
    most = max(weights)
    if temperature == 0:
        first = weights.index(most)
        return [float(at == first) for at in range(len(weights))]
    return [(weight / most) ** (1 / temperature) for weight in weights]
