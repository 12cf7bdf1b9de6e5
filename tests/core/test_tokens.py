"""The five kinds of token."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.reading.tokens import TOKENISERS, bare, tokenise

LINES = st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Z"]) | st.sampled_from(" aB.'-今。「"), max_size=30
)


@pytest.mark.parametrize(
    ("kind", "text", "tokens"),
    [
        ("words", "“Don’t go—stay!” (now)", ["“Don’t", "go—stay!”", "(now)"]),
        (
            "folded",
            "“Don’t go—stay!” 3.5 well-known STRASSE Straße",
            ["don't", "go", "stay", "3.5", "well-known", "strasse", "strasse"],
        ),
        ("exact", "F# Cm7, 東京 New\u2007York", ["F#", "Cm7,", "東京", "New York"]),
        ("az", "Don't café 42", ["don", "t", "caf"]),
        ("letters", "a b", ["a", " ", "b"]),
        ("letters", "कि👍🏽🇫🇷", ["कि", "👍🏽", "🇫🇷"]),
        ("words", "他說：「好！」用iPhone 15拍", ["他", "說：", "「好！」", "用", "iPhone", "15", "拍"]),
        ("folded", "他說：「好！」", ["他", "說", "好"]),
        ("words", "น้ำดี", ["น้", "ำ", "ดี"]),
        ("folded", "यह किताब है।", ["यह", "किताब", "है"]),
        ("words", "나는 간다.", ["나는", "간다."]),
    ],
)
def test_examples(kind, text, tokens):
    assert tokenise(text, kind) == tokens


@given(LINES)
def test_words_and_letters_lose_nothing(line):
    assert "".join(tokenise(line, "words")) == line.replace(" ", "")
    assert "".join(tokenise(line, "letters")) == line


@given(LINES.filter(lambda line: "\u212a" not in line))  # reading turns the Kelvin sign into K
def test_az_is_runs_of_a_to_z_after_lower_casing(line):
    assert tokenise(line, "az") == re.findall("[a-z]+", line.lower())


@given(LINES, st.sampled_from(list(TOKENISERS)))
def test_every_token_has_a_place(line, kind):
    tokens = tokenise(line, kind)
    spans = [TOKENISERS[kind].span(line, number) for number in range(len(tokens) + 1)]
    assert spans.pop() is None
    assert [tokenise(line[start:end], kind) for start, end in spans] == [[token] for token in tokens]


def test_bare_ignores_case_and_punctuation_in_any_script():
    assert bare("«Ну, Всё!»") == bare("ну всё") != bare("ну все")


def test_near_spellings_put_swapped_letters_first_and_are_never_empty():
    vocabulary = Vocabulary(["\0", "wheel", "whale", "—"], "words")
    assert (vocabulary.near("whael"), vocabulary.near("?!")) == (["whale", "wheel"], [])
