"""Jobs declare what they need, and the site's own Python has all that each then imports."""

import json
import os
import subprocess
from pathlib import Path
from typing import get_args

import pytest
from browser import made_texts as made
from browser.driving import ROOT
from browser.writings import docx
from pdfs import pdf

from wordquilt import api, needs
from wordquilt.jobs import finish
from wordquilt.reading.formats.detect import Format

LINES = made.sentences(8)
PAGE = f"<!doctype html><article><p>{made.prose()}</p></article>"
POST = f"title: Day\ndate: 2020-01-02\n---\n\n{made.prose()}"
LIBRARIES = ("chardet", "defusedxml", "docutils", "markdown_it", "micropip", "pypdf", "ruamel")
FEED = f"<item><pubDate>Thu, 02 Jan 2020 09:00:00 GMT</pubDate><description>{LINES[0]}</description></item>"
CELLS = [{"cell_type": "markdown", "source": f"---\n{POST}"}]
TOML = f"+++\ntitle = 'Day'\ndate = 2020-01-02\n+++\n\n{made.prose()}"
TOKENS = "".join(f"{i}\t{word}\t{word}\tNOUN\tNN\t_\t0\troot\t_\t_\n" for i, word in enumerate("abc", 1))

# A name -> what is given under it, as text or as a file, and the libraries that it may fetch.
CASES = {
    "pasted": (made.prose(), ""),
    "this page.html": (PAGE, ""),
    "page with settings.html": (f"---\ntitle: Day\n---\n{PAGE}", "micropip ruamel"),
    "toml.md": (TOML, "markdown_it micropip"),
    "chat": ("".join(f"1/2/24, 9:0{i} - P{i % 2}: {line}\n" for i, line in enumerate(LINES)), ""),
    "rows.csv": ("date,text\n" + "".join(f'2020-01-02,"{line}"\n' for line in LINES), ""),
    "rows.json": (json.dumps([{"text": line} for line in LINES]), ""),
    "film.srt": (f"1\n00:00:01,000 --> 00:00:02,000\n{LINES[0]}\n", ""),
    "tree.conllu": (TOKENS, ""),
    "post.adoc": (f"= Day\n:date: 2020-01-02\n\n{made.prose()}", ""),
    "feed.xml": (f'<rss version="2.0"><channel>{FEED}</channel></rss>', "defusedxml micropip"),
    "cells.ipynb": (json.dumps({"nbformat": 4, "cells": CELLS}), "markdown_it micropip ruamel"),
    "post.rst": (f"Day\n===\n\n.. note:: So.\n\n{made.prose()}", "docutils micropip"),
    "old.txt": (made.prose(parts=made.JAPANESE).encode("shift_jis"), "chardet micropip"),
    "notes.docx": (docx(made.prose()), "defusedxml micropip"),
    "book.epub": (made.epub(), "chardet defusedxml micropip"),
    "paper.pdf": (pdf([LINES]), "micropip pypdf"),
    "blog.zip": (made.zipped(made.posts()), "chardet markdown_it micropip ruamel"),
    "jekyll.zip": (
        made.zipped({"_config.yml": "title: Blog", "_posts/2020-01-02-day.html": f"---\n---\n{PAGE}"}),
        "chardet micropip ruamel",
    ),
}


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    site = os.environ.get("WORDQUILT_SITE") or folder / "site"
    if not Path(site).exists():
        building = ["node", "scripts/run.js", "build", "--only", "moby-dick", "--out", site]
        subprocess.run(building, cwd=ROOT, check=True)

    def run(requests, files=()):
        for name, data in files:
            (folder / name).write_bytes(data)
        paths = [folder / name for name, _ in files]
        words = ["node", "tests/scripts/parts-probe.js", site, json.dumps(requests), *paths]
        done = subprocess.run(words, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads(done.stdout)

    return run


def test_every_format_is_a_part():
    assert {f"wordquilt.reading.formats.{kind}" for kind in get_args(Format) if kind != "plain"} < {
        *needs.PARTS
    }


@pytest.mark.parametrize("name", CASES)
def test_a_text_brings_only_its_own_reader_and_is_read_as_in_cpython(probe, name):
    given, libraries = CASES[name]
    files = [(name, given)] if isinstance(given, bytes) else []
    requests = [{"op": "load"} | ({} if files else {"text": given, "name": name}), {"op": "read"}]
    session = api.Session()
    expected = [{"reply": finish(session.handle(request, files))} for request in requests]
    steps = probe(requests, files)
    assert [step["outcome"] for step in steps] == json.loads(json.dumps(expected))
    wheels = [url.rpartition("/")[2] for url in steps[0]["fetched"] if url.endswith(".whl")]
    assert [one for one in LIBRARIES if any(wheel.startswith(one) for wheel in wheels)] == libraries.split()


def test_a_sentence_needs_no_part_and_the_lab_and_verse_each_bring_their_own(probe):
    pack = finish(api.answer(api.Corpus.from_text(made.prose(200)), "pack", {"lean": True}))["data"]
    sentences = [{"op": "generate", "passages": True} | more for more in ({}, {"about": "a boat"}, {"n": 2})]
    others = [{"op": op} for op in api._ON_DEMAND]
    steps = probe([{"op": "load"}, *sentences, *others], [("text.quilt", pack)])
    assert [(list(step["outcome"]), step["fetched"]) for step in steps[:4]] == [(["reply"], [])] * 4
    fetched = {url.rpartition("/")[2].partition("-")[0] for step in steps for url in step["fetched"]}
    assert fetched - {"shared"} == {module.split(".")[0] for module, _ in api._ON_DEMAND.values()}
