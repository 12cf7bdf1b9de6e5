"""Random choices. They use only `Random.random()`, so a seed gives the same ones on every Python."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

Random = Callable[[], float]


def one_of(items: Sequence[T], random: Random) -> T:
    return items[int(random() * len(items))]


def weighted(totals: Sequence[float], random: Random) -> int:
    """A random index, given the running totals of the weights."""
    return bisect_right(totals, random() * totals[-1], 0, len(totals) - 1)
