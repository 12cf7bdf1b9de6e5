"""The address parser, fuzzed: whatever an address holds, only Wordquilt's own errors come out."""

import json
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordquilt import Corpus, WordquiltError, api
from wordquilt.jobs import finish

DECLARED = [option for option in api.declarations()["generate"] if option["name"] != "count"]
CORPUS = Corpus.from_text("The red fox ran home.\nA red hen ran away.")

keys = st.sampled_from([option["name"] for option in DECLARED] + ["__proto__", "constructor", "corpus", ""])
odd = [
    "%",
    "%E0%A4",
    "%ED%A0%80",
    '["',
    '["a",1,null]',
    '["\\ud800"]',
    "1e99",
    "-1",
    "0",
    ".",
    "1,,2",
    "NaN",
    "red",
]
values = st.sampled_from(odd) | st.text().map(quote) | st.integers().map(str) | st.floats().map(str)
hashes = st.text() | st.lists(st.tuples(keys, values).map("=".join), max_size=4).map("&".join)


@pytest.fixture(scope="module")
def probe():
    command = ["node", Path(__file__).with_name("address-probe.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def ask(**question):
            print(json.dumps({"declared": DECLARED} | question), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


def test_an_address_becomes_typed_options(probe):
    reply = probe(hash="#corpus=a,b&n=3&weights=1,2.5&allow_copies=true&contains=12&keep=The+red&x=1")
    assert reply["options"] == {
        "n": 3,
        "weights": [1, 2.5],
        "allow_copies": True,
        "contains": "12",
        "keep": ["The", "red"],
    }


@settings(max_examples=1000)
@given(hashes)
def test_any_address_survives_being_rewritten_and_gives_a_sentence_or_our_error(probe, fragment):
    reply = probe(hash=f"#{fragment}")
    assert reply["again"] == reply["state"]
    try:
        assert len(finish(api.answer(CORPUS, "generate", reply["options"]))["sentences"]) == 1
    except WordquiltError as error:
        assert str(error)


@given(st.lists(st.text() | st.sampled_from([" ", '["a"]', ",", "."]), min_size=1))
def test_any_tokens_come_back_from_a_link(probe, tokens):
    assert probe(values={"keep": tokens})["options"] == {"keep": tokens}


def test_only_settings_may_stand_in_the_address_of_ones_own_text(probe):
    declared = [option for options in api.declarations().values() for option in options]
    names = {option["name"] for option in declared} | {"undeclared"}
    for words in ("secret", "my secret", "7 secrets", '["secret"]'):
        assert probe(values=dict.fromkeys(names, words), declared=declared)["settings"] == []
    numbers = dict.fromkeys(
        ["text", "about", "acrostic", "contains", "keep", "keep_lines", "sentence"], "1234"
    )
    assert probe(values=numbers, declared=declared)["settings"] == []
    settings = {"n": "auto", "orders": "2-5,9", "tokens": "letters", "k": "1e-3", "mix": "true", "step": "3"}
    assert probe(values=settings, declared=declared)["settings"] == list(settings)
