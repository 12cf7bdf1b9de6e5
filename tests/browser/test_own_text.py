"""A visitor brings a text. This also proves that the trimmed standard library has all that readers need."""

import json
import zipfile

import pytest
from browser import made_texts as made
from browser.driving import (
    accessibility_faults,
    address,
    drop,
    generate,
    live,
    overflows,
    paste,
    preview,
    settings_in,
    write_from_it,
)
from browser.hosting import Host
from pdfs import pdf
from playwright.sync_api import expect
from sites import HUGO, JEKYLL

from wordquilt import Corpus

LINES = made.sentences()
JAPANESE = "".join(made.sentences(40, made.JAPANESE, space=""))
FORMATS = {
    "paper.pdf": pdf([LINES[:12], LINES[12:]]),
    "post.rst": f"Quay\n====\n\n:date: 2020-01-01\n\n.. note:: Mind *this*.\n\n{made.prose()}".encode(),
    "cells.ipynb": json.dumps(
        {"nbformat": 4, "cells": [{"cell_type": "markdown", "source": made.prose()}]}
    ).encode(),
    "hugo.zip": made.zipped(HUGO),
    "jekyll.zip": made.zipped(JEKYLL),
    "pelican.zip": made.zipped({"pelicanconf.py": "PATH = 'a'", "a/b.md": f"Title: A\n\n{made.prose()}"}),
    "shift-jis.txt": JAPANESE.encode("shift_jis"),
    "utf-16.txt": made.prose().encode("utf-16"),
    "rows.csv": ("id,text\n" + "".join(f"{i},{line}\n" for i, line in enumerate(LINES))).encode(),
    "rows.jsonl": "\n".join(json.dumps({"text": line}) for line in LINES).encode(),
    "feed.xml": (
        "<rss><channel><item><title>Quay</title><pubDate>Mon, 01 Jan 2024 09:00:00 GMT</pubDate>"
        f"<description>&lt;p&gt;{made.prose()}&lt;/p&gt;</description></item></channel></rss>"
    ).encode(),
    "chat.txt": "".join(f"1/2/24, 9:{i:02} - P{i % 2}: {line}\n" for i, line in enumerate(LINES)).encode(),
    "film.srt": "".join(
        f"{i + 1}\n00:00:{i:02},000 --> 00:00:{i:02},900\n{line}\n\n" for i, line in enumerate(LINES)
    ).encode(),
}


@pytest.fixture
def adding(app):
    """The page that takes texts, with nothing left in it from another test."""
    page = app("#view=add")
    expect(page.get_by_role("heading", name="Use your own text")).to_be_visible()
    yield page
    app("#view=add")
    expect(page.get_by_role("heading", name="Use your own text")).to_be_visible()
    while (buttons := page.get_by_role("button", name="Remove")).count():
        buttons.first.click()


@pytest.mark.parametrize(
    ("name", "content", "parts"),
    [
        ("lettre.txt", made.prose(parts=made.FRENCH).encode("cp1252"), made.FRENCH),
        ("quay.epub", made.epub(), made.ENGLISH),
        ("blog.zip", made.zipped(made.posts()), made.ENGLISH),
    ],
    ids=["windows-1252", "epub", "markdown-zip"],
)
def test_a_dropped_file_gives_sentences_of_its_words(app, tmp_path, name, content, parts):
    (tmp_path / name).write_bytes(content)
    page = app("#corpus=moby-dick")
    drop(page, tmp_path / name)
    assert set(write_from_it(page).split()) <= made.words_of(parts)
    assert set(generate(page).split()) <= made.words_of(parts)


def test_a_dropped_folder_is_read_without_its_drafts(adding, tmp_path):
    for name, content in made.posts().items():
        (tmp_path / "blog" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "blog" / name).write_text(content)
    drop(adding, tmp_path / "blog")
    reading = preview(adding)
    expect(reading).to_contain_text("27 sentences, 3 documents")
    expect(reading).to_contain_text("unfinished.md")
    expect(reading).to_contain_text(".notes")
    reading.get_by_role("button", name="Show more").click()
    expect(reading.get_by_role("listitem")).to_have_count(27)
    expect(reading).not_to_contain_text("SECRET")


def assert_read_as_in_python(page, path):
    page.get_by_label("Choose files").set_input_files(path)
    expected = [sentence[:600] for sentence in Corpus.from_files(path).sentences()[:10]]
    shown = preview(page).get_by_role("listitem").all_text_contents()
    assert [sentence[:600] for sentence in shown] == expected
    page.get_by_role("button", name="Remove").click()


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_reads_as_it_does_in_python(adding, tmp_path, name):
    (tmp_path / name).write_bytes(FORMATS[name])
    assert_read_as_in_python(adding, tmp_path / name)


def test_real_files_read_as_they_do_in_python(adding, shared):
    samples = [path for path in (shared / "samples").glob("*.*") if path.name != "golden-rules.json"]
    assert samples
    for path in [*samples, shared / "texts/pg218.txt"]:
        assert_read_as_in_python(adding, path)


def test_a_rare_reader_is_fetched_only_for_its_kind_of_file(new_page, site_folder, tmp_path):
    page = new_page(service_workers="allow")
    with Host(site_folder) as host:

        def rare():
            return {name for name in ("pypdf", "docutils") if any(name in path for path in host.requests)}

        page.goto(host.url)
        paste(page, made.prose())
        write_from_it(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        assert rare() == set()
        (tmp_path / "paper.pdf").write_bytes(FORMATS["paper.pdf"])
        drop(page, tmp_path / "paper.pdf")
        expect(preview(page)).to_contain_text("Format: PDF")
        assert rare() == {"pypdf"}


def test_what_was_removed_is_warned_of_and_shown_when_asked(adding, tmp_path):
    (tmp_path / "a.html").write_text("<p>It rained.</p><p hidden>The key is under the mat.</p>")
    adding.get_by_label("Choose files").set_input_files(tmp_path / "a.html")
    reading = preview(adding)
    expect(reading.get_by_role("alert")).to_contain_text("Most of a.html was not learnt")
    expect(reading).not_to_contain_text("under the mat")
    reading.get_by_text("hidden text: 6 words").click()
    expect(reading.get_by_text("The key is under the mat.")).to_be_visible()
    assert accessibility_faults(adding) == []


def test_videos_in_a_zip_do_not_count_toward_the_limit(adding, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("film.mp4", bytes(60_000_000))
        archive.writestr("post.txt", made.prose())
    adding.get_by_label("Choose files").set_input_files(tmp_path / "export.zip")
    expect(preview(adding)).to_contain_text("25 sentences")


def test_a_dropped_site_keeps_its_hidden_settings(adding, tmp_path):
    (tmp_path / "blog").mkdir()
    for name, text in {
        ".eleventy.js": "",
        ".eleventyignore": "b.md",
        "a.md": "Open.",
        "b.md": "Shut.",
    }.items():
        (tmp_path / "blog" / name).write_text(text)
    drop(adding, tmp_path / "blog")
    expect(preview(adding).get_by_role("listitem")).to_have_text(["Open."])


def test_a_bad_file_is_named_and_the_others_still_load(adding, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    (tmp_path / "good.txt").write_text(made.prose())
    adding.get_by_label("Choose files").set_input_files(tmp_path / "photo.png")
    expect(adding.get_by_role("alert")).to_contain_text("photo.png")
    adding.get_by_label("Choose files").set_input_files(tmp_path / "good.txt")
    expect(adding.locator(".report")).to_contain_text("25 sentences")
    expect(adding.locator(".report")).to_contain_text("photo.png")
    adding.set_viewport_size({"width": 360, "height": 800})
    adding.get_by_text("Reading options").click()
    assert accessibility_faults(adding) == []
    assert not overflows(adding)


def test_a_reading_option_reads_the_files_again(adding, tmp_path):
    (tmp_path / "chat.txt").write_bytes(FORMATS["chat.txt"])
    adding.get_by_label("Choose files").set_input_files(tmp_path / "chat.txt")
    expect(preview(adding)).to_contain_text("25 sentences")
    adding.get_by_text("Reading options").click()
    adding.get_by_label("Speaker").fill("P1")
    adding.keyboard.press("Enter")
    expect(adding.locator(".report")).to_contain_text("12 sentences")
    adding.get_by_label("Speaker").fill("P1, P0")
    adding.keyboard.press("Enter")
    expect(adding.locator(".report")).to_contain_text("25 sentences")
    write_from_it(adding)


def test_markup_in_a_text_stays_text(app):
    hostile = "<img src=x onerror=alert(1)> __proto__ constructor"
    page = app("#corpus=moby-dick")
    paste(page, "\n".join(f"{who} says {hostile} {when}" for who, when in [("ann", "now"), ("bob", "soon")]))
    preview(page).get_by_label("Title").fill("<img src=y>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="The sentence", exact=True)).to_contain_text("No sentence yet")
    page.get_by_role("alert").get_by_role("button", name="Allow copies").click()
    assert hostile in live(page)
    expect(page.locator("main img")).to_have_count(0)


def test_the_visitors_words_stay_out_of_the_address_and_off_the_wire(page, site, manifest):
    requests = []
    page.context.on("request", lambda request: requests.append((request.method, request.url)))
    page.goto(site.url)
    paste(page, made.prose())
    write_from_it(page, title="Diary")
    page.get_by_label("Include a word").fill("heron")
    page.get_by_label("Order n").select_option("3")
    assert "heron" in generate(page)
    assert settings_in(page) == {"corpus", "n", "seed", "withheld"} and "sentence" not in address(page)
    links = page.locator("a").evaluate_all("links => links.map(link => link.hash)")
    assert not [link for link in links if "heron" in link or "Diary" in link]
    sentence = live(page)
    page.reload()
    assert live(page) == sentence
    page.get_by_role("combobox", name="Text").select_option("moby-dick")
    assert "heron" not in page.url
    files = {site.url, *(site.url + path for path in manifest["files"])}
    assert {(method, url.partition("#")[0]) for method, url in requests} <= {("GET", url) for url in files}
