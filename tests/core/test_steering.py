"""What people ask of a sentence, and what they are told when it cannot be had."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import (
    A,
    assert_follows,
    corpus_of,
    count,
    distribution,
    is_original,
    longest_run,
    sentence_lists,
    windows,
)

from wordquilt import Corpus, Model, WordquiltError

EIGHT = [(a, "red", b, "ran", c) for a in ("The", "A") for b in ("fox", "hen") for c in ("home.", "away.")]
SIX = [words for words in EIGHT if " ".join(words) not in A]
PHRASES = st.lists(st.sampled_from("abcd"), min_size=1, max_size=2).map(" ".join)
DEMANDS = st.fixed_dictionaries(
    {},
    optional={
        "start": PHRASES,
        "end": PHRASES,
        "contains": st.lists(PHRASES, min_size=1, max_size=2),
        "avoid": PHRASES,
        "min_words": st.integers(1, 6),
        "max_chars": st.integers(3, 14),
        "max_run": st.integers(2, 5),
        "allow_copies": st.booleans(),
    },
)


def texts(model, **steering):
    return {sentence.text for sentence in model.sentences(200, seed=1, **steering)}


def meets(sentences, words, demands):
    def has(phrase):
        return count([words], phrase.split())

    start, end = demands.get("start", "").split(), demands.get("end", "").split()
    if "max_run" in demands:
        original = longest_run(sentences, words) <= demands["max_run"]
        original &= demands.get("allow_copies", False) or list(words) not in sentences
    else:
        original = demands.get("allow_copies") or is_original(sentences, words)
    return (
        original
        and list(words[: len(start)]) == start
        and list(words[len(words) - len(end) :]) == end
        and all(map(has, demands.get("contains", [])))
        and not ("avoid" in demands and has(demands["avoid"]))
        and len(words) >= demands.get("min_words", 0)
        and len(" ".join(words)) <= demands.get("max_chars", 1e9)
    )


@pytest.mark.parametrize(
    ("steering", "expected"),
    [
        ({}, SIX),
        ({"allow_copies": True}, EIGHT),
        ({"allow_copies": True, "contains": "hen"}, [one for one in EIGHT if "hen" in one]),
        ({"allow_copies": True, "avoid": "fox"}, [one for one in EIGHT if "hen" in one]),
        ({"allow_copies": True, "end": "away"}, [one for one in EIGHT if "away." in one]),
        ({"allow_copies": True, "contains": "The red hen"}, EIGHT[2:4]),
        ({"max_run": 3}, [("The", "red", "hen", "ran", "home."), ("A", "red", "fox", "ran", "away.")]),
    ],
)
def test_corpus_a(steering, expected):
    sample = Model(Corpus.from_text(A), 2).sentences(2400, seed=1, **steering)
    assert_follows(sample, dict.fromkeys(expected, 1 / len(expected)))


@settings(max_examples=150)
@given(sentence_lists("abcd", longest=7), st.sampled_from([1, 2, 3, "auto"]), DEMANDS, st.data())
def test_no_sentence_breaks_a_demand(sentences, n, demands, data):
    odds = {
        "temperature": data.draw(st.sampled_from([1, 1, 0.5])),
        "stride": data.draw(st.sampled_from([1, 1, 2])),
    }
    try:
        batch = Model(corpus_of(sentences), n).sentences(2, seed=1, max_words=7, **demands, **odds)
    except WordquiltError as error:
        assert error.demand in {*demands, "original", "max_words"}
        if n in (2, 3) and odds["stride"] == 1:
            assert not distribution(sentences, n, 7, lambda words: meets(sentences, words, demands))
        return
    for sentence in batch:
        assert meets(sentences, sentence.tokens, demands)
        assert len(sentence.tokens) <= 7
        if "start" not in demands:
            assert all(count(sentences, ngram) for ngram in windows(sentence.tokens, sentence.n))


def test_only_copies_at_a_high_order():
    with pytest.raises(WordquiltError, match=r"Only copies.*try n=2") as caught:
        Model(Corpus.from_text(A), 5).sentence()
    assert caught.value.relax == {"n": 2}


@pytest.mark.parametrize(
    ("steering", "demand"),
    [
        ({"min_words": 6}, "min_words"),
        ({"max_words": 4}, "max_words"),
        ({"max_chars": 10}, "max_chars"),
        ({"max_run": 1}, "max_run"),
        ({"avoid": "red"}, "avoid"),
        ({"end": "red"}, "end"),
        ({"contains": "hen fox"}, "contains"),
        ({"contains": ["hen", "fox"]}, "contains"),
        ({"start": "The red fox", "end": "home"}, "original"),
        ({"weights": [1, 2]}, "weights"),
        ({"match_tags": True}, "match_tags"),
    ],
)
@pytest.mark.parametrize("n", [2, "auto"])
def test_an_error_names_the_demand_and_a_change_that_works(steering, demand, n):
    model = Model(Corpus.from_text(A), n)
    with pytest.raises(WordquiltError) as caught:
        model.sentence(seed=1, **steering)
    assert caught.value.demand == demand
    relaxed = {name: value for name, value in (steering | caught.value.relax).items() if value is not None}
    assert model.sentence(seed=1, **relaxed).text


@pytest.mark.parametrize(
    "steering",
    [
        {"max_words": 0},
        {"seed": "x"},
        {"temperature": float("nan")},
        {"contains": 3},
        {"colour": "red"},
        {"stride": True},
    ],
)
def test_a_wrong_option_is_named(steering):
    with pytest.raises(WordquiltError, match=next(iter(steering))):
        Model(Corpus.from_text(A)).sentence(**steering)


@pytest.mark.parametrize("n", [0, 101, "three", 2.5])
def test_a_wrong_order(n):
    with pytest.raises(WordquiltError, match="from 1 to 100"):
        Model(Corpus.from_text(A), n)


def test_start_ignores_case_and_suggests_spellings():
    model = Model(Corpus.from_text("Rain fell all day. Snow fell all night."), 2)
    assert texts(model, allow_copies=True, start="rain") == {"Rain fell all day.", "Rain fell all night."}
    with pytest.raises(WordquiltError, match="did you mean 'rain'") as caught:
        model.sentence(start="rian")
    assert caught.value.suggestions == ["rain"]


def test_either_apostrophe_matches():
    assert (
        Model(Corpus.from_text("We won't wait.")).sentence(allow_copies=True, start="we won’t").text
        == "We won't wait."
    )


def test_start_falls_back_to_any_place_and_then_to_the_known_ending():
    model = Model(Corpus.from_text(A), 2)
    assert texts(model, allow_copies=True, start="hen") == {"hen ran home.", "hen ran away."}
    prompted = model.sentence(seed=1, start="My purple hen", end="home")
    assert prompted.text == "My purple hen ran home."
    assert prompted.patches[0].start == 2


def test_keep_opens_with_exactly_those_tokens():
    model = Model(Corpus.from_text(A + "\nthe red cat sat."), 2)
    assert texts(model, allow_copies=True, keep=["the", "red", "hen"]) == {
        "the red hen ran home.",
        "the red hen ran away.",
    }


def test_words_joined_by_a_dash_are_found_and_avoided():
    model = Model(Corpus.from_text("We saw a whale—and fled.\nWe saw a ship."), 2)
    assert texts(model, allow_copies=True, contains="whale") == {"We saw a whale—and fled."}
    assert texts(model, allow_copies=True, avoid="kraken, whale") == {"We saw a ship."}


def test_end_passes_over_a_mark_that_stands_alone():
    model = Model(Corpus.from_text("Il est là ?\nIl est parti."), 2)
    assert texts(model, allow_copies=True, end="là") == {"Il est là ?"}


def test_a_copy_apart_from_case_and_punctuation_is_not_original():
    with pytest.raises(WordquiltError, match="Only copies"):
        Model(corpus_of([["Go", "on", "home."], ["go,", "on", "Home!"]]), 2).sentence()


def test_letters_invent_names():
    assert texts(Model(Corpus.from_text("mara\nkarl", tokens="letters"), 2), max_words=4) >= {"kara", "marl"}
    assert not texts(Model(Corpus.from_text("Mara\nkarl\nmara", tokens="letters"), 2)) & {
        "mara",
        "Mara",
        "karl",
        "karL",
    }


@pytest.mark.parametrize(("weights", "share"), [(None, 0.01), ([1, 1], 0.5), ([1, 3], 0.75), ([1, 0], 0)])
@pytest.mark.parametrize("start", [None, "go"])
def test_weights_give_each_text_its_share(weights, share, start):
    corpus = Corpus.blend(corpus_of([["go", "left"]] * 99), corpus_of([["go", "right"]]))
    sample = Model(corpus, 2).sentences(4000, seed=1, allow_copies=True, weights=weights, start=start)
    assert Counter(one.text for one in sample)["go right"] / 4000 == pytest.approx(
        share, abs=0.025 if share > 0.1 else 0.006
    )
    assert all(one.patches[0].source == (one.text == "go right") for one in sample)


def test_a_text_that_seldom_gives_an_original_sentence_still_gets_its_share():
    seldom = corpus_of(
        [line.split() for line in ["p q r", "s q t", *[f"u{number} v{number}" for number in range(30)]]]
    )
    sample = Model(Corpus.blend(Corpus.from_text(A), seldom), 2).sentences(1000, seed=1, weights=[1, 1])
    assert sum("q" in one.tokens for one in sample) == pytest.approx(500, abs=60)


def test_running_text_has_the_length_asked_for():
    model = Model(Corpus.from_text("the brown dog jumps over the brown fox", split="none"), 3)
    for steering in ({}, {"start": "jumps"}, {"end": "fox"}, {"contains": "dog"}):
        for sentence in model.sentences(20, seed=1, max_words=13, **steering):
            assert len(sentence.tokens) == 13
            assert sentence.tokens[0] == steering.get("start", sentence.tokens[0])
            assert sentence.tokens[-1] == steering.get("end", sentence.tokens[-1])
            assert all(
                " ".join(three) in "the brown dog jumps over the brown fox"
                for three in windows(sentence.tokens, 3)
            )
    assert 14 < len(model.sentence(seed=1, max_chars=20).text) <= 20


def test_running_text_stops_short_only_if_it_must():
    assert Model(Corpus.from_text("one two three", split="none"), 2).sentence(start="two").text == "two three"


def test_paragraphs_are_written_whole():
    text = "We left at dawn. It was cold.\n\nThey left at noon. It was hot."
    assert "We left at noon. It was cold." in texts(Model(Corpus.from_text(text, split="paragraphs"), 2))


def test_temperature_0_shows_its_loop_up_to_the_length_limit():
    model = Model(corpus_of([list("ababab")]), 2)
    assert model.sentence(temperature=0, max_words=7).text == "a b a b a b a"
    assert len(model.sentence(temperature=0).tokens) == 2000


def test_matching_on_tags_keeps_two_uses_of_a_word_apart():
    tagged = "I/PRP want/VBP to/TO run/VB ./.\nWe/PRP go/VBP to/IN town/NN ./.\n"
    tagged += "You/PRP hope/VBP to/TO win/VB ./.\n"
    model = Model(Corpus.from_text(tagged), 2)
    assert "I want to town." in texts(model)
    assert texts(model, match_tags=True) == {"I want to win.", "You hope to run."}
    assert model.sentence(match_tags=True, start="i", end="win").tags == ["PRP", "VBP", "TO", "VB"]


def test_a_list_of_names_is_pointed_to_letters():
    with pytest.raises(WordquiltError, match="letters") as caught:
        Model(Corpus.from_text("mara\nkarl")).sentence()
    assert caught.value.relax == {"tokens": "letters"}


def test_demands_that_contradict_are_both_named():
    with pytest.raises(WordquiltError, match=r"avoid.*together with contains"):
        Model(Corpus.from_text(A)).sentence(contains="hen", avoid="hen")
