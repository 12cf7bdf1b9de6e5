"""Nobody waits for Python: a widget's samples, and how Python takes over from them."""

import json
import re
import threading

import pytest
from browser.hosting import Host
from browser.posting import pressed, shown_by
from browser.writings import written
from playwright.sync_api import expect

BOOK = '<word-quilt corpus="moby-dick"></word-quilt>'
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


@pytest.fixture
def slow(site_folder):
    """The site, with all of Python held back until `slow.arrive()`."""
    with Host(site_folder) as site:
        held = site.faults["/runtime/"] = threading.Event()
        site.arrive = held.set
        yield site
        held.set()


@pytest.fixture
def deck(site_folder, manifest):
    """The text of each of Moby-Dick's samples."""
    replies = json.loads((site_folder / manifest["shelf"][0]["samples"]["path"]).read_text("utf-8"))
    return [reply["sentences"][0]["text"] for reply in replies]


def test_each_press_shows_a_new_sample_until_python_takes_over_unnoticed(post, slow, deck):
    page = post(BOOK, site=slow)
    widget = page.locator("word-quilt")
    opening = shown_by(widget)
    assert not [path for path in slow.requests if "/packs/" in path]
    texts, origins = zip(*pressed(widget, 30), strict=True)
    assert set(origins) == {"sample"} and len({opening, *texts}) == 31 and set(texts) < set(deck)
    expect(widget.locator(".progress")).to_have_count(0)
    widget.locator(".word").first.click()
    expect(widget.locator("[aria-expanded=true] mark")).not_to_be_empty()

    slow.arrive()
    expect(widget.locator("[data-sentence=live]")).to_have_text(texts[-1])
    expect(widget.locator("[aria-expanded=true]")).to_be_visible()
    later = dict(pressed(widget, 5))
    assert set(later.values()) == {"live"} and len({opening, *texts, *later}) == 36


def test_python_is_not_asked_for_until_the_samples_are_in(post, slow):
    held = slow.faults["/packs/"] = threading.Event()
    widget = post(BOOK, site=slow).locator("word-quilt")
    assert [origin for _, origin in pressed(widget, 2)] == ["sample", "sample"]
    widget.get_by_role("button", name="Generate").click()
    expect(widget.locator(".progress")).to_be_visible()
    assert not [path for path in slow.requests if re.search("release|/assets/|/runtime/", path)]
    held.set()
    expect(widget.locator(".progress")).to_have_count(0)


def test_under_save_data_python_waits_until_the_samples_run_out(post, site_folder, deck):
    with Host(site_folder) as site:
        page = post(BOOK, site=site, before=SAVE_DATA)
        widget = page.locator("word-quilt")
        assert {origin for _, origin in pressed(widget, len(deck) - 2)} == {"sample"}
        page.wait_for_load_state("networkidle")
        assert not [path for path in site.requests if re.search("release|/runtime/", path)]
        _, (text, origin) = pressed(widget, 2)
        assert origin == "live" and text not in deck


def test_a_sample_never_contradicts_the_attributes(post, slow, deck):
    def words(text):
        return re.findall(r"[\w’'-]+", text.lower())

    rules = {
        'avoid="the, whale"': lambda text: not {"the", "whale"} & set(words(text)),
        'contains="The"': lambda text: "the" in words(text),
        f'start="{deck[9].split()[0]}"': lambda text: words(text)[0] == words(deck[9])[0],
        f'end="{deck[9].split()[-1]}"': lambda text: words(text)[-1] == words(deck[9])[-1],
        'max-words="14"': lambda text: len(words(text)) <= 14,
        'min-words="15" n="3"': lambda text: len(text.split()) >= 15,
        'max-chars="80"': lambda text: len(text) <= 80,
    }
    unmet = ['contains="harpooneers quoin"', 'tokens="letters"', 'max-run="4"', 'max-words="few"', "mix"]
    rules |= dict.fromkeys([*unmet, 'form="haiku"', 'about="telephones"', 'weights="0"'], lambda _: False)
    page = post("".join(f'<word-quilt corpus="moby-dick" {one}></word-quilt>' for one in rules), site=slow)
    for widget, (attributes, allows) in zip(page.locator("word-quilt").all(), rules.items(), strict=True):
        shown_by(widget)
        texts = widget.evaluate(
            """async ({ shadowRoot: root }) => {
                const texts = new Set();
                const end = performance.now() + 60_000;
                while (!root.querySelector(".progress")?.textContent.includes("Python")) {
                    if (performance.now() > end) throw new Error(root.textContent);
                    for (const one of root.querySelectorAll("[data-sentence]")) texts.add(one.textContent);
                    root.querySelector(".primary").click();
                    await new Promise((next) => setTimeout(next));
                }
                return [...texts];
            }"""
        )
        assert all(map(allows, texts)) and bool(texts) == any(map(allows, deck)), attributes


def test_a_sample_drawn_in_another_manner_says_so_and_gives_way(post, slow, deck):
    widget = post(BOOK, site=slow).locator("word-quilt")
    ((text, _),) = pressed(widget)
    widget.evaluate("(it, word) => it.setAttribute('avoid', word)", max(text.split(), key=len))
    assert shown_by(widget) != text
    widget.evaluate("(it) => { it.removeAttribute('avoid'); it.setAttribute('n', 2) }")
    expect(widget.locator(".hint")).to_contain_text("A general sample")
    slow.arrive()
    assert written(widget) not in deck


def test_a_folders_samples_stand_for_the_settings_that_made_them(post, blog):
    card = {"samples": [{"pieces": ["An ", "otter."], "patches": []}]}
    steerings = {"otter": {"contains": "otter"}, "slurs": {"allow_slurs": "true"}, "poem": {"form": "haiku"}}
    (blog.folder / "unstated.json").write_text(json.dumps(card))
    for name, steering in steerings.items():
        (blog.folder / f"{name}.json").write_text(json.dumps(card | {"steering": steering}))
    cases = {
        'samples="otter.json" contains="otter"': "An otter.",
        'samples="otter.json" contains="heron"': None,
        'samples="unstated.json" max-run="3"': "An otter.",
        'samples="slurs.json"': None,
        'samples="poem.json"': None,
        'samples="poem.json" form="haiku"': "An otter.",
    }
    page = post("".join(f'<word-quilt src="text.quilt" {case}></word-quilt>' for case in cases))
    assert list(map(shown_by, page.locator("word-quilt").all())) == list(cases.values())


def test_a_ready_pair_has_mixed_samples(post, slow, manifest):
    pair = manifest["shelf"][0]["pairs"][0]["id"]
    widget = post(f'<word-quilt corpus="{pair}" mix></word-quilt>', site=slow).locator("word-quilt")
    for _ in range(6):
        ((text, origin),) = pressed(widget)
        assert origin == "sample"
        assert widget.locator(".word.patch-0").count() and widget.locator(".patch-1, .seam-1").count()
    slow.arrive()
    expect(widget.locator("[data-sentence=live]")).to_have_text(text)


def test_the_samples_go_on_when_python_cannot_come(post, site_folder):
    with Host(site_folder) as site:
        site.faults = {"writer-": 503}
        widget = post(BOOK, site=site).locator("word-quilt")
        pressed(widget)
        expect(widget.get_by_role("alert")).to_contain_text("Could not load")
        assert len(dict(pressed(widget, 5))) == 5
