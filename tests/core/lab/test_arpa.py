"""The ARPA file, as KenLM reads it."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus
from wordquilt.analysis import (
    arpa,
    score,
)
from wordquilt.analysis.exporting import escaped
from wordquilt.reading.tokens import tokenise

MARKS = ["<s>", "</s>", "<unk>", "<UNK>", r"\u003cs>", "\\data\\", "\\end\\", "-1.5", "#", "é"]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    kenlm = pytest.importorskip("kenlm", reason="KenLM could not be built here: see docs/lab.md")
    path = tmp_path_factory.mktemp("arpa") / "model.arpa"
    config = kenlm.Config()
    config.show_progress = False

    def loaded(corpus, **options):
        path.write_bytes(arpa(corpus, **options).encode())
        return kenlm.Model(str(path), config)

    return loaded


def their_score(model, tokens, marked=True):
    """KenLM's own total is added up in single precision."""
    return sum(log for log, _, _ in model.full_scores(" ".join(map(escaped, tokens)), eos=marked))


@given(
    sentence_lists(),
    st.lists(st.sampled_from("abcz"), min_size=1, max_size=9),
    st.integers(1, 6),
    st.sampled_from(["lines", "none"]),
    st.floats(0.01, 1),
)
def test_kenlm_gives_our_scores(loaded, sentences, words, n, split, discount):
    corpus = corpus_of(sentences, split=split)
    ours = score(corpus, text=" ".join(words), n=n, discount=discount).log10_probability
    assert their_score(loaded(corpus, n=n, discount=discount), words, split == "lines") == pytest.approx(
        ours, abs=0.001
    )


@given(sentence_lists(MARKS), st.lists(st.sampled_from(MARKS), max_size=6))
def test_words_that_look_like_the_formats_marks_are_ordinary(loaded, sentences, words):
    corpus, words = Corpus.from_sentences(sentences), ["a", *words, "a"]  # at either end, one is a mark
    ours = score(corpus, text=" ".join(words)).log10_probability
    assert their_score(loaded(corpus), words) == pytest.approx(ours, abs=0.001)


def test_a_space_can_be_a_token(loaded):
    corpus = Corpus.from_text(A, tokens="letters")
    ours = score(corpus, text="A red ox!", n=4).log10_probability
    assert their_score(loaded(corpus, n=4), "A red ox!") == pytest.approx(ours, abs=0.001)


def test_kenlm_scores_one_book_under_another_as_we_do(loaded, shared):
    corpus, test = (
        Corpus.from_files(shared / "texts" / name, tokens="folded") for name in ("pg11.txt", "pg1661.txt")
    )
    model, ours = loaded(corpus), score(corpus, file=test, limit=3000)
    assert len(ours.sentences) == 3000 and ours.unseen_rate > 0.1
    for one in ours.sentences:
        assert model.score(" ".join(tokenise(one.text, "folded"))) == pytest.approx(
            one.log10_probability, abs=0.001
        )


def test_a_small_file_by_hand():
    # "a", "b" and the end each follow one other token, and V is 4: (1 - 0.5 + 0.5 × 3/4) / 3 = 7/24.
    low, high, spared = (f"{math.log10(one):.7f}" for one in (7 / 24, 0.5 + 0.5 * 7 / 24, 0.5))
    assert arpa(Corpus.from_text("a b"), n=2, discount=0.5) == (
        f"\\data\\\nngram 1=5\nngram 2=3\n\n\\1-grams:\n{math.log10(1 / 8):.7f}\t<unk>\n"
        f"-99.0000000\t<s>\t{spared}\n"
        f"{low}\t</s>\n{low}\ta\t{spared}\n{low}\tb\t{spared}\n\n"
        f"\\2-grams:\n{high}\t<s> a\n{high}\ta b\n{high}\tb </s>\n\n\\end\\\n"
    )
