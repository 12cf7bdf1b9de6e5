"""Sampled sentences against the distribution that enumeration gives."""

import os
import pickle
import subprocess
import sys

import pytest
from oracles import A, assert_follows, corpus_of, distribution, is_original, windows

from wordquilt import Corpus, Model, WordquiltError

LOOPY = [line.split() for line in ("a b a b c", "b a c", "a b a b c", "c a b", "b", "c c a b a c", "a b")]
CASED = [line.split() for line in ("Go on, go.", "go On and on", "On and go on.", "and Go on and go")]


def plain(words):
    return [word.strip(",.").lower() for word in words]


@pytest.mark.parametrize("n", [1, 2, 3, 4, 7, 100])
def test_the_unfiltered_chain(n):
    longest = 4 if n == 1 else 8
    sample = Model(corpus_of(LOOPY), n).sentences(8000, seed=n, allow_copies=True, max_words=longest)
    assert_follows(sample, distribution(LOOPY, n, longest))


@pytest.mark.parametrize("times", [2, 63, 64, 65, 66, 128, 129, 300])
@pytest.mark.parametrize("n", [2, 3])
def test_every_place_of_a_common_context_is_reached(n, times):
    sentences = [["to", "the", f"w{number}"] for number in range(times)]
    sample = Model(corpus_of([["a", "to"], *sentences, ["z", "the"]]), n).sentences(
        20 * times, seed=1, allow_copies=True, start="to"
    )
    assert {sentence.text for sentence in sample} >= set(map(" ".join, sentences))
    assert_follows(
        sample, distribution([["a", "to"], *sentences, ["z", "the"]], n, 3, lambda words: words[0] == "to")
    )


@pytest.mark.parametrize("n", [2, 3])
def test_original_sentences_keep_their_odds(n):
    sample = Model(corpus_of(LOOPY), n).sentences(5000, seed=1, max_words=8)
    assert_follows(sample, distribution(LOOPY, n, 8, lambda words: is_original(LOOPY, words)))


@pytest.mark.parametrize("n", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("sentences", "phrase"),
    [(LOOPY, "a"), (LOOPY, "b"), (LOOPY, "a b"), (LOOPY, "a b a b"), (CASED, "go"), (CASED, "on and go")],
)
@pytest.mark.parametrize("demand", ["start", "end", "contains"])
def test_conditional_distributions(sentences, phrase, demand, n):
    wanted = tuple(phrase.split())

    def has_it(words):
        places = windows(plain(words), len(wanted))
        return wanted in {"start": places[:1], "end": places[-1:], "contains": places}[demand]

    longest = len(wanted) + 1 if n == 1 else 7
    chances = distribution(sentences, n, longest, has_it)
    model = Model(corpus_of(sentences), n)
    steering = {demand: phrase, "seed": n, "allow_copies": True, "max_words": longest}
    if chances:
        assert_follows(model.sentences(1500, **steering), chances)
    elif demand == "start":  # no sentence opens so, and it starts wherever the words stand
        assert tuple(plain(model.sentence(**steering).tokens)[: len(wanted)]) == wanted
    else:
        with pytest.raises(WordquiltError, match=demand):
            model.sentence(**steering)


@pytest.mark.parametrize("temperature", [0.5, 3])
def test_temperature_raises_the_counts_to_a_power(temperature):
    sample = Model(corpus_of(LOOPY), 2).sentences(
        6000, seed=1, allow_copies=True, max_words=6, temperature=temperature
    )
    assert_follows(sample, distribution(LOOPY, 2, 6, temperature=temperature))


def test_stride_reads_on_from_one_place():
    corpus = corpus_of([line.split() for line in ("a x b x c", "d x e x f")])
    texts = {one.text for one in Model(corpus, 2).sentences(300, seed=1, allow_copies=True, stride=3)}
    assert texts == {"a x b x c", "d x e x f"}
    texts = {
        one.text for one in Model(corpus, 2).sentences(300, seed=1, allow_copies=True, stride=2, max_words=5)
    }
    assert "a x e x f" in texts
    assert "a x c" in texts


def test_a_seed_gives_the_same_sentences_whatever_was_cached():
    fresh = Model(corpus_of(LOOPY), 3).sentences(50, seed=7)
    used = corpus_of(LOOPY)
    for n in (3, 2, 4, 5, 3):
        Model(used, n).sentences(200, seed=n, allow_copies=True, contains="c")
    assert Model(used, 3).sentences(50, seed=7) == fresh
    assert Model(used, 3).sentence(seed=7) == fresh[0]
    assert Model(Corpus.from_bytes(used.to_bytes()), 3).sentences(50, seed=7) == fresh


def test_a_seed_does_not_depend_on_the_hash_seed():
    def run(hash_seed):
        command = [
            sys.executable,
            "-m",
            "wordquilt",
            "generate",
            "-",
            "--seed",
            "3",
            "--count",
            "4",
            "--contains",
            "RAN",
        ]
        return subprocess.check_output(
            command, input=A.encode(), env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )

    assert run("1") == run("2") != b""


def test_a_batch_without_a_seed_names_the_one_that_repeats_it():
    model = Model(corpus_of(LOOPY), 2)
    batch = model.sentences(20)
    assert model.sentences(20, seed=batch.seed) == batch


def test_a_sentence_may_have_2000_tokens_and_no_more():
    words = [f"w{number}" for number in range(2001)]
    assert len(Model(corpus_of([words[:-1]]), 3).sentence(allow_copies=True).tokens) == 2000
    with pytest.raises(WordquiltError, match="2,000 words"):
        Model(corpus_of([words]), 3).sentence(allow_copies=True)


def test_a_model_can_be_sent_to_another_process():
    model = Model(corpus_of(LOOPY), 2)
    sentence = model.sentence(seed=1)
    assert pickle.loads(pickle.dumps(model)).sentence(seed=1) == sentence
