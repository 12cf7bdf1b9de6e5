"""Share's picture, looked at pixel by pixel, and the picture of a link's preview."""

import re
import struct
from urllib.parse import urljoin

import pytest
from browser.driving import accessibility_faults, generate, live
from playwright.sync_api import expect

# For each colour of the page, the box around the picture's pixels of that colour, inside its border.
BOXES = """async (image) => {
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const boxOf = (name) => {
    const wanted = parseInt(getComputedStyle(image).getPropertyValue(`--${name}`).slice(1), 16);
    const box = { left: width, right: 0, top: height, bottom: 0, count: 0 };
    for (let y = 24; y < height - 24; y++) for (let x = 24; x < width - 24; x++) {
      const at = 4 * (y * width + x);
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== wanted) continue;
      box.left = Math.min(box.left, x); box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y); box.bottom = y; box.count++;
    }
    return box;
  };
  const boxes = ["ink", "soft", "patch-0", "patch-1", "patch-2"].map((name) => [name, boxOf(name)]);
  return { width, height, ...Object.fromEntries(boxes) };
}"""

SHARE_SHEET = """
  navigator.canShare = ({ files }) => files[0].type === "image/png";
  navigator.share = async ({ files: [file], text }) => {
    window.sent = { size: file.size, text, isPressed: navigator.userActivation.isActive };
  };"""


def picture(page):
    live(page)
    page.get_by_role("button", name="Share").click()
    return page.get_by_role("img", name="A picture of").evaluate(BOXES)


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def test_a_mash_up_has_its_words_two_colours_and_sources_and_is_saved_or_copied(app):
    page = app("#corpus=moby-dick,sotu-obama&seed=1")
    seen = picture(page)
    assert min(seen[name]["count"] for name in ("ink", "patch-0", "patch-1")) > 1000
    assert seen["patch-2"]["count"] == 0
    assert seen["soft"]["bottom"] > seen["ink"]["bottom"]
    assert accessibility_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Download picture").click()
    assert size_of(download.value.path().read_bytes()) == (1200, seen["height"])
    page.get_by_role("button", name="Copy picture").click()
    expect(page.get_by_text("Picture copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.read().then(([item]) => item.types)") == ["image/png"]
    generate(page)
    expect(page.get_by_role("img", name="A picture of")).to_have_count(0)


@pytest.mark.parametrize(("corpus", "is_reversed"), [("moby-dick", False), ("udhr-ar", True)])
def test_a_short_line_starts_on_its_scripts_side(app, corpus, is_reversed):
    seen = picture(app(f"#corpus={corpus}&n=2&seed=1&max_chars=22&allow_copies=true"))
    assert (seen["ink"]["left"] > seen["width"] - seen["ink"]["right"]) == is_reversed


def test_the_longest_text_is_whole_and_stays_inside_the_hem(app):
    seen = picture(app("#corpus=moby-dick&n=2&seed=1&temperature=0&start=the&max_words=2000"))
    assert seen["height"] > 3 * seen["width"]
    assert seen["width"] * seen["height"] <= 4096 * 4096
    assert seen["ink"]["right"] < 0.95 * seen["width"]
    assert 0.95 * seen["height"] < seen["ink"]["bottom"] < seen["soft"]["bottom"]


def test_the_systems_share_sheet_gets_the_picture_and_the_link(page, site):
    page.add_init_script(SHARE_SHEET)
    page.goto(site.url)
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Send the picture").click()
    sent = page.evaluate("sent")
    assert sent["isPressed"]
    assert sent["size"] > 10_000
    assert sent["text"] == page.get_by_label("The link", exact=True).input_value()
    assert "sentence=" in sent["text"]


def test_a_link_to_the_site_has_a_preview(site_folder):
    tags = dict(
        re.findall(r'property="og:([\w:]+)" content="(.*?)"', (site_folder / "index.html").read_text("utf-8"))
    )
    assert tags["title"] == "Wordquilt"
    assert urljoin(tags["image"], "preview.png") == tags["image"]
    assert size_of((site_folder / "preview.png").read_bytes()) == (1200, 630)
