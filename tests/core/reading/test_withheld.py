"""Less usual ways of saying that a post is not out, or that a passage is not shown."""

import json

import pytest

from wordquilt.errors import WordquiltError


@pytest.mark.parametrize(
    ("front", "reason"),
    [
        ("<!-- no lint -->\n\n---\ndraft: true\n---", "a draft"),
        ("---\npublish_status: draft\n---", "a draft"),
        ("---\nstage: Draft\n---", "a draft"),
        ("---\nlive: no\n---", "a draft"),
        ("title:: Mud\npublic:: false\n", "private"),
        ("---\nstatus: half done\n---", r"status \(half done\)"),
        ("---\nstatus: unlisted\n---", r"status \(unlisted\)"),
    ],
)
def test_front_matter_that_withholds_a_post(read, front, reason):
    with pytest.raises(WordquiltError, match=reason):
        read(f"{front}\nShut.\n", "a.md")


@pytest.mark.parametrize(
    "front", ["status: Published", "type: review", "stage: main", "state: Ohio", "live: true", "status:"]
)
def test_front_matter_that_does_not(read, front):
    post = read(f"<!-- no lint -->\n---\n{front}\n---\nIt rained.\n", "a.md")
    assert (post.sentences, post.line_of("It")) == (["It rained."], 5)


@pytest.mark.parametrize(
    ("key", "out", "withheld"),
    [
        ("type", "review", "draft"),
        ("deleted_at", "NULL", "2021-05-06"),
        ("deletedAt", "0000-00-00 00:00:00", "1620000000"),
        ("status", "published", "idea"),
    ],
)
def test_a_column_that_withholds_a_row(read, key, out, withheld):
    assert read(f"text,{key}\nIt rained.,{out}\nShut.,{withheld}\n", "a.csv").sentences == ["It rained."]


def test_the_status_of_a_message_says_nothing_of_publishing(read):
    rows = [{"text": "It rained.", "status": "delivered", "live": False}]
    assert read(json.dumps(rows), "a.json").sentences == ["It rained."]


def test_protected_content(read):
    posts = [("It rained all day.", False), ("Shut to all others.", True)]
    rows = [{"content": {"rendered": text, "protected": locked}} for text, locked in posts]
    assert read(json.dumps(rows), "a.json").sentences == ["It rained all day."]


def test_names_that_withhold_a_file(read, zipped):
    out = ["draft-beer/a.md", "first-draft.md", "posts/a.html", "private-lives/a.md"]
    withheld = ["Drafts 2019/a.md", "old_drafts/a.md", "a.draft.md", "a (draft).txt", "messages/bo.html"]
    folder = read(zipped(dict.fromkeys(out + withheld, "It rained.")), "all.zip")
    assert [one.name for one in folder.documents] == out
    assert read(zipped({"messages/a.txt": "It rained."}), "a.zip").sentences == ["It rained."]


def test_mkdocs(read, zipped):
    config = "docs_dir: text\ndraft_docs: |\n  soon/  # later\n  *_wip.md\nexclude_docs: /b.md\n"
    config += "emoji: !!python/name:a.b\nkey: !ENV [KEY, none]\n"
    paths = ["notes.md", "text/a.md", "text/b.md", "text/c/b.md", "text/c/d_wip.md", "text/soon/a.md"]
    site = read(zipped({"mkdocs.yml": config} | dict.fromkeys(paths, "It rained.")), "site.zip")
    assert [one.name for one in site.documents] == ["text/a.md", "text/c/b.md"]


@pytest.mark.parametrize("selector", ["#side p", ".a .b, div#side > .note", "/* x */ div p.note"])
def test_a_selector_hides_only_what_it_names(read, selector):
    page = f'<style>{selector} {{display: none}}</style><div id="side"><p class="note">Shut.</p></div>'
    assert read(f'{page}<p class="note">It rained.</p>', "a.html").sentences == ["It rained."]


def test_a_books_style_sheet_governs_the_chapters_that_use_it(read, zipped):
    items = '<item id="a" href="a.html"/><item id="b" href="b.html"/>'
    spine = '<itemref idref="a"/><itemref idref="b"/>'
    book = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="c.opf"/></container>',
        "c.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
        "css/main.css": '@import "notes.css";',
        "css/notes.css": '@charset "utf-8"; .x {display: none}',
        "a.html": '<link href="css/main.css"/><p>It rained.</p><p class="x">Shut.</p>',
        "b.html": '<p class="x">We stayed in.</p>',
    }
    assert read(zipped(book), "a.epub").sentences == ["It rained.", "We stayed in."]


@pytest.mark.parametrize(
    "text",
    [
        "It rained.{>> Shut.\n\nShut. <<}",
        "It {--never --}{++rained++}.",
        "{==It==} {~~snowed~>rained~~}.",
        "::: {.content-hidden}\n::: {.tip}\nShut.\n:::\nShut.\n:::\n\nIt rained.",
        "::: {.hidden-gem}\nIt rained.\n:::",
        "It rained. [Shut.]{.content-hidden}",
    ],
)
def test_editors_marks_and_hidden_divisions(read, text):
    assert read(text, "a.md").sentences == ["It rained."]
