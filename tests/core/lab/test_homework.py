"""The bigram table and the likeliest sentences, against the textbook and brute force."""

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, WordquiltError
from wordquilt.analysis import (
    bigrams,
    likeliest,
)


def test_the_textbooks_bigram_table():
    corpus = Corpus.from_text("I am Sam\nSam I am\nI do not like green eggs and ham")
    table = bigrams(corpus, text="I am Sam I zebra")
    assert table.columns == ["i", "am", "sam", "zebra", None]
    assert [(row.token, row.total, row.counts) for row in table.rows] == [
        (None, 3, [2, 0, 1, 0, 0]),
        ("i", 3, [0, 2, 0, 0, 0]),
        ("am", 2, [0, 0, 1, 0, 1]),
        ("sam", 2, [1, 0, 0, 0, 1]),
        ("zebra", 0, [0, 0, 0, 0, 0]),
    ]
    assert table.rows[0].probabilities == pytest.approx([2 / 3, 0, 1 / 3, 0, 0])
    laplace = bigrams(corpus, text="I am", smoothing="add-k").rows[1]
    assert laplace.probabilities == pytest.approx([1 / 15, 3 / 15, 1 / 15])
    assert laplace.adjusted == pytest.approx([0.2, 0.6, 0.2])
    assert bigrams(corpus).columns[:3] == ["i", "am", "sam"]


def every_sentence(sentences, n, least):
    """Each that the chain writes with at least this probability."""
    table, found, stack = oracles.successors(sentences, n), {}, [((), 1.0)]
    while stack:
        words, chance = stack.pop()
        following = table[(("^",) * (n - 1) + words)[len(words) :]]
        for token, times in following.items():
            if (further := chance * times / following.total()) < least:
                continue
            if token:
                stack.append(((*words, token), further))
            elif words:
                found[words] = further
    return found


@given(sentence_lists(longest=7), st.integers(1, 5), st.integers(1, 12))
def test_the_likeliest_sentences_agree_with_brute_force(sentences, n, top):
    rows = likeliest(corpus_of(sentences), n=n, top=top).rows
    every = every_sentence(sentences, n, 0.999 * rows[-1].probability if len(rows) == top else 0)
    assert [row.probability for row in rows] == pytest.approx(sorted(every.values(), reverse=True)[:top])
    assert len({row.text for row in rows}) == len(rows)
    for row in rows:
        assert (row.probability, 10**row.log10_probability) == pytest.approx([every[tuple(row.tokens)]] * 2)
        assert row.count == sentences.count(row.tokens)


def test_the_likeliest_sentence_need_not_start_with_the_likeliest_word():
    rows = likeliest(Corpus.from_text("a b\na c\na d\nx y\nx y"), n=2, top=1).rows
    assert [(row.text, row.probability) for row in rows] == [("x y", pytest.approx(0.4))]
    with pytest.raises(WordquiltError, match="has no sentences"):
        likeliest(Corpus.from_text(A, split="none"))
