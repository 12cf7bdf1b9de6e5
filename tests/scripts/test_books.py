"""`npm run books`, against a folder and a loopback server."""

import json
import os
import subprocess

import pytest
from browser.driving import ROOT
from browser.hosting import Host

BOOK = (
    "Title: A Made-up Book\n\nThe heron waited by the mill.\n\n*** END OF THE PROJECT GUTENBERG EBOOK X ***\n"
)


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def books(cache):
    def run(mirror, *numbers):
        command = ["node", "scripts/run.js", "books", "--from", str(mirror), *numbers]
        env = os.environ | {"WORDQUILT_BOOKS": str(cache)}
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")

    return run


@pytest.fixture
def mirror(tmp_path):
    """Book 5 lies flat, and book 6 as Gutenberg's mirrors have it."""
    (tmp_path / "mirror/6").mkdir(parents=True)
    for path in ("pg5.txt", "6/pg6.txt"):
        (tmp_path / "mirror" / path).write_text(BOOK)
    return tmp_path / "mirror"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_catalogues_books_come_from_a_folder(books, cache, shared):
    catalogue = json.loads((ROOT / "scripts/shelf/catalogue.json").read_text("utf-8"))
    paths = {shared / "texts" / book["file"] for entry in catalogue for book in entry.get("books", ())}
    assert books(min(paths).parent).returncode == 0
    assert names(cache) == sorted(path.name for path in paths)


def test_books_in_the_cache_are_checked_again(books, cache, mirror):
    cache.mkdir()
    (cache / "pg1342.txt").write_text(BOOK)
    (cache / "pg5.txt").write_text(BOOK[:40])
    result = books(mirror, "5", "1342")
    assert result.returncode == 1
    assert "(pg1342.txt) from the cache: it is not the edition" in result.stderr
    assert [(path.name, path.read_text()) for path in cache.iterdir()] == [("pg5.txt", BOOK)]


def test_books_come_by_number_and_only_once(books, cache, mirror):
    with Host(mirror) as host:
        assert books(host.url, "5", "6").returncode == 0
        host.requests.clear()
        assert books(host.url, "5", "6").returncode == 0
        assert host.requests == []
    assert [path.read_text() for path in cache.iterdir()] == [BOOK, BOOK]


@pytest.mark.parametrize(("fault", "cause"), [("cut", "cut off"), (500, "answered 500"), (404, "is not at")])
def test_a_failed_download_is_named_and_leaves_no_file(books, cache, mirror, fault, cause):
    with Host(mirror) as host:
        host.faults["pg5"] = fault
        result = books(host.url, "5", "6")
    assert result.returncode == 1
    assert "book 5" in result.stderr
    assert cause in result.stderr
    assert names(cache) == ["pg6.txt"]


@pytest.mark.parametrize(
    ("number", "content", "message"),
    [
        ("11", BOOK[:40], "Wonderland (pg11.txt): the file is cut off"),
        ("1342", BOOK, "Pride and Prejudice (pg1342.txt): it is not the edition"),
    ],
)
def test_a_wrong_file_on_the_mirror_is_refused(books, cache, mirror, number, content, message):
    (mirror / f"pg{number}.txt").write_text(content)
    assert message in books(mirror, number).stderr
    assert names(cache) == []


def test_only_a_number_names_a_book(books, mirror):
    assert "is no Gutenberg number" in books(mirror, "../5").stderr
