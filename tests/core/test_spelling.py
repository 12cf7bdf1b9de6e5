"""The text of a sentence: balanced quotes and brackets, and the spaces of its script."""

import pytest
from hypothesis import given
from oracles import corpus_of, sentence_lists

from wordquilt import Corpus, Model
from wordquilt.spelling import speller


def shown(text):
    index = corpus_of([text.split(), ["‘So.’"]]).index()
    return speller(index).text(index.vocabulary.code(text.split()))


def is_balanced(text):
    opened = []
    for char in text:
        if opened and char == {"(": ")", "[": "]", "“": "”", "«": "»", '"': '"'}[opened[-1]]:
            opened.pop()
        elif char in '([“«"':
            opened.append(char)
        elif char in ")]”»":
            return False
    return not opened


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("he said, “go home.", "he said, “go home.”"),
        ('home," he said.', '"home," he said.'),
        ('"Go on, "now" said he.', '"Go on, now" said he.'),
        ('"Go," he said, now."', '"Go," he said, now.'),
        ("we go (by bus.", "we go by bus."),
        ("we go by bus).", "we go by bus."),
        ("„Geh nach Hause.", "„Geh nach Hause.“"),
        ("»Geh nach Hause.", "»Geh nach Hause.«"),
        ("nach Hause.« Er ging.", "»nach Hause.« Er ging."),
        ("‘I don’t know the dogs’ names.", "‘I don’t know the dogs’ names."),
        ("“He said ‘no.", "“He said ‘no.’”"),
        ("'Tis the boys' own, I’m goin’ home.", "'Tis the boys' own, I’m goin’ home."),
        ("good morning :) (yes)", "good morning :) (yes)"),
        ('said—"Go on."', 'said—"Go on."'),
        ('call f("x") or g[0](y) now', 'call f("x") or g[0](y) now'),
        ("a ( b c", "a b c"),
        ("<s> # __proto__ <img src=x onerror=alert(1)>", "<s> # __proto__ <img src=x onerror=alert(1)>"),
    ],
)
def test_mending(text, mended):
    assert shown(text) == mended


@given(
    sentence_lists(["a", '"b', 'c"', '"', "“d", "e,”", "(f", "g).", "[", "]", "«", "»", '("h', 'i")', "j—“k"])
)
def test_every_sentence_is_balanced_and_keeps_its_tokens(sentences):
    sentences = [["a", *words] for words in sentences]
    for sentence in Model(corpus_of(sentences), 2).sentences(10, seed=1, allow_copies=True):
        assert is_balanced(sentence.text)
        assert "".join(sentence.pieces) == sentence.text == " ".join(sentence.text.split())
        assert all(any(token in words for words in sentences) for token in sentence.tokens)
        assert list(filter(str.isalpha, sentence.text)) == list(filter(str.isalpha, "".join(sentence.tokens)))


def test_quotes_and_brackets_from_two_lines():
    corpus = Corpus.from_text('She said "go home now" twice.\nWe go home early (by bus).')
    texts = {one.text for one in Model(corpus, 2).sentences(100, seed=1, allow_copies=True)}
    assert len(texts) == 4
    assert all(map(is_balanced, texts))


def test_chinese_gets_no_spaces_and_english_keeps_them():
    corpus = Corpus.from_text("今天下雨。我们在家。我们9月用iPhone 15拍「雨」。")
    texts = {one.text for one in Model(corpus, 9).sentences(50, seed=1, allow_copies=True)}
    assert texts == {"今天下雨。", "我们在家。", "我们9月用iPhone 15拍「雨」。"}
    english = "The word 道 means the way."
    assert Model(Corpus.from_text(english), 9).sentence(allow_copies=True).text == english
