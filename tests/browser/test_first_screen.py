"""A visitor opens the site, generates sentences and looks at where they came from."""

import json
import subprocess
import sys
import threading

import pytest
from browser.driving import accessibility_faults, address, generate, live, overflows
from browser.hosting import Host
from playwright.sync_api import expect


def test_a_sample_stands_until_the_same_sentence_is_made_live(page, site_folder):
    with Host(site_folder) as host:
        host.faults[".wasm"] = held = threading.Event()
        page.goto(host.url)
        sample = page.locator("[data-sentence=sample]")
        first = sample.text_content()
        expect(page.get_by_text("A sample, made in advance.")).to_be_visible()
        expect(page.get_by_role("progressbar", name="Downloading Python")).to_be_visible()
        page.get_by_role("button", name="Generate").click()
        expect(sample).not_to_have_text(first)
        page.evaluate("document.fonts.ready")
        second, box = sample.text_content(), sample.bounding_box()
        held.set()
        assert live(page) == second
        assert page.locator("[data-sentence]").bounding_box() == box
        assert not [path for path in host.requests if "/parts/" in path or "/on-demand/" in path]
        assert len([path for path in host.requests if ".wasm" in path]) == 1


SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


def presses(page, count):
    """The sample on show, and those of so many presses."""
    sample = page.locator("[data-sentence=sample]")
    seen = [sample.text_content()]
    for _ in range(count):
        page.get_by_role("button", name="Generate").press("Enter")
        expect(sample).not_to_have_text(seen[-1])
        seen.append(sample.text_content())
    return seen


@pytest.mark.parametrize("corpus", ["moby-dick", "moby-dick,sotu-obama"])
def test_thirty_presses_need_no_python_and_it_takes_over_without_a_repeat(page, site_folder, corpus):
    with Host(site_folder) as host:
        host.faults["runtime/"] = held = threading.Event()
        page.goto(f"{host.url}#corpus={corpus}")
        seen = presses(page, 30)
        page.go_back()
        expect(page.locator("[data-sentence=sample]")).to_have_text(seen[-2])
        held.set()
        assert live(page) == seen[-2]
        seen += [generate(page) for _ in range(3)]
        assert len(set(seen)) == 34


@pytest.mark.parametrize("need", ["a word", "no more samples"])
def test_under_save_data_python_waits_until_it_is_needed(page, site_folder, manifest, need):
    samples = json.loads((site_folder / manifest["shelf"][0]["samples"]["path"]).read_text("utf-8"))
    page.add_init_script(SAVE_DATA)
    with Host(site_folder) as host:
        page.goto(host.url)
        seen = presses(page, 3 if need == "a word" else len(samples) - 2)
        expect(page.get_by_role("progressbar")).to_have_count(0)
        assert not [path for path in host.requests if "runtime/" in path or path.endswith(".bin")]
        if need == "a word":
            page.get_by_label("Include a word").fill("harpoon")
        assert generate(page) not in seen


@pytest.mark.parametrize(("fragment", "flags"), [("n=3&seed=7", ["-n", "3"]), ("seed=7", [])])
def test_a_seed_gives_the_commands_sentence(app, site_folder, manifest, fragment, flags):
    pack = site_folder / manifest["shelf"][0]["pack"]["path"]
    command = [sys.executable, "-m", "wordquilt", "generate", pack, "--seed", "7", "--json", *flags]
    expected = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["sentences"][0]
    page = app(f"#corpus=moby-dick&{fragment}")
    expect(page.locator("[data-sentence=live]")).to_have_text(expected["text"])
    expect(page.locator(".passage")).to_have_count(len(expected["patches"]))


def test_choosing_a_patch_opens_its_passage(app):
    page = app("#corpus=moby-dick&n=3&seed=7")
    live(page)
    word = page.locator("[data-sentence] .word").first
    word.click()
    passage = page.locator(".passage[aria-expanded=true]")
    expect(passage.locator(".badge")).to_have_text("1")
    expect(passage.locator(".place")).to_contain_text("Chapter")
    expect(passage.locator(".place")).to_contain_text("line")
    expect(passage.locator("mark")).to_contain_text(word.text_content().strip("“” "))
    assert page.locator(".word.seam").count() >= 2


def test_on_a_phone_the_passage_comes_into_view(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(site.url + "#corpus=moby-dick&n=3&seed=7")
    live(page)
    page.locator("[data-sentence] .word").first.click()
    expect(page.locator(".passage[aria-expanded=true]")).to_be_in_viewport(ratio=0.9)


def test_the_keyboard_walks_the_words(app):
    page = app("#corpus=moby-dick&n=3&seed=8")
    live(page)
    page.locator("[data-sentence]").press("End")
    expect(page.locator(".passage").last).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(page.locator(".passage[aria-expanded=true]")).to_have_count(0)


def test_back_and_recent_return_to_a_sentence(app):
    page = app("#corpus=moby-dick&seed=11")
    first = live(page)
    second = generate(page)
    assert second != first
    assert address(page)["seed"] != "11"
    page.go_back()
    expect(page.locator("[data-sentence]")).to_have_text(first)
    page.get_by_role("link", name=second, exact=True).click()
    expect(page.locator("[data-sentence]")).to_have_text(second)


def test_copy_and_the_order(app):
    page = app("#corpus=moby-dick&seed=12")
    page.get_by_label("Order n").select_option("2")
    expect(page.get_by_text("each word follows from the one before it")).to_be_visible()
    assert address(page)["n"] == "2"
    page.get_by_role("button", name="Copy", exact=True).click()
    assert page.evaluate("navigator.clipboard.readText()") == live(page)


def test_a_sample_says_that_it_ignores_the_settings(page, site):
    page.goto(f"{site.url}#contains=smartphone")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_text("A sample, made without your settings.")).to_be_visible()


def test_every_corpus_on_the_shelf_writes_its_own_sample_live(app, site_folder, manifest):
    page = app("#corpus=moby-dick&seed=1")
    for entry in manifest["shelf"]:
        sample = json.loads((site_folder / entry["samples"]["path"]).read_text("utf-8"))[0]
        app(f"#corpus={entry['id']}&seed={sample['seed']}")
        expect(page.locator("[data-sentence=live]")).to_have_text(sample["sentences"][0]["text"])
        expect(page.locator("footer")).to_contain_text(entry["licence"])


def test_right_to_left_text_runs_from_the_right(app):
    page = app("#corpus=moby-dick&seed=1")
    page.get_by_role("combobox", name="Text").select_option("udhr-ar")
    expect(page.locator("[data-sentence=live][lang=ar]")).to_have_css("direction", "rtl")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_page_is_accessible_and_fits(new_page, site, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(site.url)
    live(page)
    generate(page)
    page.get_by_text("More options").click()
    page.locator(".word").first.click()
    assert accessibility_faults(page) == []
    assert not overflows(page)


def test_on_a_phone_the_name_and_the_tabs_share_one_row(new_page, site):
    page = new_page()
    page.add_init_script(SAVE_DATA)
    page.goto(site.url)
    links = page.get_by_role("banner").get_by_role("link")
    expect(links).to_have_count(6)
    page.evaluate("document.fonts.ready")
    for width in (360, 375, 390, 414, 430, 480, 561):
        page.set_viewport_size({"width": width, "height": 740})
        boxes = [link.bounding_box() for link in links.all()]
        assert max(box["y"] for box in boxes) < min(box["y"] + box["height"] for box in boxes), width


def test_the_menu_has_the_presidents_under_one_heading(app):
    page = app("#corpus=moby-dick&seed=1")
    menu = page.get_by_role("combobox", name="Text")
    presidents = menu.locator("optgroup[label='The State of the Union'] option")
    expect(presidents.first).to_have_text("Obama")
    menu.select_option("sotu-obama")
    expect(presidents.first).to_have_text("Obama’s State of the Union")
