"""Smoothing and perplexity, against hand-worked cases and nltk.lm."""

import math
from collections import Counter
from dataclasses import replace
from itertools import chain, product
from random import Random
from statistics import geometric_mean

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.lm import MLE, KneserNeyInterpolated, Lidstone, StupidBackoff, Vocabulary
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.util import everygrams
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, WordquiltError
from wordquilt.analysis import (
    held_out,
    score,
)
from wordquilt.analysis.estimating import WeightOptions, estimating
from wordquilt.jobs import finish

WORDS = st.lists(st.sampled_from("abc"), min_size=1, max_size=8)


def test_perplexity_by_hand():
    corpus = Corpus.from_text("a b\na c")
    scored = score(corpus, text="a b", smoothing="mle", n=2)
    assert scored.perplexity == pytest.approx(2 ** (1 / 3))
    assert [row.arithmetic for row in scored.rows] == [["2 / 2 = 1"], ["1 / 2 = 0.5"], ["1 / 1 = 1"]]
    smoothed = score(corpus, text="a z", smoothing="kneser-ney", n=2)
    assert math.isfinite(smoothed.perplexity)
    assert (smoothed.unseen, smoothed.vocabulary) == (1, 5)
    assert score(corpus, text="a z", smoothing="mle", n=2).perplexity == math.inf


def test_the_arithmetic_that_is_shown_gives_the_probability():
    for smoothing in ("add-k", "kneser-ney", "interpolated", "stupid-backoff"):
        for row in score(Corpus.from_text(A), text="The red hen flew. A fox ran.", smoothing=smoothing).rows:
            worked = row.arithmetic[-1].split(" = ")[0].replace("×", "*").replace("−", "-")
            assert eval(worked) == pytest.approx(row.probability, rel=1e-3)


def nltk_scores(model, words, n):
    padded = ["<s>"] * (n - 1) + words + ["</s>"]
    return [model.score(last, tuple(context)) for *context, last in oracles.windows(padded, n)]


@given(sentence_lists(), WORDS, st.integers(2, 4))
def test_mle_and_add_k_agree_with_nltk(sentences, words, n):
    corpus, text = corpus_of(sentences), " ".join(words)
    theirs = MLE(n)
    theirs.fit(*padded_everygram_pipeline(n, sentences))
    ours = score(corpus, text=text, n=n, smoothing="mle")
    assert [row.probability for row in ours.rows] == pytest.approx(nltk_scores(theirs, words, n))

    # nltk would count <s> in its vocabulary, though it is never predicted, so it is given ours.
    theirs = Lidstone(0.5, n)
    theirs.fit(*padded_everygram_pipeline(n, sentences))
    theirs.vocab = Vocabulary([word for sentence in sentences for word in (*sentence, "</s>")])
    ours = score(corpus, text=text, n=n, smoothing="add-k", k=0.5)
    assert len(theirs.vocab) == ours.vocabulary
    for row, (*context, last) in zip(
        ours.rows, oracles.windows(["<s>"] * (n - 1) + words + ["</s>"], n), strict=True
    ):
        assert row.probability == pytest.approx(theirs.unmasked_score(last, tuple(context)))


@given(sentence_lists(), WORDS, st.integers(2, 4))
def test_kneser_ney_agrees_with_nltk_above_the_unigrams(sentences, words, n):
    padded = [["<s>", *sentence, "</s>"] for sentence in sentences]
    theirs = KneserNeyInterpolated(n, discount=0.75)
    theirs.fit([everygrams(one, max_len=n) for one in padded], [word for one in padded for word in one])

    # nltk stops at continuation counts, which give an unseen word 0. We discount those too.
    before = Counter(word for _, word in {pair for one in padded for pair in oracles.windows(one, 2)})
    spare = 0.75 * len(before) / (len(before) + 1)
    theirs.estimator.unigram_score = lambda word: (max(before[word] - 0.75, 0) + spare) / before.total()
    ours = score(corpus_of(sentences), text=" ".join(words), n=n).rows[n - 2 :]
    expected = [
        theirs.score(last, tuple(context)) for *context, last in oracles.windows(["<s>", *words, "</s>"], n)
    ]
    assert [row.probability for row in ours] == pytest.approx(expected)


def test_held_out_perplexity_is_the_score_of_every_tenth_sentence():
    sentences = [[f"w{(line * word) % 7}" for word in range(1, 6)] + [f"u{line}"] for line in range(30)]
    found = held_out(corpus_of(sentences), orders="1-3")
    rest = corpus_of([words for line, words in enumerate(sentences) if line % 10 != 9])
    text = "\n".join(" ".join(words) for words in sentences[9::10])
    assert [row.perplexity for row in found.rows] == pytest.approx(
        [score(rest, text=text, n=n).perplexity for n in (1, 2, 3)]
    )
    assert (found.unseen, found.predictions) == (3, 21)
    assert all(math.isfinite(row.perplexity) for row in held_out(Corpus.from_text("a b\na c")).rows)


SAM = "I am Sam\nSam I am\nI do not like green eggs and ham"
SHARES = st.floats(0.01, 1)


@given(
    sentence_lists(),
    st.lists(st.sampled_from("abcz"), max_size=5),
    st.integers(1, 5),
    st.sampled_from(["lines", "none"]),
    st.data(),
)
def test_every_smoothed_distribution_sums_to_1(sentences, words, n, split, data):
    corpus = corpus_of(sentences, split=split)
    weights = data.draw(st.lists(st.one_of(st.just(0), SHARES), min_size=n, max_size=n + 1).filter(any))
    settings = [
        {"smoothing": "add-k", "k": data.draw(SHARES)},
        {"smoothing": "kneser-ney", "discount": data.draw(SHARES)},
        {"smoothing": "interpolated", "weights": weights},
        *[{"smoothing": "interpolated"}] * (len(sentences) > 1),
    ]
    nexts = [[word] for word in sorted({*chain(*sentences), "unseen"})] + [[]] * (split == "lines")
    for options in settings:
        estimator = finish(estimating(corpus, corpus.index(), n, WeightOptions(**options)))
        codes = [corpus.index().vocabulary.code(words + following) for following in nexts]
        chances = [estimator.probability(*list(estimator.predictions(code))[len(words)]) for code in codes]
        assert sum(chances) == pytest.approx(1)


def probabilities(text, **options):
    return [row.probability for row in score(Corpus.from_text(SAM), text=text, **options).rows]


def test_interpolation_by_hand():
    # There are 14 words and 3 ends. "do am" was never seen, so the bigram stands in for its trigram.
    found = probabilities("I do am", smoothing="interpolated", weights=[0.1, 0.3, 0.6])
    assert found == pytest.approx(
        [0.1 * 3 / 17 + 0.9 * 2 / 3, 0.1 / 17 + 0.3 / 3 + 0.6 / 2, 0.1 * 2 / 17, 0.1 * 3 / 17 + 0.9 / 2]
    )
    assert probabilities("zebra", smoothing="interpolated", n=1, weights=[1])[0] == 0
    assert probabilities("zebra", smoothing="interpolated", n=1, weights=[1, 3])[0] == pytest.approx(
        0.25 / 12
    )
    with pytest.raises(WordquiltError, match="weights needs 3"):
        probabilities("I am", smoothing="interpolated", weights=[0.5, 0.5])


def test_fitted_weights_are_the_best_on_the_held_out_sentences():
    random = Random(1)
    sentences = [[f"w{int(random.paretovariate(0.5))}" for _ in range(4)] for _ in range(1500)]
    sentences = [[first, first + "s", *others] for first, *others in sentences]
    rest = corpus_of([words for line, words in enumerate(sentences) if line % 10 != 9])
    held = "\n".join(" ".join(words) for words in sentences[9::10])

    def perplexity(weights):
        return score(rest, text=held, n=2, smoothing="interpolated", weights=weights, limit=0).perplexity

    fitted = score(corpus_of(sentences), text="w1", n=2, smoothing="interpolated").weights
    assert sum(fitted) == pytest.approx(1)
    for at, factor in product(range(3), (0.7, 1.4)):
        assert perplexity(fitted) < perplexity([*fitted[:at], fitted[at] * factor, *fitted[at + 1 :]])


@given(sentence_lists(), WORDS, st.integers(2, 4))
def test_stupid_backoff_agrees_with_nltk(sentences, words, n):
    padded = [["<s>", *sentence, "</s>"] for sentence in sentences]
    theirs = StupidBackoff(0.3, n)
    # The start is never predicted, so it is no unigram.
    grams = [[gram for gram in everygrams(one, max_len=n) if gram != ("<s>",)] for one in padded]
    theirs.fit(grams, chain(*padded))
    marked = ["<s>", *words, "</s>"]
    expected = [theirs.score(marked[at], marked[max(0, at - n + 1) : at]) for at in range(1, len(marked))]
    ours = score(corpus_of(sentences), text=" ".join(words), n=n, smoothing="stupid-backoff", alpha=0.3)
    assert [row.probability for row in ours.rows] == pytest.approx(expected)


def test_each_sentence_has_its_log_probability():
    scored = score(Corpus.from_text(SAM), text="I am Sam\nSam I am", n=2, smoothing="mle")
    assert [(one.text, 10**one.log10_probability) for one in scored.sentences] == [
        ("I am Sam", pytest.approx(1 / 9)),
        ("Sam I am", pytest.approx(1 / 18)),
    ]
    assert scored.log10_probability == pytest.approx(math.log10(1 / 162))
    assert scored.perplexity == pytest.approx(162 ** (1 / 8))
    marked = "<s> I am Sam </s> <s> Sam I am </s>"
    assert score(Corpus.from_text(SAM), text=marked, n=2, smoothing="mle") == scored


@pytest.mark.parametrize("options", [{}, {"keep_links": True}, {"keep_secrets": True}, {"split": "lines"}])
def test_a_test_file_is_read_as_the_corpus_was(tmp_path, options):
    (path := tmp_path / "a.txt").write_text("Ask @sam now. Ring +44 20 7946 0958 today.\nHe is in.")
    corpus = Corpus.from_files(path, **options)
    assert score(corpus, file=path) == score(corpus, file=corpus)


def test_a_test_file_scores_as_its_text_does_and_lists_only_its_start(tmp_path):
    corpus, text = Corpus.from_text(SAM), "I am Sam\nSam likes café ham\n" * 200
    (path := tmp_path / "test.txt").write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    whole = score(corpus, text=text)
    for file in (path, str(path), Corpus.from_text(text)):
        assert score(corpus, file=file) == replace(whole, rows=whole.rows[:1000])
    assert (whole.words, whole.predictions, whole.unseen_rate) == (1400, 1800, 2 / 7)
    known = [row.probability for row in whole.rows if not row.unseen]
    assert whole.known_perplexity == pytest.approx(1 / geometric_mean(known))
