"""A link carries its sentence."""

import re
from urllib.parse import quote, unquote_plus

import pytest
from browser import made_texts as made
from browser.driving import address, generate, live, paste, write_from_it
from playwright.sync_api import expect


def share(page):
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    "settings",
    [
        "moby-dick&contains=whale",
        "female-names",
        "udhr-ar&n=2",
        "moby-dick&start=I+love+the+sea",
        "moby-dick&n=3&start=My+smartphone+and+the",
        "moby-dick,sotu-obama",
        "moby-dick,sotu-obama&n=3",
        "moby-dick&about=Is+it+a+fish%3F",
    ],
)
def test_a_link_opens_the_same_sentence_whatever_its_seed_now_gives(app, site, settings):
    page = app(f"#corpus={settings}&seed=21")
    sentence, passages = live(page), page.locator(".passage").all_inner_texts()
    before, link = address(page), share(page)
    generate(page)
    app(link.removeprefix(site.url).replace("seed=21", "seed=22"))
    expect(page.locator("[data-sentence=live]")).to_have_text(sentence)
    assert page.locator(".passage").all_inner_texts() == passages
    expect(page.get_by_role("alert")).to_have_count(0)
    generate(page)
    assert address(page) | {"seed": "21"} == before


def test_words_that_the_text_could_not_have_made_are_marked(app):
    words = "Call me <img src=x onerror=alert(1)> today."
    page = app(f"#corpus=moby-dick&order=3&sentence={quote(words)}")
    expect(page.get_by_role("alert")).to_contain_text("could not have made")
    expect(page.locator("[data-sentence]")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("main img")).to_have_count(0)


def test_a_link_from_ones_own_text_holds_the_sentence_and_nothing_more(page, new_page, site):
    page.goto(site.url)
    paste(page, made.prose())
    write_from_it(page, title="Diary")
    page.get_by_text("More options").click()
    page.get_by_label("Avoid").fill("ferryman")
    sentence = generate(page)
    link = share(page)
    assert "sentence" not in address(page)
    rest = unquote_plus(link.partition("#")[2]).replace(sentence, "")
    assert re.fullmatch(r"corpus=own_\w{12}&seed=\d+&order=\d+&sewn=true&sentence=", rest)

    stranger = new_page()
    stranger.goto(link)
    expect(stranger.get_by_role("alert")).to_contain_text("not in this browser")
    expect(stranger.locator("[data-sentence=link]")).to_have_text(sentence)
    stranger.get_by_role("button", name="Open another text").click()
    expect(stranger.locator("footer")).to_contain_text("Moby-Dick")


def test_a_paragraph_is_shared_whole(app, site):
    page = app("#corpus=moby-dick&paragraph=true&start=I+love+the+sea&seed=5")
    paragraph, passages = live(page), page.locator(".passage").all_inner_texts()
    link = share(page)
    generate(page)
    app(link.removeprefix(site.url).replace("seed=5", "seed=6"))
    expect(page.locator("[data-sentence=live]")).to_have_text(paragraph)
    assert page.locator(".passage").all_inner_texts() == passages
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_given_opening_is_said_to_be_one_and_excuses_nothing_after_it(app):
    opened = "#corpus=moby-dick&order=3&start=I+love+the+sea&sentence=I+love+the+sea+"
    page = app(opened + "and+the")
    expect(page.locator(".hem")).to_contain_text("A given opening")
    app(opened + "and+my+smartphone.")
    expect(page.get_by_role("alert")).to_contain_text("could not have made")


def test_ones_own_sentence_with_a_given_opening_opens_again(app, site):
    page = app("#corpus=moby-dick&seed=1")
    paste(page, made.prose())
    write_from_it(page)
    page.get_by_text("More options").click()
    page.get_by_label("Start with").fill("I love the heron")
    generate(page)
    page.locator(".word").nth(3).click()
    page.get_by_role("button", name="Keep up to").click()
    sentence, link = live(page), share(page)
    page.get_by_role("button", name="Save").click()
    for reopen in (lambda: page.get_by_role("link", name=sentence).click(), lambda: page.goto(link)):
        app("#view=texts")
        reopen()
        assert live(page) == sentence
        expect(page.get_by_role("alert")).to_have_count(0)
