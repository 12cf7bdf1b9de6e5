"""Asking for a certain kind of sentence."""

import re

from browser.driving import accessibility_faults, address, generate, live
from playwright.sync_api import expect


def test_include_a_word(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_label("Include a word").fill("harpoon")
    page.keyboard.press("Enter")
    assert "harpoon" in live(page).lower()
    assert "harpoon" in generate(page).lower()
    assert address(page)["contains"] == "harpoon"


def test_a_misspelt_word_is_mended_with_one_click(app):
    page = app("#corpus=moby-dick&seed=1&contains=harpoom")
    page.get_by_role("button", name="Use “harpoon”").click()
    assert "harpoon" in live(page).lower()
    expect(page.get_by_label("Include a word")).to_have_value("harpoon")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_failure_names_the_controls_and_leaves_the_visitors_words_alone(app):
    page = app("#corpus=moby-dick&seed=1&contains=smartphone")
    expect(page.get_by_role("alert")).to_contain_text("which “Include a word” asks for")
    app("#corpus=moby-dick&seed=1&n=3&start=the&contains=end&avoid=end")
    expect(page.get_by_role("alert")).to_contain_text("meets “Avoid”='end'")
    expect(page.get_by_role("alert")).to_contain_text("together with “Include a word” and “Start with”:")


def test_a_kind_of_token_is_chosen_in_plain_words(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_text("More options").click()
    page.get_by_label("Read as").select_option(label="Plain words")
    assert address(page)["tokens"] == "folded"
    assert live(page).islower()
    page.get_by_text("More options").click()


def test_an_impossible_demand_is_relaxed_with_one_click(app):
    page = app("#corpus=moby-dick&seed=1&n=100")
    page.get_by_role("alert").get_by_role("button", name="Try n =").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".hem")).to_contain_text(f"At n = {address(page)['n']},")


def test_folded_options_apply_together_and_reset(app):
    page = app("#corpus=moby-dick&seed=2")
    page.get_by_text("More options").click()
    page.get_by_label("Start with").fill("the whale")
    page.get_by_label("Most words").fill("12")
    sentence = generate(page)
    assert sentence.lower().lstrip('“"').startswith("the whale")
    assert len(sentence.split()) <= 12
    page.get_by_role("button", name="Reset these options").click()
    assert set(address(page)) == {"corpus", "seed"}
    expect(page.get_by_label("Start with")).to_have_value("")


def test_a_wrong_value_in_the_address_is_explained_and_can_be_dropped(app):
    page = app("#corpus=moby-dick&seed=3&max_words=many")
    expect(page.get_by_role("alert")).to_contain_text("“Most words” cannot be 'many'")
    page.get_by_role("button", name="Drop “Most words”").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "max_words" not in address(page)


def test_keep_up_to_a_word_and_go_on_differently(app):
    page = app("#corpus=moby-dick&n=3&start=it+was+the&seed=4")
    before = live(page)
    page.locator(".word").nth(2).click()
    for _ in range(2):
        page.get_by_role("button", name="Keep up to").click()
        expect(page.locator("[data-sentence]")).not_to_have_text(before)
        after = live(page)
        assert re.findall(r"\w+", after)[:3] == re.findall(r"\w+", before)[:3]
        before = after
    generate(page)
    assert "keep" not in address(page)


def test_a_batch_is_copied_and_downloaded(app):
    page = app("#corpus=moby-dick&seed=5&contains=sea")
    page.get_by_text("Many at once").click()
    page.get_by_label("How many").fill("30")
    page.get_by_role("button", name="Write them").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    text = download.value.path().read_text("utf-8")
    assert len(set(text.splitlines())) == 30
    assert all("sea" in line.lower() for line in text.splitlines())
    page.get_by_role("button", name="Copy all").click()
    assert page.evaluate("navigator.clipboard.readText()") == text
