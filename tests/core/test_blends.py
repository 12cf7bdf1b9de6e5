"""Each text of a blend gets its share, whatever its size and whatever is asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import corpus_of, count, fewest_patches, sentence_lists

from wordquilt import Corpus, Model, WordquiltError
from wordquilt.analysis import trace
from wordquilt.generating.seams.bolts import Bolt


@pytest.fixture(scope="module")
def both(shared):
    """A post of 1,400 words, and a novel."""
    return Corpus.from_files(shared / "samples/posts/Stability.md", shared / "texts/pg1661.txt")


def test_a_short_text_is_treated_at_its_own_size(both):
    batch = Model(both).sentences(200, seed=1, weights=[1, 1])
    opening_in_it = [one for one in batch if one.patches[0].source == 0]
    assert 80 <= len(opening_in_it) <= 120 and batch.note == ""
    assert all(one.sewn for one in batch)
    assert len({tuple(one.tokens[:4]) for one in opening_in_it}) >= 30


@pytest.mark.parametrize("n", [2, 3, "auto"])
@pytest.mark.parametrize("steering", [{"contains": "time"}, {"start": "The"}, {"end": "it"}], ids=str)
def test_weights_hold_with_a_phrase(shared, n, steering):
    corpus = Corpus.from_files(shared / "samples/posts", shared / "texts/pg1661.txt")
    batch = Model(corpus, n).sentences(150, seed=1, weights=[4, 1], **steering)
    assert sum(one.patches[0].source == 0 for one in batch) / 150 == pytest.approx(0.8, abs=0.12)


def test_a_text_that_lacks_the_start_leaves_it_to_the_other(both):
    batch = Model(both).sentences(20, seed=1, weights=[1, 1], start="Holmes")
    assert all(one.sewn and one.tokens[0].strip("\"'").startswith("Holmes") for one in batch)
    assert batch.note.startswith(f"{both.texts[0].name} has too few")


@given(sentence_lists("abc"), sentence_lists("abc"), st.sampled_from([2, 3, "auto"]), st.booleans())
def test_a_patch_never_credits_a_text_of_weight_0(unused, used, n, steered):
    corpus = Corpus.blend(corpus_of(unused), corpus_of(used))
    steering = {"contains": used[0][0]} if steered else {}
    sentence = Model(corpus, n).sentence(seed=1, weights=[0, 1], allow_copies=True, max_words=12, **steering)
    assert all(
        patch.source == 1 and count(used, sentence.tokens[patch.start : patch.end])
        for patch in sentence.patches
    )
    assert len(sentence.patches) == fewest_patches(used, sentence.tokens, sentence.n)
    assert trace(corpus, sentence=sentence.tokens, n=sentence.n, weights=[0, 1]).patches == sentence.patches


def test_kept_words_that_both_texts_open_with_keep_the_shares(both):
    batch = Model(both).sentences(60, seed=1, weights=[9, 1], keep=["The"])
    assert sum(one.patches[0].source == 0 for one in batch) >= 48


def test_an_impossible_request_is_not_put_to_every_text(monkeypatch):
    corpus = Corpus.blend(*[Corpus.from_text("The red fox ran home.\nA red hen ran away.")] * 12)
    asked, opening_in = [], Model._opening_in

    def counted(self, text, *rest):
        asked.append(text)
        yield from opening_in(self, text, *rest)

    monkeypatch.setattr(Model, "_opening_in", counted)
    with pytest.raises(WordquiltError, match="max_words"):
        Model(corpus).sentence(seed=1, weights=[1] * 12, max_words=2)
    assert len(asked) == 3


@pytest.mark.parametrize("steering", [{}, {"start": "The"}], ids=str)
def test_ten_times_the_documents_are_not_ten_times_the_cutting(shared, monkeypatch, steering):
    sentences, cut, made = Corpus.from_files(shared / "texts/pg1342.txt").sentences(), [], Bolt.__init__
    monkeypatch.setattr(Bolt, "__init__", lambda self, cloths: cut.append(1) or made(self, cloths))
    counts = []
    for files in (100, 1000):
        parts = [Corpus.from_text(" ".join(sentences[5 * at : 5 * at + 5])) for at in range(files)]
        for seed in range(10):  # one batch cuts from 20 to 200 bolts, by the luck of its hosts
            Model(Corpus.blend(*parts)).sentences(5, seed=seed, weights=[1] * files, **steering)
        counts.append(len(cut))
        cut.clear()
    assert counts[1] < 3 * counts[0]
