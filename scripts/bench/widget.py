"""In Chromium, on a slow phone's line: how long a press waits for a sentence, and what a widget weighs."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from scripts.bench.browsing import profile, served_folder
from scripts.bench.measuring import Row, figure, show
from scripts.bench.serving import Line, served

_PRESSES = 30
_TARGET_MS = 250
_MOST_KB = 40

# Each press follows the frame that shows the last one's sentence by 50 ms, which is quicker than any reader.
_PRESSING = """async (count) => {
  const root = document.querySelector("word-quilt")?.shadowRoot ?? document;
  const text = () => root.querySelector("[data-sentence]")?.textContent;
  const [seen, times] = [new Set([text()]), []];
  while (times.length < count) {
    const start = performance.now();
    [...root.querySelectorAll("button")].find((one) => one.textContent.trim() === "Generate").click();
    while ((!text() || seen.has(text())) && performance.now() - start < 60_000)
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
    seen.add(text());
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times;
}"""


def run() -> None:
    folder = served_folder() / "site"
    headings = ["Where", "First", "Median", "Slowest", "Target"]
    title = f"Press to a new sentence, each of the first {_PRESSES}, at 1.6 Mbit/s and 150 ms a request, ms"
    show(title, headings, _presses(folder))
    show("An untouched widget", ["Measure", "Wordquilt", "Target"], [_untouched(folder)])


def _presses(folder: Path) -> Iterator[Row]:
    with served(folder, Line(1.6e6, 0.15)) as site:
        for where, visit in (("The widget", _open_post), ("The site's first screen", _open_site)):
            with profile() as page:
                visit(page, site)
                times = page.evaluate(_PRESSING, _PRESSES)
            verdict = f"{_TARGET_MS}" + " **missed**" * (max(times) > _TARGET_MS)
            yield [where, *map(figure, (times[0], median(times), max(times))), verdict]


def _untouched(folder: Path) -> Row:
    line = Line(inf, 0.001)
    with served(folder, line) as site, profile() as page:
        _open_post(page, site)
        page.wait_for_load_state("networkidle")
        sent = sum(size for _, size in line.finished) / 1000
    return ["On the wire, gzipped, kB", figure(sent), f"under {_MOST_KB}" + " **missed**" * (sent > _MOST_KB)]


def _open_site(page: Page, site: str) -> None:
    page.goto(site, wait_until="commit")
    page.wait_for_selector("[data-sentence]")


def _open_post(page: Page, site: str) -> None:
    """The post's bytes are the blog's, so it is written over an error page, which the line leaves out."""
    post = f'<script type="module" src="{site}embed.js"></script><word-quilt corpus="moby-dick"></word-quilt>'
    page.goto(f"{site}no-such-page")
    page.set_content(post)
    page.wait_for_selector("[data-sentence]")
