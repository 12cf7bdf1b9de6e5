"""Next-word tables, scores and sparseness, against hand-worked cases and nltk.lm."""

import math
from collections import Counter
from itertools import chain

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.lm import MLE, KneserNeyInterpolated, Lidstone, Vocabulary
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.util import everygrams
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import find, held_out, next_words, score, stats, structure
from wordquilt.analysis.smoothing import Estimator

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


def test_an_unknown_word_is_respelt():
    assert find(Corpus.from_text(A), text="hoem").suggestions == ["home"]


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
    for smoothing in ("add-k", "kneser-ney"):
        for row in score(Corpus.from_text(A), text="The red hen flew. A fox ran.", smoothing=smoothing).rows:
            worked = row.arithmetic[-1].split(" = ")[0].replace("×", "*").replace("−", "-")
            assert eval(worked) == pytest.approx(row.probability, rel=1e-3)


@given(
    sentence_lists(),
    st.lists(st.sampled_from("abcz"), max_size=4),
    st.booleans(),
    st.sampled_from(["lines", "none"]),
)
def test_every_distribution_sums_to_1(sentences, words, opening, split):
    index = corpus_of(sentences, split=split).index()
    context = "\0" * (opening and not index.stream) + index.vocabulary.code(words)
    tokens = [chr(number) for number in range(index.stream, len(index.vocabulary.tokens) + 1)]
    for smoothing in ("mle", "add-k", "kneser-ney"):
        estimator = Estimator(index, smoothing, 0.3, 0.75)
        total = sum(estimator.terms(context, token)[-1].probability for token in tokens)
        assert total == pytest.approx(1 if smoothing != "mle" or index.fan(context)[0] else 0)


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


def test_structure_counts_verbs():
    tagged = "I/PRP want/VBP to/TO run/VB ./.\nWe/PRP go/VBP to/IN town/NN ./.\nBack/RB to/IN work/NN ./.\n"
    real, loose, matched = structure(Corpus.from_text(tagged), orders=2, count=3000, seed=1, length=2).rows
    assert (real.no_verb, real.one_verb, real.several_verbs) == pytest.approx((1 / 3, 1 / 3, 1 / 3))
    assert (real.patterns[0].tags, real.patterns[0].count) == (["PRP", "VBP"], 2)
    assert (loose.no_verb, loose.several_verbs) == pytest.approx((2 / 9, 2 / 9), abs=0.03)
    assert (matched.no_verb, matched.several_verbs) == pytest.approx((1 / 3, 1 / 3), abs=0.03)
    with pytest.raises(WordquiltError, match="tagged corpus"):
        structure(Corpus.from_text(A))


def test_the_labs_functions_say_what_they_take():
    corpus = Corpus.from_text("a b\na c")
    assert [row.n for row in held_out(corpus, orders=range(1, 3)).rows] == [1, 2]
    for wrong in ([corpus, "a b"], ["a b"]):
        with pytest.raises(WordquiltError, match=r"score takes a Corpus and then keywords: .*text"):
            score(*wrong)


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


def test_a_small_share_of_many_documents_is_that_share():
    corpus = Corpus.blend(*(Corpus.from_text("one two three\n" * 10, split="lines") for _ in range(100)))
    rows = stats(corpus, orders=2, count=1, sizes=[0.01, 0.25]).rows
    assert [row.corpus_words for row in rows] == pytest.approx([30, 750], abs=6)
