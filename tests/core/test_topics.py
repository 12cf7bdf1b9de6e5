"""`about` keeps to a message's rarest known words, and a paragraph to those of its last sentence."""

import re
from itertools import pairwise

import pytest
from oracles import A

from wordquilt import Corpus, Model


@pytest.fixture(scope="module")
def holmes(shared):
    return Corpus.from_files(shared / "texts/pg1661.txt")


def words(sentence):
    return {word.removesuffix("s") for word in re.findall(r"[a-z]+", sentence.text.lower())}


@pytest.mark.parametrize("n", ["auto", 3])
@pytest.mark.parametrize(
    ("message", "word"),
    [
        ("goose", "goose"),
        ("What do you think of the coronet?", "coronet"),
        ("Tell me about Holmes, Zorkmid!", "holme"),  # `tell` is rarer, but it is only the asking
        ("Is there a man with a photograph?", "photograph"),
        ("any coronets?", "coronet"),
        ("tell me about secretaries", "secretary"),
        ("THE GOOSE’S", "goose"),
    ],
)
def test_a_sentence_has_the_rarest_known_word(holmes, n, message, word):
    assert all(word in words(one) for one in Model(holmes, n).sentences(5, seed=1, about=message))


@pytest.mark.parametrize("message", ["", "zork blorp?", "?!", "\0", "how are you", "zork " * 100_000])
def test_a_message_with_no_topic_gives_a_plain_sentence(holmes, message):
    assert Model(holmes).sentence(seed=1, about=message) == Model(holmes).sentence(seed=1)


def test_a_batch_says_when_the_text_has_no_word_for_the_topic(holmes):
    assert "no word for that topic" in Model(holmes).sentences(1, about="the zorkmid").note
    assert Model(holmes).sentences(1, about="the zorkmid goose").note == ""


def test_a_topic_is_given_up_before_any_other_demand(holmes):
    sentence = Model(holmes).sentence(seed=1, about="goose", avoid="goose", contains="window")
    assert "window" in words(sentence) and "goose" not in words(sentence)
    batch = Model(Corpus.from_text(A)).sentences(6, seed=1, about="hen")
    assert ["hen" in words(one) for one in batch] == [True] * 3 + [False] * 3


def test_other_languages_go_by_rarity_alone():
    corpus = Corpus.from_text(
        "Le chat dort ici.\nLe chien dort bien.\nLe chat mange bien.\nUn chien mange ici."
    )
    assert all("Un" in one.tokens for one in Model(corpus).sentences(2, seed=1, about="le chat, un rat"))


def test_a_slur_in_a_message_does_not_lift_the_filter(shared):
    model = Model(Corpus.from_files(shared / "texts/pg76.txt"))
    slur = "avttre".translate(str.maketrans("avtre", "niger"))
    assert not any(slur in words(one) for one in model.sentences(20, seed=1, about=slur))
    assert slur in words(model.sentence(seed=1, about=slur, allow_slurs=True))


@pytest.mark.parametrize("seed", range(5))
def test_each_sentence_of_a_paragraph_picks_up_the_last(holmes, seed):
    batch = Model(holmes).sentences(5, seed=seed, paragraph=True, about="the goose", end="it")
    assert "goose" in words(batch[0]) and re.search(r"\bit\W*$", batch[-1].text) and len(batch) == 5
    commonest = {"the", "a", "and", "i", "of", "to", "it", "in", "that", "you", "he", "wa", "hi", "my"}
    for last, following in pairwise(batch):
        assert words(last) & words(following) - commonest
    assert all(seam.why for one in batch[1:-1] for seam in one.seams)
    runs = [tuple(one.tokens[at : at + 4]) for one in batch for at in range(len(one.tokens) - 3)]
    assert len(set(runs)) == len(runs)
