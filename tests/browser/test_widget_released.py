"""Snippets and files in the shapes that earlier releases wrote, under today's script. Do not update them."""

import json
import shutil

from browser.driving import ROOT
from browser.posting import shown_by
from browser.writings import written

ELEMENT = '<word-quilt {} style="display:block;min-height:300px"></word-quilt>'
FRAME = """<iframe src="{}embed.html#corpus=moby-dick&amp;n=3" title="Sentence generator"
  width="100%" height="300" style="border:0" loading="lazy"></iframe>"""
FOLDER = 'src="/blog/text.quilt" samples="/blog/samples.json" n="2" label="Hens"'
# It has no seed or tokens, and no further samples.
SAMPLE = {
    "pieces": ["The ", "red ", "hen ", "ran ", "away."],
    "patches": [
        {
            "start": 0,
            "end": 5,
            "document": "a.txt",
            "line": 2,
            "title": "a.txt",
            "place": "line 2",
            "passage": {"before": "A ", "match": "red hen ran away.", "after": ""},
        }
    ],
    "n": 2,
}


def test_the_snippets_for_a_text_on_the_shelf(post, site):
    settings = 'corpus="moby-dick" n="3" contains="whale" max-words="15" theme="dark"'
    page = post(ELEMENT.format(settings) + FRAME.format(site.url))
    widget = page.locator("word-quilt")
    assert "whale" in written(widget).lower()
    assert widget.bounding_box()["height"] == 300
    assert written(page.frame_locator("iframe"))


def test_a_folders_snippet_samples_and_pack(post, blog):
    """A folder has its own script, but on a page with a newer one, that serves it."""
    shutil.copy(ROOT / "tests/core/packs/format-1.quilt", blog.folder / "text.quilt")
    (blog.folder / "samples.json").write_text(json.dumps({"steering": {"n": "2"}, "samples": [SAMPLE]}))
    widget = post(ELEMENT.format(FOLDER)).locator("word-quilt")
    assert shown_by(widget) == "The red hen ran away."
    widget.get_by_text("hen", exact=True).click()
    assert widget.locator("[aria-expanded=true] mark").text_content() == "red hen ran away."
    assert written(widget).split()[1] == "red"
