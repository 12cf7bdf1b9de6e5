"""Of a few good sentences, the one that is likely to read best. Only `auto` chooses."""

from collections.abc import Iterator
from itertools import islice

from wordquilt.generating.sentence import Sentence
from wordquilt.generating.walk import Walk


def best_of(sentences: Iterator[Sentence], chain: Walk) -> Iterator[Sentence]:
    few = 3 if chain.n == 2 else 2  # at n=2 nearly every draw is good, so one more costs little
    while candidates := list(islice(sentences, few)):
        yield max(candidates, key=lambda sentence: _merit(sentence.code, chain))


def _merit(code: str, chain: Walk) -> float:
    """Well-trodden phrases for its length, with a liking for about twenty words.

    Such sentences read better, and there are far more of them than of those that join two rare passages.
    With one word of context the thread is soon lost, so there only the length counts.
    """
    length = len(code)
    return -abs(length - 20) if chain.n == 2 else chain.crossroads(code) / (10 + length + length**2 / 40)
