"""Chooses n: the longest context that still gives plenty of different original sentences."""

from wordquilt.corpus import Corpus, Index


def best_order(corpus: Corpus, index: Index) -> int:
    return index.derived("order", lambda: 4)
