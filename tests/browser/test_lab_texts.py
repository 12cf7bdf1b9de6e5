"""The lab on other texts (letters, other scripts, tiny, hostile, tagged), and what leaves the page."""

import json
import shlex

import pytest
from browser.driving import address, overflows
from browser.lab_driving import (
    FOR_ANY_TEXT,
    assert_usable,
    cells,
    column,
    downloaded,
    figures,
    open_lab,
    own_text,
    pick,
    press,
    saved,
    settled,
    table,
)
from playwright.sync_api import expect

from wordquilt import Corpus
from wordquilt.analysis import structure
from wordquilt.cli import main

HOSTILE = """say <img src=x onerror=alert(1)> now
say __proto__ =1+1 it's $HOME
say @(cmd) -2 a;=3 "é," constructor"""
TAGGED = "I/PRP want/VBP to/TO run/VB ./.\nWe/PRP go/VBP to/IN town/NN ./.\nBack/RB to/IN work/NN ./.\n"


def hrefs(page):
    """The page's address, and that of every link on it."""
    return " ".join(page.evaluate("[location.href, ...[...document.links].map(link => link.href)]"))


@pytest.mark.parametrize(
    ("corpus", "text"),
    [
        ("female-names", None),
        ("udhr-ar", None),
        (None, "a b\na c"),
        (None, "今天下雨。我们在家。今天我们在山上。"),
    ],
    ids=["letters", "right to left", "two lines", "Chinese"],
)
def test_every_view_opens_with_an_example(app, corpus, text):
    corpus = corpus or own_text(app, text)
    for view in FOR_ANY_TEXT:
        page = open_lab(app, view, corpus=corpus, count=20)
        assert page.locator(".failure").all_text_contents() == [], view
        assert page.locator(".answer :is(tbody tr, .example)").count(), view
        assert page.locator(".commands").text_content().startswith("wordquilt "), view
        assert not any(word in page.locator(".lab").text_content() for word in ("NaN", "undefined", "∞")), (
            view
        )
        assert not overflows(page), view


def test_a_space_is_a_letter_like_any_other(app):
    page = open_lab(app, "next", corpus=own_text(app, "ab cd\nab ce"), tokens="letters", text="ab")
    pick(page, "␣")
    assert [row[0] for row in cells(page, "Next letters")] == ["c"]
    table(page, "Next letters").get_by_role("link").click()
    assert settled(page, "find").locator("mark").all_text_contents() == ["b c", "b c"]


def test_smoothing_keeps_the_score_of_a_two_line_text_finite(app):
    page = open_lab(app, "score", corpus=own_text(app, "a b\na c"), n=2, smoothing="mle", text="a b")
    assert figures(page)["Perplexity"] == "1.26"
    page.get_by_label("A text").fill("a z")
    assert figures(press(page, "Score", "score"))["Perplexity"] == "∞"
    for smoothing in ("add-k", "kneser-ney"):
        page.get_by_label("Smoothing").select_option(smoothing)
        shown = figures(settled(page, "score"))
        assert (shown["Vocabulary"], shown["Unseen words"]) == ("5", "1")
        assert 1 < float(shown["Perplexity"]) < 10


def test_structure(app):
    expect(open_lab(app, "structure").locator(".lab")).to_contain_text("from the generator’s tagger")
    sample = {"orders": "2-3", "count": 60, "seed": 2}
    page = open_lab(app, "structure", corpus=own_text(app, TAGGED), **sample)
    expected = structure(Corpus.from_text(TAGGED), **sample).rows
    rows = downloaded(page, "Verbs a sentence")
    assert column(rows, "No verb") == [row.no_verb for row in expected]
    assert column(rows, "Several") == [row.several_verbs for row in expected]
    assert [row["Real sentences"] for row in downloaded(page, "Tag patterns") if row["Real sentences"]] == [
        " ".join(pattern.tags) for pattern in expected[0].patterns
    ]
    assert_usable(page)
    page.get_by_label("Sentences and patterns for").select_option("3")
    expect(page.locator(".tagged .tag")).to_have_text(
        [tag for row in expected[3:] for tag in row.examples[0].tags]
    )


def test_hostile_words_stay_text(app):
    corpus = own_text(app, HOSTILE)
    phrase = "say <img src=x onerror=alert(1)> __proto__ =1+1"
    for view in FOR_ANY_TEXT:
        page = open_lab(app, view, corpus=corpus, tokens="words", text=phrase, n=2, count=20)
        assert page.locator("main img, .failure").count() == 0, view
        if view in ("trace", "find", "next", "score"):
            assert phrase in page.locator(".commands").text_content(), view
    open_lab(app, "counts", corpus=corpus, tokens="words", n=1)
    page.get_by_role("link", name="__proto__").click()
    assert settled(page, "find").locator("mark").all_text_contents() == ["__proto__"]


def test_a_download_has_no_formula(app):
    page = open_lab(app, "counts", corpus=own_text(app, HOSTILE), tokens="words", n=1)
    words = {row["1-gram"] for row in downloaded(page, "Commonest 1-grams")}
    assert {"'=1+1", "'@(cmd)", "'-2", "a;'=3", '"é,"', "<img", "__proto__"} <= words
    assert not any(word.startswith(tuple("=+-@")) for word in words)


def test_the_words_of_ones_own_text_never_enter_an_address(app):
    corpus = own_text(app, "zebra quokka naps\nzebra okapi naps")
    for view in FOR_ANY_TEXT:
        assert "zebra" not in hrefs(open_lab(app, view, corpus=corpus, count=20)), view
    page = pick(open_lab(app, "next", corpus=corpus), "zebra")
    assert "zebra" not in hrefs(page)
    table(page, "Next words").get_by_role("link").first.click()
    assert "zebra" in settled(page, "find").locator("mark").text_content()
    assert "zebra" not in hrefs(page)
    page.go_back()
    assert settled(page, "next").locator(".sentence").text_content() == "zebra"


def test_pasted_words_never_enter_an_address_even_through_links(app):
    page = open_lab(app, "trace", n=2)
    page.get_by_label("A sentence").fill("my secret harpoon")
    press(page, "Trace", "trace")
    assert "secret" not in hrefs(page)
    table(page, "Steps").get_by_role("link", name="secret").click()
    assert settled(page, "find").locator("mark").first.text_content() == "secret"
    assert "secret" not in hrefs(page)
    page.get_by_role("link", name="What comes next?").click()
    settled(page, "next").locator(".pick").first.click()
    assert settled(page, "next").locator(".sentence").text_content().startswith("secret")
    page.get_by_label("So far").fill("a secret")
    assert "secret" not in hrefs(press(page, "Look up", "next"))
    assert "pasted" not in address(page)


@pytest.mark.parametrize(
    ("view", "state", "title", "heading", "key"),
    [
        (
            "trace",
            {"sentence": "say __proto__ =1+1 it's $HOME", "n": 2},
            "Steps",
            "Probability",
            "probability",
        ),
        ("counts", {"n": 1, "contains": "-2", "tokens": "words"}, "Commonest 1-grams", "Count", "count"),
        ("find", {"sentence": '["y"," "]', "tokens": "letters"}, "Places", "Line", "line"),
        ("next", {"text": "say", "opening": "true"}, "Next words", "Probability", "probability"),
        ("sparseness", {"count": 30, "orders": "1,2"}, "Sparseness by order", "Exact copies", "copies"),
        (
            "score",
            {"text": "it's new", "smoothing": "add-k", "k": 0.5},
            "Probabilities",
            "Probability",
            "probability",
        ),
    ],
    ids=["trace", "counts", "find", "next", "sparseness", "score"],
)
def test_the_twins_give_the_same_figures(
    app, tmp_path, monkeypatch, capsys, view, state, title, heading, key
):
    page = open_lab(app, view, corpus=own_text(app, HOSTILE), **state)
    shown = column(downloaded(page, title), heading)
    name, pack = saved(page, ".quilt")
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(pack)

    command = shlex.split(page.locator(".commands").text_content().split("\n")[0])
    assert not main([*command[1:], "--json"])
    assert [row[key] for row in json.loads(capsys.readouterr().out)["rows"]] == shown != []

    imports, _, call, *_ = page.locator(".python").text_content().split("\n")
    names = {}
    exec(f"{imports}\nresult = {call}", names)
    assert [getattr(row, key) for row in names["result"].rows] == shown
