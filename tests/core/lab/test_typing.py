"""What a person types and asks for: stars, quotes, several sentences, and options that do not apply."""

import re
from collections import Counter

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, WordquiltError
from wordquilt.analysis import (
    bigrams,
    count,
    find,
    held_out,
    next_words,
    ngrams,
    score,
    structure,
    trace,
)


def test_the_labs_functions_say_what_they_take():
    corpus = Corpus.from_text("a b\na c")
    assert [row.n for row in held_out(corpus, orders=range(1, 3)).rows] == [1, 2]
    for wrong in ([corpus, "a b"], ["a b"]):
        with pytest.raises(WordquiltError, match=r"score takes a Corpus and then keywords: .*text"):
            score(*wrong)


WHALE = (
    "Call me Ishmael. The whale's jaw hit the Pequod. Pequod, ahoy! “Whales swim—far.” "
    "A whaler saw the Pequod sink."
)


@given(
    sentence_lists(["a", "ab", "ba", "b?"]),
    st.lists(st.sampled_from(["a", "b?", "z", "*", "a*", "*a", "*b*", "*?"]), min_size=1, max_size=3),
)
def test_stars_find_what_a_plain_search_does(sentences, words):
    patterns = [re.escape(word).replace(r"\*", ".*") for word in words]
    expected = [
        (line, " ".join(window))
        for line, sentence in enumerate(sentences, 1)
        for window in oracles.windows(sentence, len(words))
        if all(map(re.fullmatch, patterns, window))
    ]
    corpus = corpus_of(sentences, tokens="words")
    assert [(row.line, row.match) for row in find(corpus, text=" ".join(words), limit=99).rows] == expected
    assert count(corpus, text=" ".join(words)) == len(expected)
    filtered = ngrams(corpus, n=len(words), contains=" ".join(words), top=99).rows
    assert {" ".join(row.ngram): row.count for row in filtered} == Counter(match for _, match in expected)
    assert (
        find(corpus, text="*", closing=True).count
        == find(corpus, text="*", opening=True).count
        == len(sentences)
    )


@pytest.mark.parametrize(
    ("options", "matches"),
    [
        ({"text": "WHAL*"}, ["whale's", "whales", "whaler"]),
        ({"text": "*’s"}, ["whale's"]),
        ({"text": "the *", "opening": True}, ["the whale's"]),
        ({"text": "the *", "closing": True}, ["the pequod"]),
        ({"text": "*ale*", "tokens": "az"}, ["whale", "whales", "whaler"]),
        ({"text": "s*w", "tokens": "letters"}, ["s a w"]),
    ],
)
def test_stars_in_each_kind_of_token(options, matches):
    assert [" ".join(one.ngram) for one in find(Corpus.from_text(WHALE), **options).matches] == matches


def test_an_exact_token_can_be_a_star():
    assert find(corpus_of([["2", "*", "3"]], tokens="words"), sentence=["*"]).count == 1


SAM = "I am Sam\nSam I am\nI do not like green eggs and ham"


@pytest.mark.parametrize("tokens", ["words", "folded", "az"])
def test_the_textbooks_marks_are_a_sentences_start_and_end(tokens):
    corpus = Corpus.from_text(SAM, tokens=tokens)
    for text, places in {"I": 3, "<s> I": 2, "am </s>": 1, "<s> * * * </s>": 2}.items():
        assert count(corpus, text=text) == find(corpus, text=text).count == places
    assert find(corpus, text="<s> I") == find(corpus, text="I", opening=True)
    assert [row.probability for row in next_words(corpus, text="<s>").rows] == [2 / 3, 1 / 3]
    assert [row.probability for row in next_words(corpus, text="<s> I").rows] == [1 / 2, 1 / 2]
    for text in ("<s> I am Sam", "I am Sam </s>", "<s> <s> I am Sam </s>"):
        for study in (score, trace, bigrams):
            assert study(corpus, text=text).rows == study(corpus, text="I am Sam").rows


def test_a_mark_that_cannot_be_meant_is_an_error():
    for study, options in [(next_words, {"text": "am </s>"}), (ngrams, {"contains": "<s> I"})]:
        with pytest.raises(WordquiltError, match=r"leave out .*</s>"):
            study(Corpus.from_text(SAM), **options)


def test_a_stream_has_no_marks_to_score():
    corpus = Corpus.from_text(SAM, split="none")
    assert score(corpus, text="<s> I am </s> <s> Sam </s>") == score(corpus, text="I am Sam")


@pytest.mark.parametrize("tokens", ["words", "folded"])
def test_marks_are_ordinary_words_to_a_corpus_that_has_them(tokens):
    corpus = Corpus.from_text("strike it <s> out\nwith <s> tags", tokens=tokens)
    assert count(corpus, text="<s>") == 2
    assert [row.token for row in next_words(corpus, text="<s>").rows] == ["out", "tags"]
    assert score(corpus, text="with <s> tags").words == 3


@pytest.mark.parametrize("word", ["whale’s", '"Whales', "swim--far.”"])
def test_any_style_of_quotes_and_dashes_finds_the_texts_own(word):
    corpus = Corpus.from_text(WHALE, tokens="words")
    assert find(corpus, text=word).count == 1
    assert ngrams(corpus, n=1, contains=word).matching == 1
    assert not next_words(corpus, text=word).backed_off
    assert score(corpus, text=word).unseen == 0
    traced = trace(corpus, text=word)
    assert (traced.text, traced.rows[0].known) == (word, True)


def test_a_suggestion_is_a_token_that_can_be_found():
    corpus = Corpus.from_text(WHALE)
    assert find(corpus, text="pequod", tokens="words").suggestions == ["Pequod.", "Pequod,", "Pequod"]
    assert find(corpus, text="ishmeal", tokens="words").suggestions == ["Ishmael."]
    assert find(corpus, text="ishmeal").suggestions == ["ishmael"]


def test_a_sentence_in_other_case_is_no_copy_and_trace_gives_the_texts_spelling():
    corpus = Corpus.from_text(WHALE)
    traced = trace(corpus, text="call me ishmael")
    assert (traced.copy, traced.respelt) == (False, "Call me Ishmael.")
    assert [row.spellings for row in traced.rows] == [["Call"], [], ["Ishmael."], []]
    for options in ({"text": traced.respelt}, {"text": "call me ishmael", "tokens": "folded"}):
        assert (trace(corpus, **options).copy, trace(corpus, **options).respelt) == (True, None)


@pytest.mark.parametrize("tokens", ["words", "folded", "letters"])
@pytest.mark.parametrize("n", [1, 2, 3, 9])
def test_two_copied_sentences_have_no_break_where_they_meet(tokens, n):
    corpus = Corpus.from_text(WHALE, tokens=tokens)
    traced = trace(corpus, text="The whale's jaw hit the Pequod. Call me Ishmael.", n=n)
    assert (traced.sentences, traced.breaks, traced.seams, traced.whole) == (2, 0, [], True)
    first, second = traced.patches
    assert (first.start, first.end, second.end) == (0, second.start, len(traced.tokens))
    assert all(row.continuous and row.count for row in traced.rows)
    assert [row.token for row in traced.rows] == [*traced.tokens, None]


@pytest.mark.parametrize(
    "text",
    ["<p>red hen</p>", "a <s> hen", "WEBVTT", "a/DT red/JJ hen/NN ./.", "Ring +44 20 7946 0958 *now* @hen"],
)
@pytest.mark.parametrize("study", [trace, score])
def test_typed_text_keeps_every_word(study, text):
    rows = study(Corpus.from_text(A), text=text, tokens="words").rows
    assert [row.token for row in rows] == [*text.split(), None]


@pytest.mark.parametrize("tokens", ["words", "folded", "az"])
def test_a_copied_sentence_ends_where_it_does_in_the_corpus(tokens):
    corpus = Corpus.from_text('"But your client--"\n\n"Never mind him."', tokens=tokens)
    assert trace(corpus, text='"But your client--" "Never mind him."', n=2).breaks == 0


def test_a_full_stop_that_the_corpus_runs_on_past_ends_no_sentence():
    corpus = Corpus.from_text("good day. So long\nbad day. So what\nno stop here\nnor here")
    assert trace(corpus, text="good day. So what", n=2).sentences == 1


def test_words_that_were_given_need_not_be_the_chains():
    corpus, text = Corpus.from_text(A), "I love red hen ran home."
    assert not trace(corpus, text=text, n=2).possible
    assert trace(corpus, text=text, n=2, start="I love red").possible
    assert not trace(corpus, text=text, n=2, keep=["I", "love"]).possible


@pytest.mark.parametrize(
    ("study", "name"),
    [(ngrams, "contains"), *((one, "text") for one in (find, next_words, score, trace, bigrams))],
)
def test_nothing_but_punctuation_is_not_taken_for_nothing(study, name):
    with pytest.raises(WordquiltError, match="'!' has no words of the kind 'folded'") as error:
        study(Corpus.from_text(WHALE), tokens="folded", **{name: "!"})
    assert (error.value.demand, error.value.relax) == (name, {"tokens": "words"})


@pytest.mark.parametrize(
    ("study", "options", "needless"),
    [
        (score, {"text": "red", "k": 1}, "k"),
        (score, {"text": "red", "smoothing": "mle", "discount": 0.75}, "discount"),
        (score, {"text": "red", "weights": [1, 1, 1]}, "weights"),
        (score, {"text": "red", "file": "test.txt"}, "file"),
        (held_out, {"smoothing": "add-k", "alpha": 0.4}, "alpha"),
        (bigrams, {"k": 0.5}, "k"),
        (next_words, {"seed": 1}, "seed"),
        (find, {"text": "red", "sentence": ["hen"]}, "sentence"),
        (structure, {"tokens": "letters"}, "tokens"),
    ],
)
def test_an_option_that_does_not_apply_is_an_error(study, options, needless):
    with pytest.raises(WordquiltError, match=needless) as error:
        study(Corpus.from_text(A), **options)
    assert error.value.relax == {needless: None}
