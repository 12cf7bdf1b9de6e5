"""Copied runs and lengths, whatever the case and punctuation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import corpus_of, longest_run, plain_words, sentence_lists, windows

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.corpus.runs import Runs

SPELLINGS = ["a", "A", "a,", "“a", "b", "b.", "B!", "c", "a—b", "c--a", "b—"]


@settings(max_examples=400)
@given(sentence_lists(SPELLINGS), st.data(), st.integers(1, 6))
def test_runs_agree_with_naive_search(sentences, data, most):
    index = corpus_of(sentences).index()
    known = [token for token in SPELLINGS if token in index.vocabulary.tokens]
    tokens = data.draw(st.lists(st.sampled_from(known), min_size=1, max_size=14))
    expected = longest_run(list(map(plain_words, sentences)), plain_words(tokens)) > most
    assert Runs(index, [most]).are_in(index.vocabulary.code(tokens)) == expected


def test_a_run_of_common_words_is_found_in_a_long_text():
    index = corpus_of([["a", "b"] * 20] * 50 + [["A,", "a", "B", "b"]]).index()
    runs = [Runs(index, [3]).are_in(index.vocabulary.code(text.split())) for text in ("a a b b", "b b a a")]
    assert runs == [True, False]


def test_a_passage_with_other_punctuation_is_not_original():
    text = "Now the old cat sat on the mat today.\nThe old cat sat down.\nWe sat on the mat."
    texts = {one.text for one in Model(Corpus.from_text(text), 2).sentences(300, seed=1)}
    assert "We sat on the old cat sat down." in texts
    assert "The old cat sat on the mat." not in texts


@pytest.mark.parametrize("n", [3, "auto"])
def test_no_sentence_of_a_novel_copies_too_much(shared, n):
    corpus = Corpus.from_files(shared / "texts/pg11.txt")
    source = "\n".join(f" {' '.join(plain_words(line.split()))} " for line in corpus.sentences())
    for sentence in Model(corpus, n).sentences(1000, seed=1):
        words = plain_words(sentence.tokens)
        most = min(15, round(0.7 * len(words))) if len(words) > 4 else len(words)
        assert not any(f" {' '.join(run)} " in source for run in windows(words, most + 1)), sentence


@pytest.mark.parametrize("n", [2, "auto"])
def test_words_joined_by_a_dash_count_as_two(n):
    model = Model(Corpus.from_text("We saw a well-fed whale—and fled."), n)
    assert model.sentence(allow_copies=True, max_words=7).words == 7
    with pytest.raises(WordquiltError, match="max_words=6"):
        model.sentence(allow_copies=True, max_words=6)


def test_running_text_is_cut_to_its_words():
    model = Model(Corpus.from_text("one two—three four " * 9, split="none"), 2)
    assert all(len(plain_words(one.tokens)) in (7, 8) for one in model.sentences(20, seed=1, max_words=8))
