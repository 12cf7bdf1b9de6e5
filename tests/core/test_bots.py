"""A corpus that learns more and forgets, and token lists."""

import json
import pickle
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import A, count, fewest_patches, is_original, longest_run, sentence_lists

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import find
from wordquilt.corpus import building
from wordquilt.corpus.layers import Layer
from wordquilt.corpus.sections import sections_of

CHORDS = [["CM7", "F#", "G7", "C"], ["Cm7", "F", "G7", "Am"], ["(Dm", "G7", '"E', "New York"]]


def chat(size, seed=1):
    """Messages over few words, so that an unchecked reply would often be a copy."""
    choose = Random(seed).choice
    parts = [
        ["The", "My", "Our", "That"],
        ["old", "red", "little", "quiet", "", ""],
        ["cat", "dog", "fox", "horse", "sailor", "farmer"],
        ["sat", "slept", "waited", "stood"],
        ["on", "in", "near", "behind"],
        ["the roof", "a garden", "the old river", "a big church", "us"],
        ["today.", "again.", "yesterday!", "alone."],
    ]
    return [" ".join(filter(None, map(choose, parts))) for _ in range(size)]


def held_in(corpus):
    return b"".join(sections_of(memoryview(corpus.to_bytes())[16:], "pack", 10**8))


@pytest.fixture
def indexed(monkeypatch):
    """The number of tokens in each index that is built."""
    sizes, sort = [], building.sorted_suffixes
    monkeypatch.setattr(
        building, "sorted_suffixes", lambda code, kinds: sizes.append(len(code)) or sort(code, kinds)
    )
    return sizes


STEPS = st.lists(st.tuples(st.sampled_from("xyz"), st.none() | st.lists(st.sampled_from("abc"), min_size=1)))


@given(STEPS, st.booleans())
def test_counts_and_the_chain_follow_every_change(steps, reloads):
    corpus, kept = Corpus.from_sentences([]), []
    model = Model(corpus, 2)
    for name, words in steps:
        if words:
            assert corpus.add(words, name=name) == 1
            kept.append((name, words))
        else:
            assert corpus.forget(name) == sum(one == name for one, _ in kept)
            kept = [one for one in kept if one[0] != name]
        if reloads:
            model = Model(corpus := Corpus.from_bytes(corpus.to_bytes()), 2)
        sentences = [words for _, words in kept]
        assert sorted(corpus.sentences()) == sorted(map(" ".join, sentences))
        if kept:
            assert find(corpus, text="a b").count == count(sentences, ["a", "b"])
            sentence = model.sentence(seed=1, allow_copies=True)
            for patch in sentence.patches:
                message = [words for one, words in kept if one == patch.document][patch.line - 1]
                assert count([message], sentence.tokens[patch.start : patch.end])


def test_rounds_are_original_on_topic_and_traced_and_cost_no_rebuild(indexed):
    old, new = chat(400), chat(40, seed=2)
    corpus = Corpus.from_sentences(old)
    model, learnt = Model(corpus), {"sentences": [one.split() for one in old], "ann": []}
    indexed.clear()
    for seed, message in enumerate(new):
        message = re.sub(r"cat|dog|fox|horse|sailor|farmer", f"zorp{chr(97 + seed % 20)}", message)
        corpus.add(message.upper() if seed % 7 == 6 else message, name="ann")
        learnt["ann"].append(corpus.documents[-1].text.split("\n")[-1].split())
        reply, every = model.sentence(about=message, seed=seed), [*learnt["sentences"], *learnt["ann"]]
        assert is_original(every, reply.tokens)
        assert "zorp" in reply.text.lower() or seed % 7 == 6
        assert ("".join(reply.pieces), reply.copy, reply.sewn) == (reply.text, False, True)
        assert len(reply.patches) == fewest_patches(every, reply.tokens, 2) == len(reply.seams) + 1
        for patch in reply.patches:
            words = reply.tokens[patch.start : patch.end]
            assert count([learnt[patch.document][patch.line - 1]], words)
            assert patch.passage.match == " ".join(words)
    assert max(indexed) < 400


@pytest.fixture
def learning():
    corpus = Corpus.from_sentences(chat(400))
    corpus.add("Zorp blick quax the vlim snorf grib.", name="ann")
    corpus.add("Plok drub wend quax yarl fip.", name="bob")
    return corpus


@pytest.mark.parametrize(
    ("steering", "holds"),
    [
        ({"about": "plok?"}, lambda one: "Plok" in one.tokens),
        ({"contains": "BLICK quax"}, lambda one: "blick quax" in one.text),
        ({"start": "my old"}, lambda one: one.text.startswith("My old")),
        ({"about": "unheard of", "avoid": "the"}, lambda one: "the" not in one.text.lower()),
        ({"max_chars": 42}, lambda one: len(one.text) <= 42),
        ({"max_run": 5}, lambda one: longest_run([line.split() for line in chat(400)], one.tokens) <= 5),
    ],
)
def test_steering_needs_no_rebuild(learning, indexed, steering, holds):
    assert all(holds(Model(learning).sentence(seed=seed, **steering)) for seed in range(10))
    assert max(indexed) < 100


@pytest.mark.parametrize("message", ["@zorp plok?", "plok https://example.org/zorp", "<@U01|zorp> plok"])
def test_mentions_and_links_are_no_topic(learning, message):
    model = Model(learning)
    assert model.sentences(3, about=message, seed=1) == model.sentences(3, about="plok", seed=1)


def test_unlike_takes_token_lists():
    model = Model(Corpus.from_sentences(CHORDS), 2)
    first = model.sentence(seed=1)
    assert model.sentence(seed=1, unlike=[first.tokens]) != first


def test_a_batch_has_no_repeats_and_a_seed_gives_it_again(learning):
    batch = Model(learning).sentences(20, seed=1, about="the fox")
    assert len(set(batch)) == 20
    assert Model(pickle.loads(pickle.dumps(learning))).sentences(20, seed=1, about="the fox") == batch
    assert set(batch).isdisjoint(Model(learning).sentences(20, seed=1, about="the fox", unlike=batch))
    assert len(learning.layers) > 1


def test_other_requests_and_errors_go_to_the_whole(learning):
    assert Model(learning).sentence(end="fip", seed=1).text.endswith("fip.")
    learning.add("One more message about a giraffe.")
    with pytest.raises(WordquiltError, match="did you mean 'giraffe'"):
        Model(learning).sentence(contains="girafe")


def test_an_addition_to_a_blend_is_of_its_last_text():
    corpus = Corpus.blend(
        Corpus.from_sentences(chat(300), name="a"), Corpus.from_sentences(chat(300, 2), name="b")
    )
    corpus.add("The zorp sat on the roof today.", name="ann")
    patches = [
        one for sentence in Model(corpus).sentences(9, about="zorp", seed=1) for one in sentence.patches
    ]
    assert {(one.document, one.source) for one in patches} == {("a", 0), ("b", 1), ("ann", 1)}


def test_forgetting_leaves_the_pack_as_if_nothing_had_been_said(learning):
    model, earlier = Model(learning), Model(learning).sentence(about="zorp", seed=1)
    opened = Corpus.from_bytes(learning.to_bytes())
    never = Corpus.from_sentences(chat(400))
    never.add("Plok drub wend quax yarl fip.", name="bob")
    for corpus in (learning, opened):
        assert (corpus.forget("ann"), corpus.forget("ann")) == (1, 0)
        assert corpus.to_bytes() == never.to_bytes()
    assert not any("zorp" in one.text.lower() for one in model.sentences(20, about="zorp", seed=1))
    assert "ann" in [patch.document for patch in earlier.patches]


def test_a_title_is_forgotten_with_its_name():
    corpus = Corpus.from_text(A, name="annabel")
    corpus.add("Quite another message.", name="bob")
    corpus = Corpus.blend(corpus, Corpus.from_text("The hen ran.", name="annabel"))
    assert corpus.forget("annabel") == 3
    assert not re.search(b"annabel|hen", held_in(corpus))


@pytest.mark.parametrize("name", ["e", "1", "notes"])
def test_a_title_stays_when_only_part_of_it_is_the_name(name):
    corpus = Corpus.from_text(A, name="notes 1")
    corpus.add("Quite another message.", name="bob")
    corpus.add("And one more.", name=name)
    assert (corpus.forget(name), corpus.title) == (1, "notes 1")


def test_the_report_keeps_nothing_of_a_forgotten_name():
    corpus = Corpus.from_text(f"{A} Write to annabel@example.org today.", name="annabel's diary")
    assert "annabel@" in repr(corpus.report)
    corpus.forget("annabel's diary")
    assert b"annabel" not in pickle.dumps(corpus)


def test_an_empty_corpus(tmp_path):
    corpus = Corpus.from_sentences(["https://example.org/a"])
    model = Model(corpus)
    assert [corpus.add(text) for text in ("", " \n", "@ann https://example.org/b", [])] == [0, 0, 0, 0]
    corpus.save(tmp_path / "a.quilt")
    assert not Corpus.from_files(tmp_path / "a.quilt")
    with pytest.raises(WordquiltError, match="empty: add"):
        model.sentence(about="anything")
    assert corpus.add(A) == 2
    assert model.sentence(seed=1).text in (
        "The red hen ran away.",
        "A red fox ran home.",
        "The red fox ran away.",
        "A red hen ran home.",
        "The red hen ran home.",
        "A red fox ran away.",
    )


@pytest.mark.parametrize("options", [{}, {"keep_links": True, "keep_secrets": True}, {"split": "lines"}])
@pytest.mark.parametrize(
    "message",
    [
        "@ann look at this nice sky https://example.org/x",
        "Call me on +44 7700 900123 today. We &amp; they <b>will</b> come!",
        "cafe\u0301 \x1b[31mopens\x00 late\r\ntoday <:smile:123456789>",
    ],
)
def test_a_message_is_cleaned_as_in_an_export(message, options):
    corpus = Corpus.from_sentences([], **options)
    corpus.add(message)
    export = json.dumps([{"text": message}]).encode()
    assert corpus.sentences() == Corpus.from_bytes(export, name="a.json", **options).sentences()


@given(
    st.lists(st.text(st.characters() | st.sampled_from(" \n.a@<&\ud800\ufdd0"), max_size=30), max_size=4),
    st.text(min_size=1),
)
def test_any_message_and_name_can_be_saved_and_forgotten(messages, name):
    corpus = Corpus.from_sentences(messages, name=name)
    learnt = len(corpus.sentences()) + sum(corpus.add(message, name=name) for message in messages)
    opened = Corpus.from_bytes(corpus.to_bytes())
    assert opened.sentences() == corpus.sentences()
    assert all(line and line == " ".join(line.split()) for line in corpus.sentences())
    assert opened.forget(name) == learnt


def test_each_item_is_one_sentence():
    items = ["Stop. Go on.", "two\n\nlines", "", "Chapter 1"]
    assert Corpus.from_sentences(iter(items)).sentences() == ["Stop. Go on.", "two lines", "Chapter 1"]
    assert Corpus.from_sentences(["a b", ["C", "D"], "e f"]).sentences() == ["a b", "C D", "e f"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Corpus.from_sentences("one string"), "from_text"),
        (lambda: Corpus.from_sentences([None]), "cannot be None"),
        (lambda: Corpus.from_sentences([[60, 62]]), "cannot be 60"),
        (lambda: Corpus.from_sentences([["a\nb"]]), "line end"),
        (lambda: Corpus.from_text(A).add(["a", "b"]), "tokens='exact'"),
        (lambda: Corpus.from_text(A).add("Hello.", name=7), "str"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(WordquiltError, match=cause):
        call()


@given(
    sentence_lists(["F", "F#", "f", "“F", "e\u0301", "東京", "New York", " ", "--", "https://a.example"]),
    st.booleans(),
)
def test_token_lists_come_back_exactly(sentences, lean):
    corpus = Corpus.from_bytes(Corpus.from_sentences(sentences).to_bytes(lean=lean))
    for one in Model(corpus, 100).sentences(5, seed=1, allow_copies=True):
        assert one.tokens in sentences
        assert (one.text, one.copy) == (" ".join(one.tokens), True)
        assert [patch.line for patch in one.patches] <= [sentences.index(one.tokens) + 1]


@pytest.mark.parametrize("n", [2, "auto"])
def test_token_lists_are_steered_exactly(n):
    model = Model(Corpus.from_sentences(CHORDS), n)

    def written(**steering):
        return {token for one in model.sentences(30, seed=1, **steering) for token in one.tokens}

    assert written(contains="F") & {"F", "F#"} == {"F"}
    assert written(start="CM7") & {"CM7", "Cm7"} == {"CM7"}
    assert written(avoid="F") & {"F", "F#"} == {"F#"}
    assert "New York" in written(end='"E New York')
    with pytest.raises(WordquiltError, match="does not have the word 'cm7'"):
        model.sentence(contains="cm7")


@pytest.mark.parametrize("option", ["contains", "about"])
def test_a_new_token_with_a_space_steers_at_once(option, indexed):
    corpus = Corpus.from_sentences([line.split() for line in chat(400)])
    corpus.add(["The", "old", "horse fly", "sat", "on", "the", "roof", "today."])
    indexed.clear()
    assert all(
        "horse fly" in Model(corpus).sentence(seed=seed, **{option: "horse fly"}).tokens for seed in range(5)
    )
    assert max(indexed) < 100


def test_token_lists_that_differ_only_in_case_are_no_copies():
    lists = [["CM7", "F#", "G", "A", "B", "x"], ["Cm7", "F", "G", "a", "b", "X"]]
    model = Model(Corpus.from_sentences(lists), 2)
    assert model.sentence(start="CM7", seed=1).tokens == ["CM7", "F#", "G", "a", "b", "X"]


def test_threads_add_forget_write_and_save_at_once(learning, tmp_path):
    model, path = Model(learning), tmp_path / "bot.quilt"

    def work(user):
        for seed, message in enumerate(chat(15, user)):
            learning.add(message, name=f"user {user}")
            learning.add("Forget that I said this.", name=f"gone {user}")
            assert model.sentence(about=message, seed=seed).patches
            if seed % 7 == 0:
                assert learning.forget(f"gone {user}")
                learning.save(path)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))
    finally:
        sys.setswitchinterval(interval)
    expected = [*chat(400), *(message for user in range(4) for message in chat(15, user))]
    assert sorted(one for one in Corpus.from_files(path).sentences() if "quax" not in one) == sorted(expected)
    assert list(tmp_path.iterdir()) == [path]


def test_a_reply_keeps_to_its_layers_when_the_whole_is_indexed_meanwhile(learning, monkeypatch):
    size = Layer.size.func
    monkeypatch.setattr(Layer, "size", property(lambda layer: learning.index() and size(layer)))
    assert "Plok" in Model(learning).sentence(about="plok", seed=1).tokens
    assert "corpus" not in learning.index()._derived


def test_the_manuals_bot(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
    program, bot = page.split("```python\n")[1].split("```")[0], {}
    monkeypatch.chdir(tmp_path)
    exec(program, bot)
    assert program.count("\n") <= 30
    replies = [bot["on_message"]("cy", message) for message in chat(40)]
    assert len(set(replies[3:])) == 37
    bot["on_message"]("cy", "!forget me")
    assert Corpus.from_files("bot.quilt").sentences() == ["My little dog sat on the kitchen floor again."]
