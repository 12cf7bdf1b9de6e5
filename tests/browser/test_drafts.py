"""Nothing that a visitor gives is lost, and nothing of one text leaks into the next."""

import pytest
from browser import made_texts as made
from browser.driving import generate, live, overflows, paste, preview, write_from_it
from browser.writings import open_tab
from playwright.sync_api import expect

FRENCH = made.prose(parts=made.FRENCH)


@pytest.fixture
def reading(app):
    """An English paste that has been read, and given a title and a reading option."""
    page = app("#corpus=moby-dick&seed=1")
    paste(page, made.prose())
    preview(page)
    page.get_by_text("Reading options").click()
    page.get_by_label("Read as").select_option(label="Plain words")
    preview(page).get_by_label("Title").fill("First")
    return page


def assert_only_french(page):
    page.get_by_label("Paste a text").fill(FRENCH)
    page.get_by_role("button", name="Read pasted text").click()
    expect(preview(page)).to_contain_text("25 sentences, 1 document")
    expect(page.get_by_label("Title")).to_have_value("Pasted text")
    expect(page.get_by_label("Read as")).to_have_value("")
    assert set(write_from_it(page).split()) <= made.words_of(made.FRENCH)


def test_a_second_paste_in_the_box_is_saved_with_the_first(reading):
    reading.get_by_label("Paste a text").fill(FRENCH)
    expect(preview(reading)).to_contain_text("What is in the box above will be added")
    write_from_it(reading)
    for word in ("heron", "fenêtre"):
        reading.get_by_label("Include a word").fill(word)
        assert word in generate(reading)
        expect(reading.locator(".place").first).to_contain_text("First · Pasted text")


def test_the_title_and_options_go_with_the_last_file(reading):
    reading.get_by_role("button", name="Remove").click()
    assert_only_french(reading)


def test_an_abandoned_text_stays_out_of_the_next(reading):
    reading.get_by_label("Paste a text").fill("Half a thought")
    open_tab(reading, "Write")
    reading.get_by_role("link", name="Use your own text").click()
    expect(reading.get_by_label("Paste a text")).to_have_value("")
    assert_only_french(reading)


def test_an_abandoned_text_can_be_taken_up_again(reading):
    reading.get_by_label("Paste a text").fill("Half a thought")
    open_tab(reading, "Write")
    reading.go_back()
    expect(reading.get_by_text("You left “First” unsaved.")).to_be_visible()
    reading.get_by_role("button", name="Go back to it").click()
    expect(preview(reading).get_by_label("Title")).to_have_value("First")
    expect(reading.get_by_label("Read as")).to_have_value("folded")
    expect(reading.get_by_label("Paste a text")).to_have_value("Half a thought")


def test_on_a_phone_the_report_comes_into_view_and_a_long_title_fits(new_page, site):
    page, title = new_page(viewport={"width": 360, "height": 560}), "W" * 200
    page.goto(site.url)
    paste(page, made.prose())
    expect(preview(page).get_by_role("button", name="Write from this text")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("25 sentences")).to_be_in_viewport(ratio=1)
    page.get_by_label("Title").fill(title)
    open_tab(page, "Write")
    page.go_back()
    expect(page.get_by_text("You left")).to_be_visible()
    assert not overflows(page)
    page.get_by_role("button", name="Go back to it").click()
    write_from_it(page)
    assert not overflows(page)
    page.get_by_label("Mix with", exact=True).select_option("moby-dick")
    live(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("img", name="A picture of")).to_be_in_viewport()
    assert not overflows(page)
    open_tab(page, "Texts")
    page.get_by_role("button", name="Rename").click()
    assert not overflows(page)
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Delete").first.click()
    assert not overflows(page)


def test_a_double_click_reads_a_paste_once_and_does_not_ask_for_another(app):
    page = app("#seed=1")
    page.get_by_role("link", name="Use your own text").click()
    box = page.get_by_label("Paste a text")
    box.fill(made.prose())
    page.get_by_role("button", name="Read pasted text").dblclick()
    preview(page)
    expect(page.get_by_role("list", name="Files").get_by_role("listitem")).to_have_count(1)
    expect(box).not_to_be_focused()
