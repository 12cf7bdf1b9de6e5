"""The Embed view's form, and the snippet that carries its own sentences."""

import base64
import gzip
import json
import re

import pytest
from browser.driving import accessibility_faults, drop, live, overflows, write_from_it
from browser.hosting import Host
from browser.made_texts import zipped
from browser.posting import HEAD, pressed, shown_by
from browser.writings import open_tab, prose, written
from markdown_it import MarkdownIt
from playwright.sync_api import expect

HOSTILE = "</word-quilt><img/src=x/onerror=window.hacked=1>{{site.title}}{%raw%}*a*_b_`c`[d](e)"
FOLDER = "The folder’s address"


@pytest.fixture
def embed(app, tmp_path):
    """The Embed view of three posts."""
    lines = {
        "otters.txt": prose("otter", "stoat", "vole"),
        "odd.txt": prose(HOSTILE),
        "plans.txt": prose("SECRET"),
    }
    (tmp_path / "blog.zip").write_bytes(zipped(lines))
    page = app("#view=add")
    drop(page, tmp_path / "blog.zip")
    write_from_it(page, title="My SECRET blog")
    open_tab(page, "Embed")
    return page


@pytest.fixture
def reading(new_page, tmp_path):
    """Opens a post that is just this HTML."""
    with Host(tmp_path) as blog:

        def open_post(body):
            (tmp_path / "index.html").write_text(HEAD + body, "utf-8")
            reader = new_page()
            reader.goto(blog.url)
            return reader

        yield open_post


def copied(page, name):
    page.evaluate("navigator.clipboard.writeText('')")
    button = page.get_by_role("button", name=f"Copy {name}")
    button.click(delay=100)
    expect(button.locator("+ [role=status]")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def card_in(snippet):
    return json.loads(gzip.decompress(base64.b64decode(re.search(' ready="([^"]+)"', snippet)[1])))


def test_one_paste_holds_what_is_listed_and_nothing_that_was_left_out(embed, reading):
    assert "SECRET" in json.dumps(card_in(copied(embed, "one-paste snippet")))
    public = embed.get_by_role("region", name="This will be public")
    public.get_by_label("plans.txt").uncheck()
    snippet = copied(embed, "one-paste snippet")
    card = card_in(snippet)
    assert not re.search(
        "SECRET|plans", snippet.replace(re.search(' ready="[^"]+"', snippet)[0], "") + str(card)
    )
    assert set(card) == {"samples", "steering"}

    public.get_by_text("All that the one-paste snippet carries").click()
    listed = public.get_by_role("list", name="Carried sentences").get_by_role("listitem").all_text_contents()
    texts = ["".join(sample["pieces"]) for sample in card["samples"]]
    assert len(set(texts)) == len(texts) > 30
    for item, text, sample in zip(listed, texts, card["samples"], strict=True):
        assert text in item
        for patch in sample["patches"]:
            assert set(patch) == {"start", "end", "title", "place", "source", "passage"}
            assert f"{patch['title']} · {patch['place']}: {''.join(patch['passage'].values())}" in item
    embed.set_viewport_size({"width": 360, "height": 800})
    assert accessibility_faults(embed) == [] and not overflows(embed)

    reader = reading(snippet)
    widget = reader.locator("word-quilt")
    assert {shown_by(widget), *dict(pressed(widget, len(texts) - 1))} == set(texts)
    assert {origin for _, origin in pressed(widget, 3)} == {"sample"}
    assert reader.workers == [] and widget.get_by_role("textbox").count() == 0
    assert [fault for fault in reader.faults if not fault.endswith("/embed.js")] == []


def test_what_was_left_out_stays_out_after_a_reload_and_in_a_blend(embed):
    embed.get_by_label("plans.txt").uncheck()
    embed.reload()
    expect(embed.get_by_label("plans.txt")).not_to_be_checked()
    assert "SECRET" not in json.dumps(card_in(copied(embed, "one-paste snippet")))
    embed.evaluate("location.hash = location.hash.replace('corpus=', 'corpus=moby-dick,')")
    expect(embed.get_by_label("Loomings")).to_be_checked()
    embed.get_by_label("Search the documents").fill(".txt")
    expect(embed.locator("wq-documents .left-out .name")).to_have_text(["plans.txt"])


def test_an_acrostics_word_is_shown_and_goes_with_its_form(app):
    page = app("#view=embed&corpus=moby-dick&acrostic=Ann")
    expect(page.get_by_label("The word to spell")).to_have_value("Ann")
    page.get_by_label("The word to spell").fill("sea")
    assert re.search(r"<bdi>\W*S.*<br>\W*E.*<br>\W*A", copied(page, "one-paste snippet"))
    page.get_by_label("Writes").select_option("Sentences")
    assert "acrostic" not in copied(page, "snippet")


def test_writing_stays_text_through_markdown_and_templates(embed, reading):
    embed.get_by_label("Title", exact=True).fill(HOSTILE)
    for name in ("plans.txt", "otters.txt"):
        embed.get_by_label(name).uncheck()
    snippet = copied(embed, "one-paste snippet")
    first = "".join(card_in(snippet)["samples"][0]["pieces"])
    assert "{{site.title}}" in first and not re.search(r"[{}*`\[\]]|\n\s*\n", snippet)
    markdown = MarkdownIt("commonmark", {"typographer": True}).enable(["replacements", "smartquotes"])
    post = markdown.render(f"Some words.\n\n{snippet}\n\nMore words.")
    assert snippet in post

    reader = reading(post)
    assert shown_by(reader.locator("word-quilt")) == first
    expect(reader.locator(".title")).to_have_text(f"Sewn from {HOSTILE}")
    reader.route("**/embed.js", lambda route: route.abort())
    reader.reload()
    expect(reader.locator("word-quilt")).to_have_text(f"A generator wrote this: {first}")
    assert reader.locator("img").count() == 0 and reader.evaluate("window.hacked") is None


def test_one_paste_goes_live_from_the_post(embed, reading):
    embed.get_by_label("After its sentences").select_option("Go on from the post")
    snippet = copied(embed, "one-paste snippet")
    widget = reading(f"<article><p>{prose('badger')}</p>{snippet}</article>").locator("word-quilt")
    *_, (text, origin) = given = pressed(widget, 40)
    assert given[0][1] == "sample" and origin == "live" and "badger" in text


def test_a_cut_snippet_says_so(reading, site):
    reader = reading(f'<script type="module" src="{site.url}embed.js"></script><word-quilt ready="H4sIAAAA">')
    expect(reader.get_by_role("alert")).to_contain_text("Paste the whole snippet again")


def test_what_was_just_typed_is_copied_and_steers_the_carried_samples(app, reading):
    page = app("#view=embed&corpus=moby-dick")
    page.get_by_label("Include a word").press_sequentially("whale")
    assert 'contains="whale"' in copied(page, "snippet")
    page.get_by_text("More options").click()
    page.get_by_label("Avoid").press_sequentially("white")
    assert 'avoid="white"' in copied(page, "snippet")
    page.get_by_label("Copy", exact=True).uncheck()
    page.get_by_label("Include a word").fill("Ahab")
    snippet = copied(page, "one-paste snippet")
    assert 'controls="about,keep"' in snippet

    widget = reading(snippet).locator("word-quilt")
    assert all("Ahab" in text and "white" not in text for text, _ in pressed(widget, 10))
    assert "Ahab" in written(widget)


def test_choices_outlive_a_visit_to_write_whose_own_changes_win(embed):
    typed = {"Title": "Otters", FOLDER: "/made/quilt/", "Include a word": "otter"}
    for label, value in typed.items():
        embed.get_by_label(label, exact=True).fill(value)
    embed.get_by_label("Colours").select_option("Dark")
    snippet = copied(embed, "snippet")
    open_tab(embed, "Write")
    live(embed)
    open_tab(embed, "Embed")
    assert copied(embed, "snippet") == snippet
    open_tab(embed, "Write")
    embed.locator("select[name=n]").select_option("2")
    open_tab(embed, "Embed")
    assert copied(embed, "snippet").replace(' n="2"', "").replace("n=2&amp;", "") == snippet
    expect(embed.get_by_label("Order n")).to_have_value("2")


def test_only_an_address_that_readers_can_reach_goes_into_a_snippet(embed):
    snippet, hint = embed.get_by_label("Snippet", exact=True), embed.locator("#folder-hint")
    for typed, address in {
        "wq": "/wq/",
        "/blog/wq/index.html?a=1": "/blog/wq/",
        "../wq": "../wq/",
        ' "https://10.example/wq" ': "https://10.example/wq/",
        "https://x.example/wq/index.html": "https://x.example/wq/",
        "x.example/wq#top": "https://x.example/wq/",
        "x.example:8443": "https://x.example:8443/",
        "http://localhost:4000/wq": "http://localhost:4000/wq/",
    }.items():
        embed.get_by_label(FOLDER).fill(typed)
        expect(snippet).to_have_value(re.compile(f' src="{re.escape(address)}embed.js"'))
    for typed, why in {
        "localhost:4000/wq": "The path alone, /wq,",
        "127.0.0.1/wq": "your own computer",
        r"C:\Users\ada\wq": "on your computer",
        "ftp://x.example/wq": "no web address",
        "C:/Users/ada/wq": "on your computer",
        "https://ada:pass@x.example/": "no name or password",
        "/Users/ada/wq": "on your computer",
        "https://": "no web address",
        "file:///wq": "on your computer",
        "192.168.1.5:4000/wq": "your own computer or network",
        "'/Users/ada/My blog'": "on your computer",
        "adas-laptop.local/wq": "your own computer or network",
        "/c/Users/ada/wq": "on your computer",
    }.items():
        embed.get_by_label(FOLDER).fill(typed)
        expect(hint).to_contain_text(why)
        assert snippet.count() == embed.get_by_role("button", name="Download the folder").count() == 0
