"""What the page says of a sentence's seams, and presses that never repeat."""

import re

from browser.driving import address, generate, live, paste, write_from_it
from browser.hosting import Host
from playwright.sync_api import expect

# It has six original sentences.
TINY = "The red fox ran home.\nA red hen ran away."


def test_the_caption_and_trace_say_how_a_sentence_was_made(app):
    page = app("#corpus=moby-dick&seed=1&max_words=14")
    sentence = live(page)
    caption = page.locator(".hem .hint").first.text_content()
    words, why = re.fullmatch(r"2 patches, joined at “\u2068(.+)\u2069”, where (.+)\.", caption).groups()
    assert words in sentence
    page.get_by_role("link", name="Trace").click()
    expect(page.get_by_text("This was sewn at chosen seams")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="A seam at")).to_contain_text(why)
    page.get_by_role("button", name="Write another").click()
    expect(page.get_by_role("textbox").first).not_to_have_value(sentence)
    expect(page.get_by_text("This was sewn at chosen seams")).to_be_visible()

    page = app("#corpus=moby-dick&seed=1&n=3")
    live(page)
    expect(page.locator(".hem")).to_contain_text("At n = 3, each word follows from the 2 before it.")
    page.get_by_role("link", name="Trace").click()
    expect(page.get_by_text("the model can write this sentence")).to_be_visible()


def test_presses_give_every_sentence_before_any_comes_again(new_page, site):
    page = new_page()
    page.goto(site.url)
    paste(page, TINY)
    seen = [write_from_it(page)]
    seen += [generate(page) for _ in range(5)]
    assert len(set(seen)) == 6
    assert "red" not in str(address(page))
    page.reload()
    assert live(page) == seen[-1]
    assert {generate(page) for _ in range(8)} <= set(seen)


def test_the_widget_s_presses_do_too(new_page, site, tmp_path):
    (tmp_path / "tiny.txt").write_text(TINY)
    script = f'<script type="module" src="{site.url}embed.js"></script>'
    (tmp_path / "index.html").write_text(f'<!doctype html>{script}<word-quilt src="tiny.txt"></word-quilt>')
    with Host(tmp_path, prefix="/blog/") as blog:
        page = new_page()
        page.goto(blog.url)
        expect(page.get_by_role("button", name="Generate")).to_be_visible()
        press = "async (widget) => (await widget.generate()).text"
        seen = [page.locator("word-quilt").evaluate(press) for _ in range(8)]
    assert len(set(seen[:6])) == 6 == len(set(seen))
