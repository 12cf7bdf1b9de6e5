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


def accessibility_faults(page):
    """All that axe-core finds, as `rule: elements`."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    return [f"{fault['id']}: {[node['target'] for node in fault['nodes']]}" for fault in violations]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
