"""A blog on another origin than the site, and what a reader does to a widget in it."""

import pytest
from browser.hosting import Host
from playwright.sync_api import expect

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title><link rel="icon" href=".">'
WATCH_SHIFTS = """window.shifts = 0;
new PerformanceObserver((list) => { shifts += list.getEntries().filter((one) => !one.hadRecentInput).length })
    .observe({ type: "layout-shift", buffered: true })"""


@pytest.fixture
def blog(tmp_path):
    with Host(tmp_path, prefix="/blog/") as host:
        yield host


@pytest.fixture
def post(new_page, blog, site):
    """Opens a post with the script in it. `before` is a script to run ahead of the page's own."""

    def open_post(body, policy=None, site=site, before="", **options):
        script = f'<script type="module" src="{site.url}embed.js"></script>'
        (blog.folder / "index.html").write_text(f"{HEAD}{script}<main>{body}</main>", "utf-8")
        blog.headers = {"Content-Security-Policy": policy} if policy else {}
        page = new_page(**options)
        page.add_init_script(f"{WATCH_SHIFTS};{before}")
        page.goto(blog.url)
        return page

    return open_post


def shown_by(widget):
    """A widget's sample, or None if it shows its invitation."""
    expect(widget.locator("[data-sentence=sample], .invitation")).to_be_visible()
    return next(iter(widget.locator("[data-sentence=sample]").all_text_contents()), None)


def pressed(widget, times=1):
    """Press Generate so many times, and return the text and the origin of each sentence that it gives."""
    expect(widget.locator("[data-sentence], .invitation")).to_be_visible()
    return widget.evaluate(
        """async ({ shadowRoot: root }, times) => {
            const [given, shown] = [[], () => root.querySelector("[data-sentence]")];
            while (given.length < times) {
                const before = shown()?.textContent;
                root.querySelector(".primary").click();
                const end = performance.now() + 60_000;
                while (shown()?.textContent === before && performance.now() < end)
                    await new Promise((next) => setTimeout(next));
                if (!shown() || shown().textContent === before) throw new Error(root.textContent);
                given.push([shown().textContent, shown().dataset.sentence]);
            }
            return given;
        }""",
        times,
    )
