"""Next-word tables, against hand-worked cases and the plain table."""

from itertools import chain

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, Model
from wordquilt.analysis import (
    next_words,
)

WORDS = st.lists(st.sampled_from("abc"), min_size=1, max_size=8)


def table(corpus, **options):
    return {row.token: row.probability for row in next_words(corpus, **options).rows}


def test_the_papers_example():
    text = "the brown dog jumps over the brown fox"
    corpus = Corpus.from_text(text)
    assert table(corpus, text="the brown") == {"dog": 0.5, "fox": 0.5}
    others = set(oracles.windows(text.split(), 2)) - {("the", "brown")}
    assert all(len(table(corpus, sentence=context)) == 1 for context in others)
    assert table(corpus, text="brown fox") == {None: 1}
    assert table(Corpus.from_text(text, split="none"), text="brown fox", no_backoff=True) == {}


def test_the_textbooks_example():
    corpus = Corpus.from_text("I am Sam\nSam I am\nI do not like green eggs and ham")
    assert table(corpus)["i"] == pytest.approx(2 / 3)
    assert table(corpus, text="am") == table(corpus, text="not that I am", n=2) == {"sam": 0.5, None: 0.5}
    assert table(corpus, text="I", opening=True) == {"am": 0.5, "do": 0.5}


@given(sentence_lists(), WORDS, st.integers(1, 5))
def test_next_agrees_with_the_plain_table(sentences, words, n):
    expected = oracles.successors(sentences, n)[tuple((["^"] * n + words)[len(words) + 1 :])]
    found = next_words(corpus_of(sentences), sentence=words, n=n, opening=True, no_backoff=True)
    assert {row.token: row.count for row in found.rows} == expected
    assert not expected or sum(row.probability for row in found.rows) == pytest.approx(1)


def test_the_tree_and_its_branching():
    found = next_words(Corpus.from_text(A + "\nA red hen."), text="red", depth=4, roll=True, seed=1)
    assert [(level.branches, level.branching) for level in found.levels] == [(2, 2), (3, 1.5), (2, 1), (2, 1)]
    assert [(branch.token, len(branch.branches)) for branch in found.tree] == [("hen", 2), ("fox", 1)]
    assert found.rolled in found.rows


@given(sentence_lists(), st.lists(st.sampled_from("abcz"), max_size=6), st.integers(1, 5))
def test_next_backs_off_to_the_longest_context_that_is_known(sentences, words, n):
    def successors(order):
        return oracles.successors(sentences, order)[tuple((["^"] * order + words)[len(words) + 1 :])]

    found = next_words(corpus_of(sentences), sentence=words, n=n, opening=True, roll=True)
    assert {row.token: row.count for row in found.rows} == next(
        filter(None, map(successors, range(n, 0, -1)))
    )
    assert found.backed_off == (not successors(n))
    assert found.rolled in found.rows


def test_next_says_how_it_backed_off():
    found = next_words(Corpus.from_text(A), text="my home red")
    assert (found.asked, found.context, found.unknown) == (["my", "home", "red"], ["red"], ["my"])
    assert next_words(Corpus.from_text("a b c", split="none"), text="b c").count == 3


@pytest.mark.parametrize(("temperature", "left"), [(0, 1), (0.5, 16 / 17), (1, 4 / 5), (2, 2 / 3)])
def test_temperature_bends_the_table_and_the_dice_as_it_does_the_chain(temperature, left):
    corpus = Corpus.from_text("go right\n" + "go left\n" * 4)
    first = next_words(corpus, text="go", temperature=temperature).rows[0]
    assert (first.token, first.count, first.share) == ("left", 4, 0.8)
    assert first.probability == pytest.approx(left)
    rolls = [
        next_words(corpus, text="go", temperature=temperature, roll=True, seed=one) for one in range(600)
    ]
    drawn = Model(corpus, 2).sentences(600, seed=1, temperature=temperature, allow_copies=True)
    assert sum(one.rolled == first for one in rolls) / 600 == pytest.approx(left, abs=0.05)
    assert sum(one.text == "go left" for one in drawn) / 600 == pytest.approx(left, abs=0.05)


@given(sentence_lists(), st.lists(st.sampled_from("abc"), max_size=2), st.sampled_from(["lines", "none"]))
def test_levels_count_the_different_continuations(sentences, words, split):
    texts = [[*one, None] for one in sentences] if split == "lines" else [list(chain(*sentences))]
    tails = [
        tuple(text[at + len(words) :])
        for text in texts
        for at in range(len(text))
        if text[at : at + len(words)] == words
    ]
    expected = [len({tail[:depth] for tail in tails if len(tail) >= depth}) for depth in range(1, 5)]
    found = next_words(
        corpus_of(sentences, split=split), sentence=words, n=len(words) + 1, depth=4, no_backoff=True
    )
    assert [level.branches for level in found.levels] == list(filter(None, expected))
