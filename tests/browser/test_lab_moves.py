"""Moving about the lab loses nothing: words in links, words just typed, and the reader's place."""

import pytest
from browser.driving import accessibility_faults, address
from browser.lab_driving import figures, open_lab, own_text, press, settled, tab, table
from playwright.sync_api import expect

SENTENCE = "My secret harpoon was the whale that the old man saw in the sea by the ship."
BOXES = [("trace", "A sentence", "Trace"), ("score", "A text", "Score")]


def pasted(app, view="trace", label="A sentence", button="Trace"):
    page = open_lab(app, view, n=2, orders=1)
    page.get_by_label(label).fill(SENTENCE)
    return press(page, button, view)


def opened_afresh(app, url):
    """As in another tab, where an address comes with no entry of the history."""
    app("#view=lab")
    return app("#" + url.partition("#")[2])


@pytest.mark.parametrize(("view", "label", "button"), BOXES)
def test_an_address_says_that_its_words_were_withheld_and_a_link_can_have_them(app, view, label, button):
    page = pasted(app, view, label, button)
    shown, url = figures(page), page.url
    page.get_by_role("button", name="Copy a link with the words").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert "secret" in link and "secret" not in page.url
    assert page.locator(".withheld").count() == 0

    expect(opened_afresh(app, url).locator(".withheld")).to_contain_text("came without its words")
    page.get_by_label(label).fill("the whale")
    assert press(page, button, view).locator(".withheld").count() == 0

    settled(opened_afresh(app, link), view)
    assert (page.get_by_label(label).input_value(), figures(page)) == (SENTENCE, shown)
    assert page.locator(".withheld").count() == 0


def test_a_word_of_ones_own_text_in_a_new_tab_says_that_it_was_withheld(app):
    page = open_lab(app, "counts", corpus=own_text(app, "zebra naps\nokapi naps"), n=1)
    assert "withheld" not in address(page)
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="zebra").click(modifiers=["ControlOrMeta"])
    expect(opening.value.locator(".withheld")).to_be_visible()
    assert "zebra" not in opening.value.url
    opening.value.close()


def test_a_reload_keeps_the_words_and_the_chosen_one(app):
    page = pasted(app)
    page.locator("[data-word='1']").click()
    page.reload()
    expect(settled(page, "trace").locator(".picked")).to_have_text("secret")
    assert page.locator(".withheld").count() == 0


@pytest.mark.parametrize(
    ("view", "label", "typed", "button", "key"),
    [
        ("orders", "Start words", "Ahab", "Write others", "start"),
        ("orders", "Orders", "2,7", "Write others", "orders"),
        ("sparseness", "Orders", "3", "Another sample", "orders"),
        ("structure", "Orders", "3", "Another sample", "orders"),
    ],
)
def test_a_button_takes_what_was_just_typed(app, view, label, typed, button, key):
    page = open_lab(app, view, orders="2", count=10, seed=1)
    page.get_by_role("textbox", name=label).fill(typed)
    press(page, button, view)
    assert address(page)[key] == typed and address(page)["seed"] != "1"


def test_the_dice_go_on_from_what_was_just_typed_and_start_again_clears_it(app):
    page = open_lab(app, "next")
    box = page.get_by_label("So far")
    box.fill("never sent")
    expect(press(page, "Start again", "next").get_by_label("So far")).to_have_value("")
    box.fill("of moby")
    press(page, "Roll the dice", "next")
    expect(page.locator(".sentence")).to_contain_text("of moby dick")


def test_the_slider_a_picked_word_and_undo_take_what_was_just_typed(app):
    page = open_lab(app, "next")
    page.get_by_label("So far").fill("the white")
    page.get_by_label("Temperature").fill("0.5")
    expect(settled(page, "next").locator(".finding")).to_contain_text("the white")
    assert address(page)["temperature"] == "0.5"
    for n, button, sentence in [("2", "whale", "the white whale"), ("4", "Undo", "the white")]:
        page.get_by_label("Order, n").fill(n)
        expect(press(page, button, "next").get_by_label("So far")).to_have_value(sentence)
        assert address(page)["n"] == n


def test_a_typed_start_of_the_sentence_outlasts_a_roll(app):
    page = press(open_lab(app, "next", text="<s> I", n=4), "Roll the dice", "next")
    expect(page.get_by_label("This is how the sentence starts")).to_be_checked()


def test_on_a_phone_the_tabs_are_behind_one_button(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(site.url + "#view=find")
    expect(page.get_by_role("button", name="Find", exact=True)).to_be_in_viewport()
    for title, view in [("Concordance", "find"), ("Counts", "counts"), ("Concordance", "find")]:
        expect(tab(page, title)).to_be_hidden()
        page.get_by_role("button", name="Pages").click()
        expect(tab(page, "Export")).to_be_in_viewport()
        assert accessibility_faults(page) == []
        tab(page, title).click()
        settled(page, view)


@pytest.mark.parametrize(
    ("second", "verdict"),
    [("Some years", "though not all as whole"), ("Some zebra years.", "lacks some of their steps")],
)
def test_trace_tells_a_sentence_cut_short_from_an_impossible_one(app, second, verdict):
    page = open_lab(app, "trace", text=f"Call me Ishmael. {second}", n=2)
    expect(page.get_by_text("These are 2 sentences")).to_contain_text(verdict)


def test_write_another_does_not_fix_the_order_that_was_only_on_show(app):
    page = open_lab(app, "trace")
    page.get_by_label("A sentence").fill("never sent")
    press(page, "Write another", "trace")
    assert "n" not in address(page)
    expect(page.get_by_label("A sentence")).to_have_value(page.locator(".sentence").text_content())


@pytest.mark.parametrize("beyond", [[], ["Texts"]], ids=["kept", "worked out anew"])
def test_back_returns_to_the_place_and_the_chosen_word(app, beyond):
    page = pasted(app)
    page.locator("[data-word='5']").click()
    link = table(settled(page, "trace"), "Steps").get_by_role("link", name="ship.", exact=True)
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > 500
    link.click()
    assert settled(page, "find").evaluate("scrollY") == 0
    for title in beyond:
        page.get_by_role("link", name=title, exact=True).click()
    page.evaluate("steps => history.go(-steps)", 1 + len(beyond))
    expect(settled(page, "trace").locator(".picked")).to_have_text("whale")
    page.wait_for_function("place => Math.abs(scrollY - place) < 2", arg=place)


def test_back_finds_the_tree_as_it_was_left(app):
    page = open_lab(app, "next", text="the white")
    page.get_by_text("How it branches").click()
    second = page.locator("wq-branches").first.locator("> ul > li").nth(1)
    second.get_by_role("button").click()
    second.locator("li").get_by_role("link").first.click()
    settled(page, "find").go_back()
    expect(second.get_by_role("button").first).to_have_attribute("aria-expanded", "true")


@pytest.mark.parametrize(("view", "label", "title"), BOXES)
def test_a_tab_keeps_its_pasted_sentence(app, view, label, title):
    page = pasted(app, view, label, title)
    tab(page, title).click()
    expect(page.get_by_label(label)).to_have_value(SENTENCE)
    tab(page, "Concordance").click()
    tab(settled(page, "find"), title).click()
    expect(settled(page, view).get_by_label(label)).to_have_value(SENTENCE)
