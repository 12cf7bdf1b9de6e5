"""What the browser tests do to a page, again and again."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]


def live(page):
    """Wait until a sentence made in this browser is on show and nothing is running, and return its text."""
    sentence = page.locator("[data-sentence=live]")
    expect(sentence).to_be_visible()
    expect(page.locator(".cloth .progress")).to_have_count(0)
    return sentence.text_content()


def generate(page):
    page.get_by_role("button", name="Generate").click()
    return live(page)


def address(page):
    """The state in the page's address."""
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def settings_in(page):
    """The address's keys, without those that name a sentence because a press's seed had repeated one."""
    return set(address(page)) - {"sentence", "order", "sewn"}


def accessibility_faults(page):
    """All that axe-core finds, as `rule: elements`."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    return [f"{fault['id']}: {[node['target'] for node in fault['nodes']]}" for fault in violations]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def drop(page, *paths):
    """Drag files or folders from the desktop on to the page."""
    expect(page.get_by_role("main")).to_be_visible()
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": data})
    session.detach()


def paste(page, text):
    page.get_by_role("link", name="Use your own text").click()
    page.get_by_label("Paste a text").fill(text)
    page.get_by_role("button", name="Read pasted text").click()


def preview(page):
    """Wait until a text has been read, and return the region that shows it."""
    reading = page.get_by_role("region", name="The text as it was understood")
    expect(reading.or_(page.locator("wq-view-add .failure"))).to_be_visible()
    assert reading.is_visible(), page.locator("wq-view-add .failure").inner_text()
    return reading


def write_from_it(page, title=None):
    """Save the text that has been read, and return its first sentence."""
    reading = preview(page)
    if title:
        reading.get_by_label("Title").fill(title)
    reading.get_by_role("button", name="Write from this text").click()
    return live(page)
