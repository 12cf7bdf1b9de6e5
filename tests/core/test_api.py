"""The door that the worker uses, and the direction of imports behind it."""

import ast
import json
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import A

import wordquilt
from wordquilt import Corpus, Model, WordquiltError, api
from wordquilt.jobs import finish

LAYERS = [
    "reading",
    "corpus",
    "english spelling",
    "generating verse",
    "analysis",
    "api",
    "cli worker __main__",
]
FARM = "\n".join(
    f"{who} red {animal} {did} to the {place}."
    for who, animal, did, place in zip(
        ["The", "A", "The"] * 4,
        ["fox", "hen"] * 6,
        ["ran", "went", "came"] * 4,
        ["barn", "wood", "gate", "pond"] * 3,
        strict=True,
    )
)
USUAL = {"count": 1, "text": "red hen", "acrostic": "at"}
VALUES = st.one_of(
    st.sampled_from(
        [
            "red",
            "The red",
            "ran away",
            "auto",
            "letters",
            "az",
            "2-3",
            "",
            " ",
            "\0",
            "\ud800",
            "?!",
            ["red"],
            [""],
            [1],
        ]
    ),
    st.integers(-1, 5),
    st.booleans(),
    st.floats(),
    st.text(max_size=4),
)


def fitting(declared):
    """Values of the kinds that an option takes."""
    least = declared["least"] or 0
    kinds = {
        "int": st.integers(int(least), int(least) + 4),
        "float": st.floats(least, least + 1),
        "bool": st.booleans(),
        "str": st.sampled_from(["red", "The red", "ran to", "2-3"]),
    }
    lists = [st.lists(kinds[declared["item"]], max_size=2)] if declared["item"] else []
    return st.one_of(
        *map(st.just, declared["choices"]), *(kinds[one] for one in declared["types"] if one in kinds), *lists
    )


def test_a_session_loads_blends_and_forgets():
    session = api.Session()

    def ask(files=(), **request):
        return finish(session.handle(request, files))

    assert ask(op="load", corpus="a", text=A)["sentences"] == 2
    assert ask([("b.txt", b"My red cat sat.")], op="load", corpus="b")["texts"] == ["b.txt"]
    assert ask(op="blend", corpus="both", parts=["a", "b"])["words"] == 14
    (sentence,) = ask(op="generate", corpus="both", start="the", end="sat", passages=True)["sentences"]
    assert [(patch["source"], patch["passage"]["match"]) for patch in sentence["patches"]] == [
        (0, "The red"),
        (1, "red cat sat."),
    ]
    ask(op="forget", corpus="a")
    with pytest.raises(WordquiltError, match="not loaded") as caught:
        ask(op="generate", corpus="a")
    assert api.error_reply(caught.value)["error"]["demand"] == "corpus"


def test_a_title_reaches_the_patches():
    session = api.Session()
    for files, pasted in (([], {"text": A}), ([("a.quilt", Corpus.from_text(A).to_bytes())], {})):
        loading = {"op": "load", "corpus": "a", "title": "Farm", **pasted}
        assert finish(session.handle(loading, files))["title"] == "Farm"
        (sentence,) = finish(session.handle({"op": "generate", "corpus": "a"}))["sentences"]
        assert {patch["title"] for patch in sentence["patches"]} == {"Farm"}


def test_a_pack_of_a_blend_keeps_its_kind_of_token():
    session = api.Session()
    finish(session.handle({"op": "load", "corpus": "a", "text": A}))
    finish(session.handle({"op": "blend", "corpus": "b", "parts": ["a", "a"], "tokens": "letters"}))
    assert (
        Corpus.from_bytes(finish(session.handle({"op": "pack", "corpus": "b"}))["data"]).tokens == "letters"
    )


def test_a_job_that_is_dropped_leaves_the_session_as_it_was():
    session = api.Session()
    finish(session.handle({"op": "load", "corpus": "a", "text": A}))
    for request in ({"op": "load", "corpus": "a", "text": "Other words."}, {"op": "ngrams", "corpus": "a"}):
        job = session.handle(request)
        next(job)
        job.close()
    assert finish(session.handle({"op": "ngrams", "corpus": "a"}))["total"] == 8


@pytest.mark.parametrize("op", sorted(set(api.declarations()) - {"load", "blend", "pack"}))
def test_any_request_gives_json_or_our_error(op):
    declared = {one["name"]: fitting(one) for one in api.declarations()[op]}
    usual = {name: value for name, value in USUAL.items() if name in declared}
    corpora = [Corpus.from_text(FARM, split=split) for split in ("auto", "none")]
    outcomes = Counter()

    @settings(max_examples=80)
    @given(
        st.sampled_from(corpora),
        st.sets(st.sampled_from(sorted(declared)), max_size=2),
        st.booleans(),
        st.data(),
    )
    def ask(corpus, names, is_wild, data):
        values = {name: data.draw(VALUES if is_wild else declared[name]) for name in sorted(names)}
        try:
            assert json.dumps(finish(api.answer(corpus, op, usual | values)), allow_nan=False)
            outcomes["answered"] += 1
        except WordquiltError as error:
            assert json.dumps(api.error_reply(error))
            outcomes["refused"] += 1

    ask()
    assert outcomes["answered"] >= 10 and outcomes["refused"] >= 3, outcomes


def test_imports_run_one_way():
    root = Path(wordquilt.__file__).parent
    level = {name: number for number, names in enumerate(LAYERS) for name in names.split()}
    for path in set(root.rglob("*.py")) - {root / "__init__.py"}:
        own = level.get(path.relative_to(root).parts[0].removesuffix(".py"), -1)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("wordquilt"):
                for imported in node.names:
                    assert level.get(f"{node.module}.{imported.name}".split(".")[1], -1) <= own, path


def test_verse_is_built_from_the_model_s_parts_and_never_from_the_model():
    for path in (Path(wordquilt.__file__).parent / "verse").glob("*.py"):
        imports = [
            node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)
        ]
        assert "Model" not in {one.name for node in imports for one in node.names}, path


def test_generating_from_a_pack_imports_only_the_standard_library(tmp_path):
    Corpus.from_text(A).save(tmp_path / "a.quilt")
    code = "from wordquilt.cli import main; main(['generate', 'a.quilt', '--json'])"
    environment = {"PYTHONPATH": str(Path(wordquilt.__file__).parent.parent)}
    assert b"red" in subprocess.check_output(
        [sys.executable, "-S", "-c", code], cwd=tmp_path, env=environment
    )


def test_an_error_comes_back_whole_from_another_process():
    for fail in (lambda: Corpus.from_text(" "), lambda: Model(Corpus.from_text(A), 2).sentence(start="rad")):
        with pytest.raises(WordquiltError) as caught:
            fail()
        error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_an_error_carries_the_names_of_options_as_data():
    with pytest.raises(WordquiltError) as caught:
        Model(Corpus.from_text(A), 3).sentence(contains="max_words")
    assert caught.value.worded(lambda named: named.option.upper()).count("max_words") == 1
    assert "which CONTAINS asks" in caught.value.worded(lambda named: named.option.upper())
    with pytest.raises(WordquiltError, match="try n=2") as caught:
        Model(Corpus.from_text(A), 5).sentence()
    assert {"option": "n", "value": 2} in api.error_reply(caught.value)["error"]["parts"]


def test_likely_slips_are_named():
    with pytest.raises(WordquiltError, match=r"use Corpus\.from_text"):
        Corpus(A)
    with pytest.raises(WordquiltError, match="min_words is 9, above max_words of 5"):
        Model(Corpus.from_text(A)).sentence(min_words=9, max_words=5)
