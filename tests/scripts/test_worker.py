"""The Python side of the worker, in CPython."""

import json

import pytest

from wordquilt import Corpus, worker

TEXT = "The red fox ran home.\nA red hen ran away."


@pytest.fixture
def runner(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    return worker.Runner(limit=1000)


def outcomes(runner, **request):
    runner.begin(1, json.dumps(request), [])
    steps = [json.loads(runner.advance(1))]
    while "progress" in steps[-1]:
        steps.append(json.loads(runner.advance(1)))
    runner.drop(1)
    return steps


def test_a_job_reports_progress_and_then_replies(runner):
    first, *_, last = outcomes(runner, op="load", corpus="a", text=TEXT)
    assert set(first["progress"]) == {"stage", "done", "total"}
    assert last["reply"]["sentences"] == 2


def test_a_dropped_load_leaves_nothing(runner):
    runner.begin(2, json.dumps({"op": "load", "corpus": "a", "text": TEXT}), [])
    assert "progress" in json.loads(runner.advance(2))
    runner.drop(2)
    assert outcomes(runner, op="generate", corpus="a")[-1]["error"]["demand"] == "corpus"


def test_a_pack_comes_as_bytes_beside_the_json(runner, tmp_path):
    outcomes(runner, op="load", corpus="a", text=TEXT)
    assert outcomes(runner, op="pack", corpus="a")[-1] == {"data": True}
    (tmp_path / "a.quilt").write_bytes(runner.take_data())
    assert Corpus.from_files(tmp_path / "a.quilt").sentences() == TEXT.splitlines()
