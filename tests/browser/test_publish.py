"""The Embed view: a snippet for a bundled text, and a folder for one's own."""

import json
import threading
import zipfile

import pytest
from browser.driving import accessibility_faults, drop, live, overflows, preview, write_from_it
from browser.hosting import Host
from browser.made_texts import zipped
from browser.posting import pressed
from browser.writings import open_tab, prose, written
from playwright.sync_api import expect

from wordquilt import Corpus
from wordquilt.corpus.pack import _HEAD
from wordquilt.corpus.sections import sections_of

HOSTILE = '"></word-quilt></pre><img src=x onerror="window.hacked=1">{{ site.title }}'
BLOG = "Users/SECRET-home/blog"
POSTS = {
    f"{BLOG}/_posts/otters.md": "---\ntitle: On otters\nauthor: SECRET-author\ntags: [SECRET-tag]\n---\n\n"
    f"{prose('otter')}\n\nWrite to SECRET@example.com or see https://example.com/SECRET for more.\n\n"
    "<!-- SECRET remark -->\n\n![SECRET picture](/home/SECRET/otter.png)\n",
    f"{BLOG}/_posts/herons.md": f"+++\ndate = 2020-01-02\nnote = 'SECRET'\n+++\n\n{prose('heron')}\n",
    f"{BLOG}/_posts/SECRET-plan.md": "---\ntitle: SECRET\ndraft: true\n---\n\nThis SECRET is not ready.\n",
    f"{BLOG}/_drafts/SECRET-idea.md": "This SECRET is not ready either.\n",
}


def download_folder(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the folder").click()
    zipfile.ZipFile(download.value.path()).extractall(folder)
    return folder


def all_that_is_new_in(folder, site_folder):
    """Every name, and the bytes of each file that is not one of the site's own, with the pack inflated."""
    stock = {path.read_bytes() for path in site_folder.rglob("*") if path.is_file()}
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    new = {path.name: data for path, data in files.items() if data not in stock}
    assert set(new) <= {
        "text.quilt",
        "samples.json",
        "more-samples.json",
        "index.html",
        "snippet.txt",
        "notices.txt",
    }
    inflated = sections_of(memoryview(new["text.quilt"])[_HEAD.size :], "the pack", 10**8)
    return b"\n".join([*(bytes(path.relative_to(folder)) for path in files), *new.values(), *inflated])


def test_a_zip_of_posts_becomes_a_folder_that_works_alone(page, new_page, site_folder, tmp_path):
    (tmp_path / "SECRET-backup.zip").write_bytes(zipped(POSTS))
    with Host(site_folder) as site:
        page.goto(site.url)
        drop(page, tmp_path / "SECRET-backup.zip")
        write_from_it(page)
        open_tab(page, "Embed")
        public = page.get_by_role("region", name="This will be public")
        names = public.get_by_role("list", name="Public documents").locator(".name")
        expect(names).to_have_text(["herons.md", "otters.md · On otters"])
        public.get_by_role("button", name="Show more", exact=True).click()
        sentences = public.get_by_role("list", name="Public sentences").get_by_role("listitem")
        expect(sentences).to_have_count(18)
        shown = sentences.all_text_contents()
        for label, value in {
            "Title": HOSTILE,
            "Include a word": "heron",
            "The folder’s address": "blog/made/quilt",
        }.items():
            page.get_by_label(label, exact=True).fill(value)
            page.keyboard.press("Enter")
        expect(page.locator("wq-preview [data-sentence=live]")).to_contain_text("heron")
        assert "heron" not in page.url and "blog" not in page.url
        assert accessibility_faults(page) == []
        snippet = page.get_by_label("Snippet", exact=True).input_value()
        iframe = page.get_by_label("Iframe snippet").input_value()
        folder = download_folder(page, tmp_path / "www/made/quilt")

    published = all_that_is_new_in(folder, site_folder)
    assert b"SECRET" not in published and b"Users" not in published and b"2020-01" not in published
    assert Corpus.from_files(folder / "text.quilt").sentences() == shown
    assert json.loads((folder / "samples.json").read_bytes())["steering"] == {"contains": "heron"}
    assert snippet in (folder / "snippet.txt").read_text("utf-8") and "{{" not in snippet + iframe
    notices = (folder / "notices.txt").read_text("utf-8")
    shipped = ["Pyodide", "CPython", "lit-html", "comlink", *(path.name for path in folder.rglob("*.whl"))]
    assert [name for name in shipped if name not in notices] == []

    (tmp_path / "www/post.html").write_text(f"<!doctype html><meta charset=utf-8>{snippet}{iframe}", "utf-8")
    reader = new_page()
    with Host(tmp_path / "www", prefix="/blog/") as blog:
        for path, in_frame in (("made/quilt/", False), ("post.html", False), ("post.html#", True)):
            reader.goto(blog.url + path)
            widget = (reader.frame_locator("iframe") if in_frame else reader).locator("word-quilt")
            expect(widget.locator("[data-sentence=sample]")).to_contain_text("heron")
            expect(widget.locator(".title")).to_have_text(f"Sewn from {HOSTILE}")
            assert "heron" in written(widget)
            assert reader.locator("img").count() == 0
        assert [fault for fault in reader.faults if "404" not in fault] == []

        # Beside a snippet from the site, the folder's one worker serves both.
        with Host(site_folder) as site:
            second = (
                f'<script type="module" src="{site.url}embed.js"></script><word-quilt corpus="moby-dick">'
            )
            (tmp_path / "www/both.html").write_text(snippet + second, "utf-8")
            reader.goto(f"{blog.url}both.html")
            expect(reader.locator("[data-sentence=sample]")).to_have_count(2)
            assert all(written(widget) for widget in reader.locator("word-quilt").all())
            assert not [path for path in site.requests if "/runtime/" in path]


def test_documents_are_listed_searched_and_left_out(app, site_folder, tmp_path):
    posts = {"herons.md": prose("heron"), "otters.md": prose("otter"), "zz-diary.md": prose("SECRET")}
    (tmp_path / "blog.zip").write_bytes(zipped(posts))
    page = app("#view=add")
    drop(page, tmp_path / "blog.zip")
    write_from_it(page)
    open_tab(page, "Embed")
    public = page.get_by_role("region", name="This will be public")
    items = public.get_by_role("list", name="Public documents").get_by_role("listitem")
    expect(items.locator(".name")).to_have_text(["zz-diary.md", "herons.md", "otters.md"])
    expect(items.first).to_contain_text("Check: it is called “diary”")
    expect(items.last).to_contain_text(f"{len(posts['otters.md'].split())} words")
    expect(items.last).to_contain_text(posts["otters.md"][:40])

    public.get_by_role("button", name="Leave out all").click()
    expect(page.get_by_role("alert")).to_contain_text("keep one of its documents")
    expect(page.get_by_role("button", name="Download the folder")).to_have_count(0)
    public.get_by_role("button", name="Keep all").click()
    public.get_by_label("zz-diary.md").uncheck()
    public.get_by_label("Search the documents").fill("HERON")
    expect(items).to_have_count(1)
    public.get_by_role("button", name="Leave out these 1").click()
    open_tab(page, "Write")
    open_tab(page, "Embed")
    expect(public).to_contain_text("1 of 3 documents")
    page.set_viewport_size({"width": 360, "height": 800})
    folder = download_folder(page, tmp_path / "folder")
    assert accessibility_faults(page) == [] and not overflows(page)
    published = all_that_is_new_in(folder, site_folder)
    assert b"otter" in published and not any(word in published for word in (b"SECRET", b"diary", b"heron"))


def test_a_folder_on_a_host_without_cors_is_offered_as_a_frame(app, new_page, tmp_path):
    (tmp_path / "otters.txt").write_text(prose("otter", "heron", "stoat", "vole"))
    page = app("#view=add")
    drop(page, tmp_path / "otters.txt")
    write_from_it(page)
    open_tab(page, "Embed")
    with Host(tmp_path / "folder") as closed, Host(tmp_path) as blog:
        closed.headers["Access-Control-Allow-Origin"] = closed.origin
        page.get_by_label("The folder’s address").fill(closed.url)
        page.get_by_label("Include a word").fill("rain")
        download_folder(page, closed.folder)
        expect(page.get_by_text("only if that sends the CORS header")).to_be_visible()
        expect(page.get_by_label("Iframe snippet")).to_be_visible()
        both = (page.get_by_label(name, exact=True).input_value() for name in ("Snippet", "Iframe snippet"))
        (tmp_path / "index.html").write_text(f"<!doctype html>{''.join(both)}")
        held = closed.faults["/runtime/"] = threading.Event()
        reader = new_page()
        reader.goto(blog.url)
        widget = reader.frame_locator("iframe").locator("word-quilt")
        samples = dict(pressed(widget, 5))
        assert len(samples) == 5 and all("rain" in text for text in samples)
        held.set()
        expect(widget.locator("[data-sentence=live]")).to_have_text(list(samples)[-1])
        reader.get_by_role("link", name="Open it on its own page").click()
        expect(reader.locator("[data-sentence=sample]")).to_contain_text("rain")


def test_a_speaker_who_was_left_out_is_not_in_the_folder(app, site_folder, tmp_path):
    lines = [
        f"01/02/2024, 10:{minute:02} - {speaker}: {message}"
        for minute, sentence in enumerate(prose("otter", "heron").replace(". ", ".\n").split("\n"))
        for speaker, message in (("Me", sentence), ("SECRET friend", "That is a SECRET of mine."))
    ]
    (tmp_path / "Chat with SECRET friend.txt").write_text("\n".join(lines))
    page = app("#view=add")
    drop(page, tmp_path / "Chat with SECRET friend.txt")
    expect(preview(page)).to_contain_text("SECRET of mine")
    page.get_by_text("Reading options").click()
    page.get_by_label("Speaker").fill("Me")
    page.keyboard.press("Enter")
    expect(page.get_by_text("SECRET of mine")).to_have_count(0)
    write_from_it(page, title="With my SECRET friend")
    open_tab(page, "Embed")
    published = all_that_is_new_in(download_folder(page, tmp_path / "folder"), site_folder)
    assert b"otter" in published and b"SECRET" not in published


def test_the_snippet_has_the_settings_of_the_write_view(app, new_page, tmp_path):
    page = app("#corpus=moby-dick&n=3&contains=whale&max_words=15&seed=5")
    live(page)
    open_tab(page, "Embed")
    expect(page.locator("wq-preview [data-sentence=live]")).to_contain_text("whale", ignore_case=True)
    expect(page.get_by_text("samples were made without your settings")).to_be_visible()
    page.get_by_label("Colours").select_option("Dark")
    expect(page.locator("wq-preview .quilt")).to_contain_class("dark")
    page.get_by_role("button", name="Copy snippet").click()
    snippet = page.evaluate("navigator.clipboard.readText()")
    assert 'corpus="moby-dick" n="3" contains="whale" max-words="15" theme="dark"' in snippet
    assert len(page.workers) == 1

    (tmp_path / "index.html").write_text(f"<!doctype html>{snippet}<p>The rest of the post.</p>")
    reader = new_page()
    with Host(tmp_path) as blog:
        reader.route("**/embed.js", lambda route: route.abort(), times=1)
        reader.goto(blog.url)
        without_script = reader.get_by_text("The rest of the post.").bounding_box()
        reader.reload()
        assert "whale" in written(reader).lower()
        assert reader.get_by_text("The rest of the post.").bounding_box() == without_script


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_view_is_accessible_and_fits(new_page, site, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto(f"{site.url}#view=embed")
    expect(page.locator("wq-preview [data-sentence=live]")).to_be_visible()
    page.get_by_text("My host allows no scripts").click()
    assert accessibility_faults(page) == []
    assert not overflows(page)
