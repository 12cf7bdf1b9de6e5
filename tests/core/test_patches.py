"""Patches and continuity breaks against naive search."""

from itertools import pairwise

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, corpus_of, count, sentence_lists

from wordquilt import Corpus, Model
from wordquilt.analysis import trace


def assert_real_and_as_long_as_can_be(sentences, sentence):
    words = sentence.tokens
    for patch in sentence.patches:
        run = words[patch.start : patch.end]
        assert count([sentences[patch.line - 1]], run)
        assert patch.passage.match == " ".join(run)
        assert patch.start == 0 or not count(sentences, words[patch.start - 1 : patch.end])
        assert patch.end == len(words) or not count(sentences, words[patch.start : patch.end + 1])


@given(sentence_lists("abcd"), st.integers(1, 6), st.integers(0, 99))
def test_a_generated_sentence_has_the_fewest_patches(sentences, n, seed):
    sentence = Model(corpus_of(sentences), n).sentence(seed=seed, allow_copies=True, max_words=20)
    assert_real_and_as_long_as_can_be(sentences, sentence)
    assert (sentence.patches[0].start, sentence.patches[-1].end) == (0, len(sentence.tokens))
    assert all(one.end - other.start >= n - 1 for one, other in pairwise(sentence.patches))
    assert len(sentence.patches) == oracles.fewest_patches(sentences, sentence.tokens, n)
    assert sentence.breaks == oracles.breaks(sentences, sentence.tokens, n)


@given(sentence_lists(), st.lists(st.sampled_from("abcz"), min_size=1, max_size=15), st.integers(1, 5))
def test_pasted_text_is_covered_wherever_the_source_has_the_word(sentences, words, n):
    traced = trace(corpus_of(sentences), text=" ".join(words), n=n)
    assert_real_and_as_long_as_can_be(sentences, traced)
    covered = {at for patch in traced.patches for at in range(patch.start, patch.end)}
    known = [bool(count(sentences, [word])) for word in words]
    assert [at in covered for at in range(len(words))] == known == [row.known for row in traced.rows[:-1]]
    assert (
        traced.breaks == oracles.breaks(sentences, words, n) == sum(not row.continuous for row in traced.rows)
    )


@pytest.mark.parametrize("n", [2, 50, 100])
def test_long_patches_at_large_n(n):
    middle = [*"ab" * 200]
    sentences = [["x", *middle, "p"], ["y", *middle, "q"]]
    traced = trace(corpus_of(sentences), sentence=["x", *middle, "q"], n=n)
    assert [(patch.start, patch.end, patch.line) for patch in traced.patches] == [(0, 401, 1), (1, 402, 2)]
    assert (traced.breaks, traced.whole) == (0, True)


def test_two_patches_share_a_word_at_their_seam():
    traced = trace(Corpus.from_text(A), text="The red hen ran away.", n=2)
    assert [(patch.start, patch.end, patch.line) for patch in traced.patches] == [(0, 2, 1), (1, 5, 2)]
    assert [row.probability for row in traced.rows] == [0.5, 1, 0.5, 1, 0.5, 1]
    assert [row.token for row in traced.rows if not row.continuous] == ["hen"]


def test_a_text_that_the_chain_cannot_make_is_not_possible():
    corpus = Corpus.from_text(A)
    assert not trace(corpus, text="The red hen ran away.", n=3).possible
    part = trace(corpus, text="red hen ran", n=3)
    assert (part.possible, part.whole) == (True, False)


def test_trace_lists_the_places_of_each_ngram():
    rows = trace(Corpus.from_text(A + "\nA red fox hid."), text="A red fox", n=2, places=5).rows
    assert [[(place.line, place.match) for place in row.places] for row in rows[:3]] == [
        [(2, "A"), (3, "A")],
        [(2, "A red"), (3, "A red")],
        [(1, "red fox"), (3, "red fox")],
    ]


def test_tracing_a_mended_sentence_finds_the_tokens_it_was_made_of():
    corpus = Corpus.from_text('She said "go home now" twice.\nWe go home early (by bus).')
    for sentence in Model(corpus, 2).sentences(30, seed=1):
        traced = trace(corpus, text=sentence.text, n=2)
        assert (traced.text, traced.patches) == (sentence.text, sentence.patches)
