"""The seams that `auto` chooses: that they hold, that steering works with them, and what is said of them."""

import statistics
from collections import Counter
from itertools import pairwise

import pytest
from oracles import count, is_original, plain_words, windows

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import trace
from wordquilt.generating.blending import whole
from wordquilt.generating.seams.cutter import FREE, cutter

SEEN = {
    "verb": (
        "The tired old miller of the village had three strong sons.",
        "A poor widow from the hills had a small cottage.",
        "The tired old miller of the village had a small cottage.",
    ),
    "pronoun": (
        "When the long winter came, he stayed at home all day.",
        "After a short rest, he climbed the steep hill again.",
        "When the long winter came, he climbed the steep hill again.",
    ),
    "infinitive": (
        "This year we really hope to finish the new bridge.",
        "Many of them plan to visit their old friends.",
        "This year we really hope to visit their old friends.",
    ),
    "ending": (
        "We played all day long in the garden.",
        "Nobody ever slept in a cold little room.",
        "We played all day long in a cold little room.",
    ),
}


@pytest.fixture(scope="module")
def novel(shared):
    return Corpus.from_files(shared / "texts/pg1342.txt")


@pytest.fixture(scope="module")
def post(shared):
    return Corpus.from_files(shared / "samples/posts/libz-blitz.md")


def holds(sentence):
    return sentence.sewn and all(seam.why for seam in sentence.seams)


@pytest.mark.parametrize("kind", SEEN)
def test_each_kind_of_seam_is_made_and_explained(kind):
    *source, expected = SEEN[kind]
    corpus = Corpus.from_text("\n".join(source))
    made = {one.text: one for one in Model(corpus).sentences(4, seed=1)}[expected]
    assert made.sewn
    assert [seam.kind.replace("clause", "pronoun") for seam in made.seams] == [kind]
    assert trace(corpus, text=expected, n=2).seams == made.seams


def test_a_seam_that_leaves_a_clause_waiting_comes_after_those_that_hold():
    lines = ["If you ever go walking in the garden, take a coat.", *SEEN["ending"][:2]]
    corpus = Corpus.from_text("\n".join(lines))
    broken = "If you ever go walking in a cold little room."
    texts = [one.text for one in Model(corpus).sentences(50, seed=1)]
    assert texts.index(broken) > max(
        map(texts.index, [SEEN["ending"][2], "Nobody ever slept in the garden."])
    )
    assert [seam.why for seam in trace(corpus, text=broken, n=2).seams] == [""]


def test_a_sewn_sentence_is_one_that_the_chain_can_write(post):
    source = [line.split() for line in post.sentences()]
    for sentence in Model(post).sentences(60, seed=1):
        assert all(count(source, pair) for pair in windows(sentence.tokens, sentence.n))
        assert all(one.end > other.start for one, other in pairwise(sentence.patches))
        assert is_original(source, sentence.tokens)


def test_a_post_gives_its_safest_first_and_five_hundred_on_request(post):
    batch = Model(post).sentences(500, seed=1)
    assert len({one.text for one in batch}) == 500
    assert sum(map(holds, batch[:50])) >= 48
    for some in (batch[:50], batch):
        assert max(Counter(tuple(one.tokens[:2]) for one in some).values()) <= 0.15 * len(some)


def test_lengths_follow_the_author_s(novel, shared):
    for corpus in (novel, Corpus.from_files(shared / "texts/pg1661.txt")):
        own = [len(line.split()) for line in corpus.sentences() if len(line.split()) > 4]
        ours = [len(one.tokens) for one in Model(corpus).sentences(300, seed=1)]
        assert statistics.median(ours) == pytest.approx(statistics.median(own), abs=3)
        assert min(ours) <= 6 and max(ours) >= 35


def test_a_seed_gives_the_same_sentences_whatever_has_been_cut(novel):
    used = Model(novel)
    used.sentences(300, seed=5, contains="time")
    fresh = Model(Corpus.from_bytes(novel.to_bytes()), ahead=False)
    assert used.sentences(150, seed=7) == fresh.sentences(150, seed=7)


@pytest.mark.parametrize(
    ("steering", "test"),
    [
        ({"contains": "letter"}, lambda words: "letter" in words or "letters" in words),
        ({"contains": "Mr. Collins"}, lambda words: "mr collins" in " ".join(words)),
        ({"contains": ["Jane", "letter"]}, lambda words: {"jane", "letter"} <= set(words)),
        ({"start": "Elizabeth"}, lambda words: words[0] == "elizabeth"),
        ({"start": "My cat was"}, lambda words: words[:3] == ["my", "cat", "was"]),
        ({"end": "again"}, lambda words: words[-1] == "again"),
        ({"keep": ["She", "was"]}, lambda words: words[:2] == ["she", "was"]),
        ({"avoid": "the, I"}, lambda words: not {"the", "i"} & set(words)),
        ({"max_words": 9}, lambda words: len(words) <= 9),
        ({"min_words": 28}, lambda words: len(words) >= 28),
        ({"max_run": 6}, lambda words: len(words) <= 20),
    ],
)
def test_steered_sentences_are_sewn_too(novel, steering, test):
    batch = Model(novel).sentences(10, seed=1, **steering)
    assert all(one.sewn and test(plain_words(one.tokens)) for one in batch)


def test_a_sewn_sentence_can_be_kept_up_to_any_word(novel):
    model = Model(novel)
    for first in model.sentences(10, seed=1, min_words=18):
        keep = first.tokens[:-5]
        other = model.sentence(seed=1, keep=keep, unlike=first.text)
        assert other.tokens[: len(keep)] == keep and other.text != first.text


@pytest.mark.parametrize("steering", [{"temperature": 0.5}, {"stride": 2}])
def test_odds_that_a_person_sets_are_the_chain_s(novel, steering):
    assert not Model(novel).sentence(seed=1, **steering).sewn


def test_another_language_gets_one_or_two_seams_of_several_words(shared):
    batch = Model(Corpus.from_files(shared / "texts/pg46541.txt")).sentences(100, seed=1)
    seams = [seam for one in batch for seam in one.seams]
    assert all(one.sewn and len(one.patches) <= 3 for one in batch)
    assert statistics.mean(seam.end - seam.start for seam in seams) > 2.2
    assert not any(seam.why for seam in seams)


def test_each_language_of_a_blend_is_written(shared):
    books = [shared / "texts" / name for name in ("pg11.txt", "pg46541.txt")]
    sources = Counter(
        one.patches[0].source for one in Model(Corpus.from_files(*books)).sentences(200, seed=1)
    )
    assert sources[0] > 25 and sources[1] > 100


def test_verse_keeps_the_length_of_its_lines(shared):
    batch = Model(Corpus.from_files(shared / "texts/pg1041.txt")).sentences(200, seed=1)
    assert {len(one.tokens) for one in batch} <= set(range(6, 12))


def test_a_chat_keeps_its_small_letters_and_open_ends():
    lines = ["when the bus is late i walk to work", "if it rains all day i stay in bed", "lol same"]
    texts = {one.text for one in Model(Corpus.from_text("\n".join(lines))).sentences(2, seed=1)}
    assert texts == {"when the bus is late i stay in bed", "if it rains all day i walk to work"}


def test_thirty_names_keep_their_lengths_and_the_higher_order():
    names = [
        start + middle + end
        for start in ("Ber", "El", "Thr", "Fin", "Ar")
        for middle in ("en", "ond", "a")
        for end in ("dil", "os")
    ]
    names = [name for number, name in enumerate(names) if number % 3]
    batch = Model(Corpus.from_text("\n".join(names), tokens="letters")).sentences(60, seed=1)
    assert all(min(map(len, names)) <= len(one.text) <= max(map(len, names)) for one in batch)
    orders = [one.n for one in batch]
    assert orders == sorted(orders, reverse=True) and orders[0] >= 3 and orders[-1] == 2


@pytest.mark.parametrize("n", [2, "auto"])
def test_unlike_gives_every_sentence_once_and_then_says_so(n):
    model, seen = Model(Corpus.from_text("The red fox ran home.\nA red hen ran away."), n), []
    for _ in range(6):
        seen.append(model.sentence(seed=1, unlike=seen).text)
    assert len(set(seen)) == 6
    with pytest.raises(WordquiltError, match="written before") as caught:
        model.sentence(seed=1, unlike=seen)
    assert caught.value.relax == {"unlike": None}


def test_unlike_takes_a_batch_a_set_or_the_lines_of_a_log():
    model = Model(Corpus.from_text("The red fox ran home.\nA red hen ran away."))
    *five, last = model.sentences(6, seed=1)
    for unlike in (five, {one.text for one in five}, [f"{one}\n" for one in five]):
        assert model.sentence(seed=2, unlike=unlike) == last


@pytest.mark.parametrize("seed", range(1, 7))
def test_no_opening_takes_over_a_batch(shared, seed):
    batch = Model(Corpus.from_files(shared / "samples/posts/cargo-pillars.md")).sentences(50, seed=seed)
    assert max(Counter(tuple(one.tokens[:2]) for one in batch).values()) <= 7


def test_a_prompt_goes_on_as_it_was_typed(novel):
    assert all(
        one.tokens[:4] == ["My", "dog", "and", "the"]
        for one in Model(novel).sentences(20, seed=1, start="My dog and the")
    )


def test_paragraphs_are_left_to_the_chain(shared):
    batch = Model(Corpus.from_files(shared / "texts/pg11.txt", split="paragraphs")).sentences(100, seed=1)
    assert not any(one.sewn for one in batch)


def test_a_length_that_no_seam_can_reach_goes_straight_to_the_chain(novel, monkeypatch):
    monkeypatch.setattr("wordquilt.generating.ladder._seams", pytest.fail)
    assert len(Model(novel).sentence(seed=1, min_words=60).tokens) >= 60


def test_a_word_in_a_long_sentence_is_sewn_with_few_seams(shared):
    corpus = Corpus.from_files(shared / "samples/posts/traits.md")
    long = [line for line in corpus.sentences() if len(line.split()) > 25]
    words = [word for line in long for word in line.split()[12:] if word.isalpha() and len(word) > 6][:40]
    batch = [Model(corpus).sentence(seed=1, contains=word) for word in words]
    assert sum(one.sewn and len(one.patches) <= 3 for one in batch) >= 0.85 * len(words) == 34


def test_a_free_seam_does_not_turn_a_subject_into_an_object():
    lines = [
        "Before a tool it found can run, we test the code.",
        "Sadly the last old build of it broke down.",
    ]
    corpus = Corpus.from_text("\n".join(lines))
    cuts, text = cutter(corpus, corpus.index()), whole(corpus.index())
    one, other = (cuts.cloth(FREE, corpus.index().vocabulary.code(line.split()), text) for line in lines)
    keys = [{cut.key for cut in cloth.takes if cut.left == at} for cloth, at in ((one, 9), (other, 1))]
    assert all(keys) and keys[0].isdisjoint(keys[1])


def test_a_long_batch_spreads_its_openings_and_tails(novel):
    batch = Model(novel).sentences(1000, seed=1)
    for ends in (Counter(one.code[:4] for one in batch), Counter(one.code[-4:] for one in batch)):
        assert len(ends) >= 300 and max(ends.values()) <= 25
