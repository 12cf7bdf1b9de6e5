"""A mixed sentence takes a real share of its words from two texts."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import A, corpus_of, count, sentence_lists

from wordquilt import Corpus, Model, WordquiltError


@pytest.fixture(scope="module")
def both(shared):
    """A post of 1,400 words, and a novel."""
    return Corpus.from_files(shared / "samples/posts/Stability.md", shared / "texts/pg1661.txt")


def own_words(sentence):
    """For each text, how many tokens are in its patches and in no other's."""
    givers = [
        {patch.source for patch in sentence.patches if patch.start <= at < patch.end}
        for at in range(len(sentence.tokens))
    ]
    return Counter(min(giver) for giver in givers if len(giver) == 1)


@pytest.mark.parametrize("n", ["auto", 2, 3])
@pytest.mark.parametrize("steering", [{}, {"contains": "time"}, {"start": "We"}, {"max_words": 12}], ids=str)
def test_every_sentence_uses_both_texts(both, n, steering):
    batch = Model(both, n).sentences(100 if n == "auto" else 10, seed=1, mix=True, **steering)
    assert len(batch) == (100 if n == "auto" else 10)
    for sentence in batch:
        own = own_words(sentence)
        assert min(own[0], own[1]) >= max(3, 0.2 * len(sentence.tokens)), sentence
    assert n != "auto" or sum(sentence.sewn for sentence in batch) >= 95


def test_the_heavier_text_gives_more_of_the_words(both):
    for weights, heavier in (([9, 1], 0), ([1, 9], 1)):
        own = sum(map(own_words, Model(both).sentences(50, seed=1, mix=True, weights=weights)), Counter())
        assert own[heavier] > 0.55 * own.total()


def test_a_text_of_weight_0_is_not_mixed_in(shared):
    three = Corpus.from_files(*sorted((shared / "samples/posts").glob("*.md"))[:3])
    batch = Model(three).sentences(20, seed=1, mix=True, weights=[0, 1, 1])
    assert {frozenset(own_words(sentence)) for sentence in batch} == {frozenset([1, 2])}


@settings(max_examples=25)
@given(sentence_lists("abc"), sentence_lists("bcd"), st.sampled_from([2, "auto"]))
def test_no_one_text_could_have_given_all_the_patches(first, second, n):
    with suppress(WordquiltError):
        model = Model(Corpus.blend(corpus_of(first), corpus_of(second)), n)
        sentence = model.sentence(seed=1, mix=True, max_words=9, allow_copies=True)
        runs = [sentence.tokens[patch.start : patch.end] for patch in sentence.patches]
        assert not any(all(count(text, run) for run in runs) for text in (first, second))


def test_texts_that_cannot_be_mixed_are_named_as_the_cause():
    one, other = Corpus.from_text(A), Corpus.from_text("Le chat dort ici.\nUn chien court vite.")
    for corpus, weights, message in (
        (one, None, "mix needs two texts: give another"),
        (Corpus.blend(one, other), [1, 0], "give two of them a share"),
        (Corpus.blend(one, other), None, "a word in common"),
        (Corpus.blend(one, one), None, "from two of the texts"),
    ):
        with pytest.raises(WordquiltError, match=message) as caught:
            Model(corpus).sentence(seed=1, mix=True, weights=weights)
        assert caught.value.relax == {"mix": None}


def test_a_mix_that_cannot_be_is_not_searched_for(shared, monkeypatch):
    monkeypatch.setattr("wordquilt.generating.ladder.Search", pytest.fail)
    alice = Corpus.from_files(shared / "texts/pg11.txt")
    with pytest.raises(WordquiltError, match="from two of the texts"):
        Model(Corpus.blend(alice, Corpus.from_text("Alice.")), 2).sentence(seed=1, mix=True)


def test_tokens_that_have_no_letter_can_be_mixed():
    tunes = (["60 62 64 65 67 69", "60 64 67 72 67 64"], ["55 57 59 64 50 52 53", "48 50 67 43 45 47"])
    one, other = (Corpus.from_sentences(map(str.split, tune), name=tune[0]) for tune in tunes)
    sentence = Model(Corpus.blend(one, other)).sentence(seed=1, mix=True)
    assert {patch.source for patch in sentence.patches} == {0, 1}
