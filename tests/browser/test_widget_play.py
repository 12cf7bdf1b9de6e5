"""What a reader can do in a widget, and what it reads and shows in an awkward post."""

import json
import threading

import pytest
from browser.driving import accessibility_faults, overflows
from browser.posting import pressed, shown_by
from browser.writings import prose, written
from playwright.sync_api import expect

PLACES = """({ shadowRoot: root }) => [".quilt", ".primary", "input"].map((part) =>
    JSON.stringify(root.querySelector(part).getBoundingClientRect()))"""
SPILLING = """({ shadowRoot: root }) => {
    const card = root.querySelector(".quilt").getBoundingClientRect();
    return [...root.querySelectorAll(".asking > *, .foot > :not(.unseen), .foot button")].filter((part) => {
        const { left, right, bottom, width, height } = part.getBoundingClientRect();
        return width && (left < card.left || right > card.right || bottom > card.bottom || height > 48);
    }).map((part) => part.outerHTML);
}"""


@pytest.mark.parametrize("width", [216, 700])
def test_a_reader_plays_by_keyboard_and_nothing_moves(post, width):
    page = post(
        '<h1>A post</h1><word-quilt corpus="moby-dick"></word-quilt>',
        before="addEventListener('keydown', ({ key }) => { if (key === 'Q') window.shortcut = true })",
        viewport={"width": width, "height": 600},
    )
    widget, press = page.locator("word-quilt"), page.keyboard.press
    sentence = widget.locator("[data-sentence]")
    shown_by(widget)
    places = widget.evaluate(PLACES)

    def check():
        assert widget.evaluate(PLACES) == places and widget.evaluate(SPILLING) == [] and not overflows(page)

    for key in ["Tab"] * 3:
        press(key)
    page.keyboard.type("Where is Queequeg?")
    press("Enter")
    check()
    expect(widget.locator("[data-sentence=live]")).to_contain_text("Queequeg")
    assert page.evaluate("window.shortcut") is None
    widget.get_by_role("textbox").clear()
    press("Tab")
    press("Enter")
    expect(widget.locator(".hint")).to_have_text("Copied")
    before = sentence.text_content()
    assert page.evaluate("navigator.clipboard.readText()") == before

    sentence.focus()
    press("ArrowRight")
    check()
    for part in (".picked", "[aria-expanded=true] .place"):
        expect(widget.locator(part)).to_be_in_viewport(ratio=0.9)
    assert accessibility_faults(page) == []
    keep = widget.get_by_role("button", name="Go on differently from here")
    keep.focus()
    press("Enter")
    expect(sentence).not_to_have_text(before)
    expect(keep).to_be_focused()
    assert sentence.text_content().split()[0].strip('“"') == before.split()[0].strip('“"')
    check()


def test_the_blogger_chooses_the_controls(post):
    choices = {"none": (0, 0, 0), "copy": (0, 1, 0), "about, keep": (1, 0, 1), "about copy keep": (1, 1, 1)}
    page = post("".join(f'<word-quilt corpus="moby-dick" controls="{one}"></word-quilt>' for one in choices))
    for widget, counts in zip(page.locator("word-quilt").all(), choices.values(), strict=True):
        widget.locator(".word").first.click()
        buttons = (
            widget.get_by_role("button", name=name, exact=name == "Copy") for name in ("Copy", "Go on")
        )
        assert tuple(one.count() for one in (widget.get_by_role("textbox"), *buttons)) == counts


def test_a_poem_has_its_lines_and_their_passages(post):
    widget = post('<word-quilt corpus="moby-dick" form="haiku"></word-quilt>').locator("word-quilt")
    lines = written(widget).split("\n")
    assert len(lines) == 3
    widget.locator(".word").last.click()
    last = lines[-1].split()[-1].strip(".,;:!?”—")
    expect(widget.locator("[aria-expanded=true] mark")).to_contain_text(last, ignore_case=True)


def test_no_poem_is_shown_twice_while_there_are_others(post, blog):
    (blog.folder / "text.txt").write_text(prose("otter"))
    widget = post('<word-quilt src="text.txt" acrostic="t"></word-quilt>').locator("word-quilt")
    poems = [widget.evaluate("(it) => it.generate()")["text"] for _ in range(12)]
    assert len(set(poems)) == len(poems)


def test_a_reader_is_told_what_the_text_cannot_do_and_keeps_the_sentence(post, blog):
    words = ["Herons ", "fly ", "south."]
    sample = {"pieces": words, "tokens": [word.strip() for word in words], "patches": []}
    (blog.folder / "card.json").write_text(json.dumps({"samples": [sample]}))
    (blog.folder / "text.txt").write_text(prose("otter"))
    widget = post('<word-quilt samples="card.json" src="text.txt"></word-quilt>').locator("word-quilt")
    widget.get_by_text("fly").click()
    widget.get_by_role("button", name="Go on differently from here").click()
    expect(widget.locator(".foot .hint")).to_contain_text("No other way on")
    expect(widget.locator("[data-sentence]")).to_have_text("Herons fly south.")

    for topic, notes in {"telephones": 1, "otter": 0}.items():
        widget.get_by_role("textbox").fill(topic)
        pressed(widget)
        assert widget.get_by_text("no word for that topic").count() == notes


def test_only_what_is_seen_of_the_post_is_learnt(post, blog):
    (blog.folder / "theme.css").write_text(
        """.a { display: none } .b { visibility: hidden } .c { position: absolute; left: -9999px }
        .d { height: 0; overflow: hidden } .e { opacity: 0 } .f { font-size: 0 } .hidden { color: teal }
        .g { text-indent: -9999px; white-space: nowrap } .h { position: fixed; left: -999px; width: 200px }
        .i { position: absolute; clip: rect(0 0 0 0) } .j { clip-path: inset(50%) } .k { transform: scale(0) }
        .l { position: relative; left: -9999px } .m { position: absolute; top: -9999px }"""
    )
    secrets = "".join(f'<p class="{name}">{prose("SECRET")}</p>' for name in "abcdefghijklm")
    secrets += "".join(f"<{tag}>{prose('SECRET')}</{tag}>" for tag in ("video", "iframe", "noscript"))
    block = '<div class="elementor-widget"><div class="elementor-widget-container"><p {}>{}</p></div></div>'
    blocks = block.format("", prose("otter")) + block.format('class="hidden"', prose("heron"))
    blocks += f"<details><summary>More</summary>{block.format('', prose('stoat'))}</details>"
    blocks += block.format('style="margin-top: 5000px; content-visibility: auto"', prose("vole"))
    others = f"<article><p>{prose('SECRET')}</p></article>" * 2
    page = post(
        f"""<link rel="stylesheet" href="theme.css">{others}
        <article>{blocks}{secrets}<word-quilt from="article"></word-quilt>{others}</article>"""
    )
    widget = page.locator("word-quilt")
    for word in ("otter", "heron", "stoat", "vole"):
        widget.evaluate("(it, word) => it.setAttribute('contains', word)", word)
        assert word in str(widget.evaluate("(it) => it.generate()")), widget.locator(".stage").inner_text()
    widget.evaluate("(it) => { it.setAttribute('contains', 'SECRET'); return it.generate() }")
    expect(widget.get_by_role("alert")).to_contain_text("does not have the word")


def test_a_feed_that_hangs_can_be_cancelled_and_is_given_up_on(post, blog):
    (blog.folder / "feed.txt").write_text(prose("otter"))
    held = blog.faults["feed.txt"] = threading.Event()
    page = post('<word-quilt src="feed.txt"></word-quilt>')
    page.clock.install()
    generate = page.get_by_role("button", name="Generate")
    with page.expect_request("**/feed.txt"):
        generate.click()
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Cancel").click()
    expect(generate).to_be_focused()
    with page.expect_request("**/feed.txt"):
        generate.click()
    page.clock.fast_forward(21_000)
    expect(page.get_by_role("alert")).to_contain_text("feed.txt sent nothing for 20 seconds")
    held.set()
    assert "otter" in written(page)


def test_a_narrow_frame_in_a_dark_post(post, site):
    frame = (
        f'<iframe src="{site.url}embed.html#theme=dark" width="344" height="300" style="border:0"></iframe>'
    )
    page = post(
        f"<style>html {{ color-scheme: dark }}</style>{frame}", viewport={"width": 360, "height": 600}
    )
    widget = page.frame_locator("iframe").locator("word-quilt")
    shown_by(widget)
    for word in widget.locator(".word").all()[::4]:
        word.click()
        for part in (".picked", "[aria-expanded=true] .place"):
            expect(widget.locator(part)).to_be_in_viewport(ratio=0.9)
        expect(widget.locator("[aria-expanded=true] mark")).to_be_in_viewport()
    # The card covers the frame's corners, so no backdrop of the browser's shows there.
    in_corners = """({ shadowRoot: root }) => [[0, 0], [343, 0], [0, 299], [343, 299]].map(([x, y]) =>
        root.elementFromPoint(x, y).className)"""
    assert widget.evaluate(in_corners) == ["quilt dark"] * 4


def test_a_sandbox_is_told_what_it_lacks(post, site):
    page = post(f'<iframe src="{site.url}embed.html" height="300" sandbox="allow-scripts"></iframe>')
    widget = page.frame_locator("iframe").locator("word-quilt")
    pressed(widget)
    expect(widget.get_by_role("alert")).to_contain_text("Add allow-same-origin")
    assert "Policy" not in widget.get_by_role("alert").text_content()
