"""Slurs stay out of what `auto` writes and out of passages, and stay in the counts."""

import codecs
import re

import pytest

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import find
from wordquilt.generating.slurs import Slurs

SLUR = codecs.decode("avttre", "rot13")


@pytest.fixture(scope="module")
def huck(shared):
    return Corpus.from_files(shared / "texts/pg76.txt")


def has_it(text):
    return bool(re.search(rf"(?i)\b_?{SLUR}", text))


@pytest.mark.parametrize("steering", [{}, {"contains": "runaway"}, {"temperature": 0.7}], ids=str)
def test_auto_writes_none_and_shows_none(huck, steering):
    for sentence in Model(huck).sentences(1000 if not steering else 60, seed=1, **steering):
        assert not has_it(sentence.text)
        assert not any(has_it(" ".join(patch.passage)) for patch in sentence.patches)


def test_they_come_if_named_or_allowed_and_at_an_explicit_order(huck):
    assert has_it(Model(huck).sentence(seed=1, contains=SLUR).text)
    assert any(has_it(one.text) for one in Model(huck).sentences(1000, seed=1, allow_slurs=True))
    assert any(has_it(one.text) for one in Model(huck, 3).sentences(500, seed=1))
    assert find(huck, text=SLUR).count > 100


def test_only_whole_words_match():
    assert Slurs().masked(f"A {SLUR.title()}’s hat—{SLUR}s.") == "A N–––––’s hat—n––––––."
    assert not Slurs().are_in("Moby Dick grew suspicious of a crazy raccoon that sniggered in Scunthorpe.")


def test_a_text_that_has_nothing_else_says_so():
    with pytest.raises(WordquiltError, match="slur") as caught:
        Model(Corpus.from_text(f"The {SLUR} fox ran home.\nA {SLUR} hen ran away.")).sentence(seed=1)
    assert caught.value.relax == {"allow_slurs": True}


def test_none_is_suggested_for_a_misspelt_word(huck):
    with pytest.raises(WordquiltError) as caught:
        Model(huck).sentence(contains="digger")
    assert "bigger" in caught.value.suggestions
    assert not has_it(str(caught.value))


def test_a_plain_word_of_another_language_stays():
    french = "Nous avons pris un grand {} ce matin. Ils ont eu un grand {} hier soir à Paris."
    sentence = Model(Corpus.from_text(french.format("retard", "retard"))).sentence(seed=1)
    assert "retard" in sentence.text
    with pytest.raises(WordquiltError, match="slur"):
        Model(Corpus.from_text(french.format(SLUR, SLUR))).sentence(seed=1)
