"""Chooses n: the longest context that still gives plenty of different original sentences.

The choice is a trial with a fixed seed, so it is the same everywhere. It takes a few hundred draws an order.
"""

from random import Random

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.steering import Steering
from wordquilt.generating.writer import Writer

_ENOUGH = 30  # original sentences, after which their share of the draws is known well enough
_LEAST_SHARE = 0.09
_LEAST_OPENINGS = 120  # that share of the source's sentences: below this, the same few keep coming back
_STRETCH = 20  # the words of running text that are tried as one sentence


def best_order(corpus: Corpus, index: Index) -> int:
    index.order = index.order or _best_order(corpus, index)
    return index.order


def _best_order(corpus: Corpus, index: Index) -> int:
    sentences = index.words / _STRETCH if index.stream else index.sentences
    steering = Steering(max_words=_STRETCH, max_run=round(0.7 * _STRETCH)) if index.stream else Steering()
    share = max(_LEAST_SHARE, _LEAST_OPENINGS / sentences)
    n = 2
    while share <= 1 and (higher := n + 1 + n // 8) <= 100:
        writer = Writer(corpus, index, higher, steering)
        writer.avoid_fragments()
        if not writer.succeeds(Random(0).random, _ENOUGH, int(_ENOUGH / share)):
            break
        n = higher
    return n
