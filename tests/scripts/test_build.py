"""`npm run build` and `npm start`."""

import gzip
import json
import os
import re
import subprocess
from urllib.request import ProxyHandler, build_opener

import pytest
from browser import made_texts as made
from browser.driving import ROOT

from wordquilt import Corpus, Model


def command(verb, out, *flags):
    return ["node", "scripts/run.js", verb, "--out", str(out), "--only", "moby-dick", *map(str, flags)]


def build(out, *flags, **env):
    words = command("build", out, *flags)
    return subprocess.run(words, cwd=ROOT, env=os.environ | env, capture_output=True, encoding="utf-8")


def manifest(out):
    return json.loads((out / "site.json").read_text("utf-8"))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    result = build(out)
    assert result.returncode == 0, result.stderr
    return out


def test_the_site_holds_no_local_path(built):
    assert [path for path, data in contents(built).items() if str(ROOT).encode() in data] == []


def test_a_pack_of_the_shelf_has_its_order_so_that_no_visit_works_it_out(built):
    entry = manifest(built)["shelf"][0]
    for kind in ("pack", "lean"):
        corpus = Corpus.from_bytes((built / entry[kind]["path"]).read_bytes())
        assert len(corpus.texts) == 1
        assert corpus.index().order == Model(Corpus.blend(corpus)).n


def test_the_page_and_its_sample_weigh_under_100_kb(built):
    page = (built / "index.html").read_text("utf-8")
    linked = [built / path for path in re.findall(r'(?:href|src)="([^"#:]+)"', page)]
    files = [built / "index.html", *linked, *built.glob("assets/*.woff2")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 100_000


def test_the_notices_cover_what_is_shipped(built):
    notices = (built / "notices.txt").read_text("utf-8")
    wheels = [wheel.name for wheel in built.rglob("*.whl")]
    for name in ["lit-html", "comlink", "idb-keyval", "fflate", "pyodide", "literata", "Moby-Dick", *wheels]:
        assert name in notices
    assert "Mozilla Public License Version 2.0" in notices


def test_the_site_and_a_published_folder_carry_the_licences_of_pythons_libraries_and_the_word_data(built):
    holders = [
        *(
            "Python Software Foundation",
            "Emscripten authors",
            "Rich Felker",
            "Thai Open Source Software Center",
        ),
        *("Anthony Green", "Daan Leijen", "Stefan Krah", "Meta Platforms", "Julian R Seward", "Mark Adler"),
        *("HACL* Contributors", "Pierre Curto", "LLVM Exceptions", "Makoto Matsumoto", "Unicode, Inc."),
        *("Eric Wendelin", "Igalia", "ExplosionAI", "Michael Deeming", "Darius Kazemi", "Carnegie Mellon"),
    ]
    kit = [path for path in built.glob("assets/kit-*.txt") if path.read_text("utf-8").startswith("\ufeff")]
    assert len(kit) == 1
    for path in (built / "notices.txt", *kit):
        # What follows the first section, which only lists them.
        texts = path.read_text("utf-8").split("=" * 72 + "\n\n", 2)[2]
        assert [holder for holder in holders if holder not in texts] == []


def test_the_notices_name_the_versions_that_pyodide_links(built):
    """An upgrade of Pyodide fails here until NOTICES has been checked against it."""
    probe = ["node", "tests/scripts/linked-probe.js"]
    linked = json.loads(subprocess.run(probe, cwd=ROOT, capture_output=True, check=True).stdout)
    notices = (built / "notices.txt").read_text("utf-8")
    assert [
        f"{name} {version}" for name, version in linked.items() if f"{name} {version}" not in notices
    ] == []


def test_the_browsers_wheels_are_the_versions_that_python_is_tested_with():
    def pins(name):
        return set(re.findall(r"(?m)^[\w-]+==\S+", (ROOT / "requirements" / name).read_text()))

    assert {pin for pin in pins("browser.txt") if not pin.startswith("micropip")} <= pins("core.txt")
    assert pins("core.txt") <= pins("dev.txt")


def test_ones_own_texts_join_the_shelf_and_change_no_runtime_file(built, tmp_path):
    (tmp_path / "My Blog").mkdir()
    for name, content in made.posts().items():
        (tmp_path / "My Blog" / name.replace("posts/", "").replace("/", "-")).write_text(content)
    chat = tmp_path / "Chat with Ann Example.txt"
    chat.write_text(
        "".join(f"1/2/24, 9:{i:02} - P{i % 2}: {line}\n" for i, line in enumerate(made.sentences()))
    )
    result = build(out := tmp_path / "site", "--corpus", tmp_path / "My Blog", "--corpus", chat)
    assert "Skipped" in result.stderr
    shelf = manifest(out)["shelf"]
    assert [entry["id"] for entry in shelf] == ["moby-dick", "my-blog", "chat"]
    assert "Example" not in json.dumps(shelf)
    learnt = Corpus.from_files(out / shelf[1]["pack"]["path"]).sentences()
    assert set(" ".join(learnt).split()) <= made.words_of(made.ENGLISH)
    assert manifest(out)["runtime"] == manifest(built)["runtime"]


def test_a_book_fetched_by_number_is_shelved_under_its_title_and_language(tmp_path):
    (tmp_path / "pg5.txt").write_text(
        "Title: Le Quai\n\nAuthor: Personne\n\nLanguage: French\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK X ***"
        f"\n\n{made.prose(parts=made.FRENCH)}\n\n*** END OF THE PROJECT GUTENBERG EBOOK X ***\n",
        "utf-8",
    )
    build(tmp_path / "site", "--only", "pg5", WORDQUILT_BOOKS=str(tmp_path))
    [entry] = manifest(tmp_path / "site")["shelf"]
    assert (entry["title"], entry["author"], entry["language"]) == ("Le Quai", "Personne", "fr")


@pytest.mark.parametrize("name", ["empty.txt", "absent.txt"])
def test_a_bad_corpus_is_named_and_the_last_build_stays(built, tmp_path, name):
    (tmp_path / "empty.txt").touch()
    before = contents(built)
    result = build(built, "--corpus", tmp_path / name)
    assert result.returncode == 1
    assert name in result.stderr
    assert "    at " not in result.stderr
    assert contents(built) == before


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    assert "no build wrote" in build(tmp_path).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_start_serves_on_loopback_and_prints_the_address(tmp_path):
    words, env = command("start", tmp_path / "site"), os.environ | {"PORT": "0"}
    with subprocess.Popen(words, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert b"<wq-app>" in fetch(address).read()
            with fetch(address + manifest(tmp_path / "site")["runtime"]["wasm"]["path"]) as wasm:
                assert wasm.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
