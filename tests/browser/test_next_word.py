"""Next word: its table, backing off, temperature, and sentences written by hand or by the dice."""

import re

import pytest
from browser.driving import address
from browser.lab_driving import (
    assert_usable,
    bundled,
    cells,
    column,
    downloaded,
    open_lab,
    own_text,
    pick,
    press,
    settled,
    table,
)
from playwright.sync_api import expect

from wordquilt.analysis import next_words

ONE_WAY = "one two three four five six seven eight"


@pytest.fixture(scope="module")
def moby(site_folder, manifest):
    return bundled(site_folder, manifest, "moby-dick")


def test_next_word(app, moby):
    page = open_lab(app, "next", text="over the white")
    expected = next_words(moby, text="over the white", n=3, depth=5)
    rows = downloaded(page, "Next words")
    assert [row["Next word"] or None for row in rows] == [row.token for row in expected.rows]
    assert column(rows, "Probability") == [row.probability for row in expected.rows]
    assert page.locator("wq-branches").count() == 0
    page.get_by_text("How it branches").click()
    expect(table(page, "Branching by depth")).to_be_visible()
    assert [int(row[1]) for row in cells(page, "Branching by depth")] == [
        one.branches for one in expected.levels
    ]

    second = page.locator("wq-branches").first.locator("> ul > li").nth(1)
    second.get_by_role("button").click()
    twigs = next_words(moby, text=f"the white {expected.rows[1].token}", top=4).rows
    expect(second.locator("li > .twig .tokens")).to_have_text([one.token or "end" for one in twigs])
    assert_usable(page)


def test_writing_a_sentence_by_hand(app, moby):
    page = open_lab(app, "next")
    pick(page, "the")
    opening = next_words(moby, text="the", opening=True)
    expect(page.locator(".finding")).to_contain_text(f"{opening.count} places")
    page.get_by_role("button", name="Roll the dice").click()
    expect(page.locator(".quilt")).to_contain_text("The dice gave")
    first, rolled = [*address(page)["sentence"].split(), None][:2]
    assert first == "the" and rolled in [row.token for row in opening.rows]
    assert press(settled(page, "next"), "Undo", "next").locator(".sentence").text_content() == "the"

    open_lab(app, "next", text="call me ishmael")
    pick(page, "end")
    expect(page.get_by_role("link", name="Trace it")).to_be_focused()
    expect(page.locator(".quilt")).to_contain_text("The sentence is finished")
    settled(page, "next").get_by_role("link", name="Trace it").click()
    expect(settled(page, "trace").locator(".lab")).to_contain_text("This is a whole sentence of the text")


@pytest.mark.parametrize(
    ("text", "dropped", "left"),
    [
        ("zeppelin whale", "zeppelin", "whale"),
        ("purple whale", "purple", "whale"),
        ("my iphone", "my iphone", ""),
    ],
    ids=["an unknown word", "an unknown pair", "nothing known"],
)
def test_an_unknown_context_backs_off_and_says_so(app, moby, text, dropped, left):
    page = open_lab(app, "next", text=text)
    expect(page.locator(".backoff del")).to_have_text(dropped)
    expected = next_words(moby, text=left or "a", n=2 if left else 1, top=10).rows
    assert [row[0] for row in cells(page, "Next words")] == [row.token or "end" for row in expected]
    assert_usable(page)
    assert open_lab(app, "next", text="the white").locator(".backoff").count() == 0


def test_temperature_moves_the_bars_and_leaves_the_counts(app):
    page = open_lab(app, "next", corpus=own_text(app, "go left\n" * 3 + "go right"), text="go")
    assert cells(page, "Next words") == [["left", "75%", "3"], ["right", "25%", "1"]]
    page.get_by_label("Temperature").fill("0.5")
    assert cells(settled(page, "next"), "Next words") == [
        ["left", "90%, from 75%", "3"],
        ["right", "10%, from 25%", "1"],
    ]
    track, bar, mark = (page.locator(name).first.bounding_box() for name in (".track", ".bar", ".mark"))
    shares = [bar["width"] / track["width"], (mark["x"] - track["x"]) / track["width"]]
    assert shares == pytest.approx([0.9, 0.75], abs=0.02)
    assert address(page)["temperature"] == "0.5"


def test_play_writes_word_by_word_can_be_paused_and_is_one_step_back(app):
    page = open_lab(app, "next", corpus=own_text(app, ONE_WAY))
    sentence = page.locator(".sentence")
    page.get_by_role("button", name="Play").click()
    expect(sentence).to_have_text(re.compile("^one( two)?( three)?$"))
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Play")).to_be_focused()
    paused = settled(page, "next").locator(".sentence").text_content()
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".quilt")).to_contain_text("The sentence is finished")
    expect(sentence).to_have_text(ONE_WAY)
    page.go_back()
    expect(sentence).to_have_text(paused)


def test_with_reduced_motion_play_shows_only_the_whole_sentence(app):
    page = open_lab(app, "next", corpus=own_text(app, ONE_WAY))
    page.locator(".sentence").evaluate(
        """it => new MutationObserver(() => (self.shown ??= new Set()).add(it.textContent))
            .observe(it, {subtree: true, characterData: true, childList: true})"""
    )
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".sentence")).to_have_text(ONE_WAY)
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate("[...self.shown].filter(Boolean)") == [ONE_WAY]
