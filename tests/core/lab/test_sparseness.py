"""The figures of the unfiltered chain."""

import math

import pytest
from oracles import A

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import (
    stats,
)


def test_sparseness_is_that_of_the_unfiltered_chain():
    low, high = stats(Corpus.from_text(A), orders="2,50", count=4000, seed=1, examples=2).rows
    # At n=2, each of the two choices after the first word is a break half the time.
    assert (low.words, low.breaks, low.no_breaks, low.copies) == pytest.approx((5, 1, 0.25, 0.25), abs=0.03)
    assert low.errors["copies"] == pytest.approx(math.sqrt(0.25 * 0.75 / 4000), rel=0.05)
    assert (high.n, high.breaks, high.copies, [one.copy for one in high.examples]) == (50, 0, 1, [True, True])
    assert low.examples == Model(Corpus.from_text(A), 2).sentences(2, seed=1, allow_copies=True)


def test_sparseness_by_size_and_by_text():
    corpus = Corpus.blend(Corpus.from_text(A, name="a"), Corpus.from_text("x y\nx z", name="b"))
    rows = stats(corpus, orders=2, count=10, sizes=[0.1, 1], each=True).rows
    assert [(row.text, row.corpus_words) for row in rows] == [("a", 5), ("a", 10), ("b", 2), ("b", 4)]


@pytest.mark.parametrize("orders", ["5-2", "0", "2-101", "two", ""])
def test_wrong_orders(orders):
    with pytest.raises(WordquiltError, match="such as 2-5"):
        stats(Corpus.from_text(A), orders=orders)


def test_a_small_share_of_many_documents_is_that_share():
    corpus = Corpus.blend(*(Corpus.from_text("one two three\n" * 10, split="lines") for _ in range(100)))
    rows = stats(corpus, orders=2, count=1, sizes=[0.01, 0.25]).rows
    assert [row.corpus_words for row in rows] == pytest.approx([30, 750], abs=6)
