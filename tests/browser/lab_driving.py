"""Reading the lab's pages: their tables, figures, downloads and twin commands."""

import csv
import io
from pathlib import Path
from urllib.parse import urlencode

from browser.driving import accessibility_faults, address, overflows, paste, preview
from playwright.sync_api import expect

from wordquilt import Corpus

VIEWS = ["next", "trace", "orders", "counts", "find", "sparseness", "structure", "score"]
HOMEWORK = ["bigrams", "likeliest", "arpa"]
FOR_ANY_TEXT = [view for view in VIEWS if view != "structure"]


def open_lab(app, view, **state):
    page = app("#" + urlencode({"view": view, **state}))
    return settled(page, view)


def settled(page, view):
    """Wait until the view is on show, nothing is running and every chart is drawn."""
    expect(page.locator(f".lab[data-view={view}]")).to_be_visible()
    expect(page.locator(".lab [aria-busy=true], wq-chart:not(:has(svg))")).to_have_count(0)
    return page


def tab(page, title):
    return page.get_by_role("navigation", name="Lab").get_by_role("link", name=title, exact=True)


def press(page, name, view):
    page.locator(".lab").get_by_role("button", name=name, exact=True).click()
    return settled(page, view)


def pick(page, word):
    """Add a word to the sentence that is being written by hand."""
    page.locator(".lab table").get_by_role("button", name=word, exact=True).click()
    return settled(page, "next")


def table(page, title):
    return page.get_by_role("table", name=title, exact=True)


def cells(page, title):
    """The text of a table's body, row by row."""
    read = (
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.replace(/\\s+/g, ' ').trim()))"
    )
    return page.locator(f'table[aria-label="{title}"] tbody tr').evaluate_all(read)


def figures(page):
    """The large figures, by their names."""
    names, values = (page.locator(f".figures {tag}").all_text_contents() for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def saved(page, button):
    """The name and bytes of the file that a button saves."""
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def downloaded(page, title):
    """A table's CSV, as a dict for each row."""
    _, data = saved(page, f": {title}")
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def column(rows, name):
    return [float(row[name]) for row in rows]


def assert_usable(page):
    """Nothing has failed, axe-core finds nothing, and a dark phone has no sideways scrolling."""
    assert page.locator(".failure").all_text_contents() == []
    assert accessibility_faults(page) == []
    wide = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    try:
        assert accessibility_faults(page) == []
        assert not overflows(page)
    finally:
        page.set_viewport_size(wide)
        page.emulate_media(color_scheme="light")


def bundled(site_folder, manifest, corpus):
    """A corpus of the shelf in the library, or None if this site lacks it."""
    paths = [entry["pack"]["path"] for entry in manifest["shelf"] if entry["id"] == corpus]
    return Corpus.from_bytes((site_folder / paths[0]).read_bytes(), name="a.quilt") if paths else None


def own_text(app, text):
    """Add a text as a visitor does, and return its id."""
    page = app("#view=lab")
    paste(page, text)
    preview(page).get_by_role("button", name="Write from this text").click()
    expect(page.locator(".cloth")).to_be_visible()
    return address(page)["corpus"]
