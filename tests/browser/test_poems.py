"""The Poems view."""

import json

import pytest
from browser.driving import accessibility_faults, address, live, overflows, paste, write_from_it
from browser.hosting import Host
from browser.writings import clear_http_cache, wait_until_kept
from playwright.sync_api import expect
from prosody import faults

from wordquilt import Corpus, Model

FRENCH = """Le chat dort sur la table, et le chien court dans le jardin. Il fait beau dans le village.
Tous les enfants jouent sur la place. Le matin, le chien dort sous la table."""


def poem(page, form):
    """Wait until one is on show and nothing is running, and return its lines."""
    expect(page.locator(f"[data-poem={form}]")).to_be_visible()
    expect(page.locator(".poem-bar .progress")).to_have_count(0)
    return page.locator(".verses .sentence").all_text_contents()


def generate(page, form):
    page.get_by_role("button", name="Generate").click()
    return poem(page, form)


@pytest.mark.parametrize("form", ["haiku", "sonnet"])
def test_a_seed_gives_the_same_poem_as_in_cpython(app, site_folder, manifest, form):
    (entry,) = (entry for entry in manifest["shelf"] if entry["id"] == "moby-dick")
    corpus = Corpus.from_bytes((site_folder / entry["pack"]["path"]).read_bytes(), name="moby-dick.quilt")
    lines = poem(app(f"#view=poem&form={form}&seed=7"), form)
    assert "\n".join(lines) == Model(corpus, ahead=False).poem(form=form, seed=7).text
    assert faults(form, "\n".join(lines)) == []


def test_keeping_a_line_by_keyboard_and_going_back(app):
    page = app("#view=poem&form=limerick&seed=1")
    first = poem(page, "limerick")
    page.get_by_label("Keep line 2").press("Space")
    page.get_by_placeholder("Word or question").fill("harpoon")
    page.keyboard.press("Enter")
    second = poem(page, "limerick")
    assert second[1] == first[1] and second != first and "harpoon" in " ".join(second)
    expect(page.get_by_label("Keep line 2")).to_be_checked()
    expect(page.get_by_label("Keep line 1")).not_to_be_checked()
    page.go_back()
    expect(page.locator(".verses .sentence")).to_have_text(first)

    page.locator(".verses .sentence").first.press("ArrowRight")
    expect(page.locator(".verses .passage mark")).to_contain_text(first[0].split()[1])
    page.get_by_label("Keep line 2").check()
    page.get_by_label("Haiku").check()
    assert len(poem(page, "haiku")) == 3 and "keep_lines" not in address(page)


def test_copy_and_a_link_that_carries_the_poem(app):
    page = app("#view=poem&form=acrostic")
    page.get_by_label("Word to spell").fill("at sea")
    lines = generate(page, "acrostic")
    assert "".join(line[0] for line in lines) == "ATSEA"
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").split("\n") == [*lines[:2], "", *lines[2:]]

    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("img", name="A picture of")).to_be_visible()
    link = page.get_by_label("The link").input_value()
    assert "seed" not in link and generate(page, "acrostic") != lines
    page.goto(link)
    expect(page.locator(".verses .sentence")).to_have_text(lines)
    expect(page.locator(".verses :checked")).to_have_count(0)


def test_an_edited_link_is_flagged_and_a_grafted_word_is_not(app):
    page = app("#view=poem&form=couplet&contains=chowder&seed=1")
    lines = poem(page, "couplet")
    page.get_by_label("Keep line 1").check()
    page.get_by_label("Keep line 2").check()
    page.get_by_placeholder("Word or question").fill("")
    assert generate(page, "couplet") == lines and address(page)["grafts"] == "chowder"
    page.get_by_role("button", name="Share").click()
    link = page.get_by_label("The link").input_value()
    assert "recent" not in link
    page.goto(link)
    assert poem(page, "couplet") == lines
    expect(page.get_by_role("alert")).to_have_count(0)

    page.goto(link.replace("lines=%5B%22", "lines=%5B%22Whale+the+of+"))
    expect(page.get_by_role("alert")).to_contain_text("could not have made line 1. The link was edited")
    expect(page.get_by_role("button", name="Share")).to_have_count(0)


def test_generate_remembers_the_last_poems(app):
    page = app("#view=poem&seed=1")
    lines = poem(page, "haiku") + generate(page, "haiku")
    last = generate(page, "haiku")
    assert set(json.loads(address(page)["recent"])) == set(lines) and not set(last) & set(lines)


def test_cancel_and_a_phone_in_the_dark(app):
    page = app("#view=poem&form=sonnet&seed=2")
    lines = poem(page, "sonnet")
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_role("button", name="Generate")).to_be_in_viewport()
    assert not overflows(page) and accessibility_faults(page) == []
    page.evaluate("""async () => {
        document.querySelector(".poem-bar .primary").click();
        while (!document.querySelector(".poem-bar .progress")) await new Promise(requestAnimationFrame);
        document.querySelector(".poem-bar .progress button").click();
    }""")
    assert poem(page, "sonnet") == lines
    assert generate(page, "sonnet") != lines
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(color_scheme="light")


def test_own_text_in_another_language(app):
    page = app()
    paste(page, FRENCH)
    write_from_it(page)
    page.get_by_role("link", name="Poems", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("needs English")
    page.get_by_role("alert").get_by_role("button").click()
    page.get_by_label("Word to spell").fill("lit")
    assert "".join(line[0] for line in generate(page, "acrostic")) == "LIT"
    page.get_by_label("Keep line 1").check()
    generate(page, "acrostic")
    assert set(address(page)) == {"view", "corpus", "form", "seed", "withheld"}


def test_the_dictionary_comes_only_for_verse_and_is_kept_offline(new_page, site_folder):
    page = new_page(service_workers="allow")
    with Host(site_folder) as host:
        page.goto(host.url)
        live(page)
        wait_until_kept(page, "moby-dick")
        assert not any("verse" in path for path in host.requests)
        page.get_by_role("link", name="Poems", exact=True).click()
        lines = poem(page, "haiku")
        assert any("verse" in path for path in host.requests)
    clear_http_cache(page)
    page.reload()
    assert poem(page, "haiku") == lines


def test_a_poem_goes_when_its_text_is_deleted_in_another_tab(page, site):
    page.goto(site.url)
    paste(page, FRENCH)
    write_from_it(page)
    page.goto(page.url.split("#")[0] + f"#view=poem&acrostic=lit&corpus={address(page)['corpus']}")
    poem(page, "acrostic")
    other = page.context.new_page()
    other.goto(site.url + "#view=texts")
    other.get_by_role("button", name="Delete").click()
    other.get_by_role("button", name="Yes, delete").click()
    expect(page.get_by_role("alert")).to_contain_text("not in this browser")
    expect(page.locator(".verses, .passage")).to_have_count(0)
