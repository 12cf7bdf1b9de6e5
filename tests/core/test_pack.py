"""The .quilt file."""

import zipfile
import zlib
from contextlib import suppress
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from oracles import A, corpus_of, sentence_lists

from wordquilt import Corpus, Model, WordquiltError, api
from wordquilt.analysis import ngrams
from wordquilt.corpus import CorpusOptions, Given, pack
from wordquilt.corpus.sections import sections_of, stored
from wordquilt.jobs import finish


def fields(corpus):
    return [
        asdict(one) | {"offsets": list(one.offsets), "lines": list(one.lines)} for one in corpus.documents
    ]


@given(
    sentence_lists(["a", "é", "今", "😀", '"b']),
    st.sampled_from(["words", "letters"]),
    st.sampled_from(["lines", "none"]),
    st.booleans(),
)
def test_round_trip(sentences, tokens, split, lean):
    corpus = corpus_of(sentences, tokens=tokens, split=split)
    opened = Corpus.from_bytes(corpus.to_bytes(lean=lean))
    assert (fields(opened), opened.texts, opened.tokens, opened.split) == (
        fields(corpus),
        corpus.texts,
        tokens,
        split,
    )
    one, other = (Model(each, 2).sentence(seed=1, allow_copies=True) for each in (corpus, opened))
    assert (one, one.patches) == (other, other.patches)


def test_a_lean_pack_is_indexed_with_progress_and_writes_the_same(shared):
    corpus = Corpus.from_files(shared / "texts" / "pg11.txt")
    batch = Model(corpus).sentences(20, seed=1)
    whole, lean = corpus.to_bytes(), corpus.to_bytes(lean=True)
    assert len(lean) < 0.6 * len(whole)
    stages = []
    opened = finish(Corpus.loading([Given("a.quilt", lean)], CorpusOptions()), stages.append)
    assert {progress.stage for progress in stages} == {"Indexing"}
    assert opened.to_bytes() == whole
    assert Model(opened).sentences(20, seed=1) == batch


def test_tags_are_kept():
    corpus = Corpus.from_text("I/PRP want/VBP to/TO run/VB ./.\nWe/PRP go/VBP to/IN town/NN ./.\n")
    assert Corpus.from_bytes(corpus.to_bytes()).tags == corpus.tags


def test_another_index_is_built_from_the_text(monkeypatch):
    data = Corpus.from_text(A).to_bytes()
    assert ngrams(Corpus.from_bytes(data), n=1, tokens="letters").rows[0].ngram == [" "]
    assert ngrams(Corpus.from_bytes(data, split="none"), n=2).total == 9
    monkeypatch.setattr(pack, "INDEX_FORMAT", 2)
    assert finish(pack.unpacked(data, "a.quilt", 1000))[1] is None
    assert Model(Corpus.from_bytes(data), 2).sentence(seed=1) == Model(Corpus.from_text(A), 2).sentence(
        seed=1
    )


def test_a_pack_of_format_1_opens(request):
    corpus = Corpus.from_files(request.path.parent / "packs" / "format-1.quilt")
    assert corpus.sentences() == A.split("\n")
    patches = Model(corpus, 2).sentence(start="the red hen", end="away").patches
    assert [(patch.document, patch.line) for patch in patches] == [("a.txt", 1), ("a.txt", 2)]


def test_a_pack_holds_no_path_and_nothing_that_was_removed(tmp_path):
    folder = tmp_path / "secret-home"
    folder.mkdir()
    (folder / "notes.md").write_text(
        "---\nauthor: somebody\n---\n@somebody look https://example.org/hidden nice sky\nto me@example.org"
    )
    with zipfile.ZipFile(tmp_path / "notes.zip", "w") as archive:
        archive.write(folder / "notes.md")
        archive.writestr(".DS_Store", "")
    data = Corpus.from_files(folder / "notes.md", folder, tmp_path / "notes.zip").to_bytes()
    held = b"".join(sections_of(memoryview(data)[16:], "notes", 10_000))
    assert b"nice\nsky" in held
    assert not any(word in held for word in (b"secret-home", b"somebody", b"example"))


@pytest.mark.parametrize("book", ["pg1342.txt", "pg11.txt", "pg76.txt"])
def test_a_novel_is_at_most_twice_its_text(shared, book):
    corpus = Corpus.from_files(shared / "texts" / book)
    assert len(corpus.to_bytes()) <= 2 * len(corpus.documents[0].text)
    assert Corpus.from_bytes(corpus.to_bytes()).sentences() == corpus.sentences()


def test_every_cut_and_every_changed_byte_is_noticed():
    data = Corpus.from_text(A).to_bytes()
    for at in range(len(data)):
        for damaged in (data[: at + 1][:-1] or b"x", data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]):
            with pytest.raises(WordquiltError, match=r"a\.quilt is a (damaged|pack of format)"):
                Corpus.from_bytes(damaged, name="a.quilt")


@settings(max_examples=400)
@given(st.data())
def test_a_forged_pack_gives_only_our_errors(data):
    whole = Corpus.from_text(A).to_bytes(lean=data.draw(st.booleans()))
    sections = list(sections_of(memoryview(whole)[16:], "a", 10_000))
    which = data.draw(st.integers(0, len(sections) - 1))
    at = data.draw(st.integers(0, len(sections[which])))
    sections[which] = (
        sections[which][:at]
        + data.draw(st.binary(max_size=2))
        + sections[which][at + data.draw(st.integers(0, 2)) :]
    )
    body = b"".join(map(stored, sections))
    with suppress(WordquiltError):
        corpus = Corpus.from_bytes(whole[:12] + zlib.crc32(body).to_bytes(4, "little") + body)
        assert finish(api.answer(corpus, "generate", {"n": 2, "seed": 1, "count": 3, "passages": True}))[
            "sentences"
        ]


@pytest.mark.parametrize(
    "tokens", ["words", "folded"]
)  # the text is spelt from the code, or stored beside it
def test_a_token_beyond_the_vocabulary_is_refused(tokens):
    whole = Corpus.from_text(A, tokens=tokens).to_bytes()
    sections = list(sections_of(memoryview(whole)[16:], "a", 10_000))
    sections[2] = sections[2][:2] + b"\x70" + sections[2][3:]
    body = b"".join(map(stored, sections))
    with pytest.raises(WordquiltError, match="damaged"):
        Corpus.from_bytes(whole[:12] + zlib.crc32(body).to_bytes(4, "little") + body)


def test_a_deeply_nested_header_is_refused_before_it_is_parsed(monkeypatch):
    whole = Corpus.from_text(A).to_bytes()
    body = stored(b"[" * 100_000)
    monkeypatch.setattr("json.loads", pytest.fail)
    with pytest.raises(WordquiltError, match="damaged"):
        Corpus.from_bytes(whole[:12] + zlib.crc32(body).to_bytes(4, "little") + body)


def test_a_pack_over_the_limit_is_refused():
    data = corpus_of([["word"] * 1000]).to_bytes()
    with pytest.raises(WordquiltError, match="limit"):
        finish(api.Session(limit=4000).handle({"op": "load"}, [("big.quilt", data)]))


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "a.quilt"
    path.write_bytes(b"old")

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.replace", full)
    with pytest.raises(WordquiltError, match="No space left"):
        Corpus.from_text(A).save(path)
    assert [(one.name, one.read_bytes()) for one in tmp_path.iterdir()] == [("a.quilt", b"old")]


@given(st.integers(0, 99))
def test_text_that_is_spelt_from_the_index_is_the_text(seed):
    random = Random(seed)
    lines = [" ".join(random.choices(["a", "whale,", "é"], k=random.randint(1, 9))) for _ in range(400)]
    parts = [Corpus.from_text("\n".join(lines[:count]), split="lines") for count in (1, 400, 150)]
    corpus = Corpus.from_bytes(Corpus.blend(*parts).to_bytes())
    for document, count in zip(corpus.documents, (1, 400, 150), strict=True):
        text = "\n".join(lines[:count])
        assert document.text == text


@given(sentence_lists(["a", "東京", "b,", "é"], longest=4, most=4), st.sampled_from(["lines", "none"]))
@example([["東京", "a"], ["a"]], "none")
def test_indexing_never_changes_the_text(sentences, split):
    text = "\n".join(f"It {' '.join(words)}." for words in sentences)
    corpus = finish(Corpus.loading([Given("a", text)], CorpusOptions(split=split)))
    as_read = corpus.sentences()
    assert Corpus.from_bytes(corpus.to_bytes()).sentences() == corpus.sentences() == as_read


def test_a_new_title_makes_several_texts_one():
    corpus = Corpus.blend(Corpus.from_text(A, name="a"), Corpus.from_text(A, name="b"))
    corpus.retitle("Fables")
    assert (corpus.title, len(corpus.texts), len(corpus.documents)) == ("Fables", 1, 2)


def test_a_new_title_reaches_patches_and_packs_with_no_new_index():
    corpus = Corpus.from_text(A)
    model, suffixes = Model(corpus, 2), corpus.index().suffixes
    corpus.retitle("Fables")
    assert model.sentence(seed=1).patches[0].title == Corpus.from_bytes(corpus.to_bytes()).title == "Fables"
    assert corpus.index().suffixes is suffixes
