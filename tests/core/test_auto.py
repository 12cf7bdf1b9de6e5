"""What `n="auto"` promises."""

import pytest
from oracles import A, corpus_of, is_original

from wordquilt import Corpus, Model


@pytest.fixture(scope="module")
def novel(shared):
    return Corpus.from_files(shared / "texts/pg1661.txt")


def test_a_short_text_gets_the_order_at_which_it_has_original_sentences():
    model = Model(Corpus.from_text(A))
    batch = model.sentences(10, seed=1)
    assert (model.n, batch.n, len(batch), len(set(batch))) == (2, 2, 6, 6)
    assert all(is_original([line.split() for line in A.split("\n")], one.tokens) for one in batch)
    assert "Only 6" in batch.note


def test_an_explicit_order_keeps_repeats():
    batch = Model(Corpus.from_text(A), 2).sentences(10, seed=1)
    assert (len(batch), batch.note) == (10, "")


def test_fragments_come_only_if_there_is_nothing_else():
    whole = [
        f"The {who} walked to the {where} today.".split()
        for who in ("cat", "dog", "hen")
        for where in ("barn", "pond", "gate")
    ]
    model = Model(corpus_of([*whole, ["said", "he."], ["42"], ["THE", "END"]]))
    assert {one.text for one in model.sentences(50, seed=1, allow_copies=True)} == set(map(" ".join, whole))
    assert model.sentence(allow_copies=True, contains="said").text == "said he."


def test_a_novel_gives_a_thousand_sentences_that_mostly_differ(novel):
    model = Model(novel)
    texts = [model.sentence(seed=seed).text for seed in range(1000)]
    assert model.n == 4
    assert len(set(texts)) >= 950
    assert all(len(text.split()) >= 5 and not text.lstrip("\"'")[0].islower() for text in texts)


def test_its_first_thousand_words_give_a_hundred(novel):
    model = Model(Corpus.from_text(" ".join(" ".join(novel.sentences()).split()[:1000])))
    seen = set()
    for seed in range(100):
        seen.add(model.sentence(seed=seed, unlike=sorted(seen)).text)
    assert len(seen) == 100


def test_a_tight_request_steps_down(novel):
    sentence = Model(novel).sentence(seed=1, max_run=3)
    assert sentence.n < 4
    assert max(patch.end - patch.start for patch in sentence.patches) <= 3


@pytest.mark.parametrize(
    "steering",
    [
        {"start": "Holmes", "contains": ["goose", "window"], "end": "Watson"},
        {"contains": "carbuncle", "max_words": 8},
        {"min_words": 150},
        {"avoid": "the, a, of, and, to, I, you, it", "min_words": 30},
    ],
)
def test_rare_combinations_are_found_by_search(novel, steering):
    words = [
        token.strip("\"'.,;:?!").lower() for token in Model(novel, 3).sentence(seed=1, **steering).tokens
    ]
    assert words[0] == steering.get("start", words[0]).lower()
    assert words[-1] == steering.get("end", words[-1]).lower()
    contains = steering.get("contains", [])
    assert set([contains] if isinstance(contains, str) else contains) <= set(words)
    assert not set(steering.get("avoid", "-").lower().split(", ")) & set(words)
    assert steering.get("min_words", 0) <= len(words) <= steering.get("max_words", 2000)


def test_no_sentence_goes_round_a_loop():
    corpus = Corpus.from_text(
        "This is the end of all his care, the end of all his pride.\nThat was the end of the day."
    )
    texts = [one.text for one in Model(corpus).sentences(50, seed=1)]
    assert "This is the end of the day." in texts
    assert all(text.count("end of all") < 2 for text in texts)


@pytest.mark.parametrize(
    "prompt", ["Tea is", "Yesterday my laptop and Holmes", "Hello, I think", "zork zork zork the"]
)
def test_a_prompt_with_words_that_the_text_lacks(novel, prompt):
    for seed in range(5):
        assert Model(novel).sentence(seed=seed, start=prompt).tokens[0].strip('"') == prompt.split()[0]


def test_a_short_text_gets_its_share_beside_a_novel(novel, shared):
    sonnets = Corpus.from_files(shared / "texts/pg1041.txt")
    openings = {tuple(line.split()[:2]) for line in sonnets.sentences()}
    batch = Model(Corpus.blend(novel, sonnets)).sentences(300, seed=1, weights=[1, 9])
    assert sum(tuple(one.tokens[:2]) in openings or one.patches[0].source for one in batch) >= 250
    assert batch.note == ""


def test_a_text_that_cannot_have_its_share_is_named():
    batch = Model(Corpus.blend(Corpus.from_text(A), Corpus.from_text("Only this.", name="Brief"))).sentences(
        3, seed=1, weights=[1, 99]
    )
    assert len(batch) == 3
    assert batch.note.startswith("Brief has too few")
