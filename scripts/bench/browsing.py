"""In Chromium: start-up beside the baseline page, a click, and one's own novel beside RiTa."""

import importlib.metadata
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from math import inf
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from scripts.bench import texts
from scripts.bench.measuring import COMPARED, Row, compared, figure, show
from scripts.bench.serving import Line, served

_PAGES = Path(__file__).parent / "pages"
_VISITS = 9
_POST = """<!doctype html><meta charset="utf-8"><script type="module" src="site/embed.js"></script>
<word-quilt from="article"></word-quilt><article>{}</article>"""
_WORDS = ["the", "whale", "ship", "sea", "old", "white", "and"]
_PHRASES = [f"text=It was the {word} that we saw in the morning." for word in _WORDS]
_LAB = {
    "trace": _PHRASES,
    "counts": [f"n={n}" for n in range(1, 8)],
    "find": [f"text={word}" for word in _WORDS],
    "next": [f"text={word}" for word in _WORDS],
    "orders": [f"seed={seed}" for seed in range(7)],
    "sparseness": [f"seed={seed}" for seed in range(7)],
    "score": _PHRASES,
}


def run(novel: str) -> None:
    show("In Chromium, on Moby-Dick at 20 Mbit/s and 40 ms a request", COMPARED, [*_start_up(), *_article()])
    show("The lab on Moby-Dick, from an address to a painted answer, ms", ["View", "First", "Later"], _lab())
    with engine_page() as page:
        (served_folder() / "own.txt").write_text(novel, "utf-8")
        show("One's own novel to 1,000 original sentences at n=3, beside RiTa", COMPARED, _own_novel(page))


@contextmanager
def engine_page() -> Iterator[Page]:
    with served(served_folder(), Line(inf, 0)) as address, profile() as page:
        page.goto(address + "engine.html")
        page.wait_for_function("globalThis.bench")
        yield page


def _start_up() -> Iterator[Row]:
    line = Line(20e6, 0.04)
    ours, theirs, to_sample, to_live, clicks = [], [], [], [], []
    with served(served_folder(), line) as address:
        for _ in range(_VISITS):
            with profile() as page:
                theirs.append([_visit(page, address + "baseline.html")["live"] for _ in range(2)])
            with profile() as page:
                line.finished.clear()
                cold = _visit(page, address + "site/")
                to_sample.append(line.sent_by(cold["origin"] + cold["sample"]))
                to_live.append(line.sent_by(cold["origin"] + cold["live"]))
                page.wait_for_timeout(8000)  # the site now fetches what it needs offline
                ours.append([cold["live"], _visit(page, address + "site/")["live"]])
                clicks += page.evaluate("watch.clicks(100)")
    for visit, (name, target) in enumerate([("cold", 2.5), ("warm", 3)]):
        mine, peer = (median(times[visit] for times in each) for each in (ours, theirs))
        yield compared(f"First live sentence, {name}, beside the baseline page, s", mine, peer, target)
        mine, peer = max(((a[visit], b[visit]) for a, b in zip(ours, theirs, strict=True)), key=_share)
        yield compared(f"The same, in the worst of {_VISITS} runs, s", mine, peer, target)
    yield _within("On the wire when a sample is on screen, kB", median(to_sample) / 1000, 100)
    yield _within("On the wire at the first live sentence, MB", median(to_live) / 1e6, 4.5)
    yield _within("Click to painted sentence, 95th percentile, ms", quantiles(clicks, n=20)[-1], 50)


def _share(times: tuple[float, float]) -> float:
    return times[0] / times[1]


def _article() -> Iterator[Row]:
    """A widget that learns from its post. It keeps nothing, so a second visit has only the HTTP cache."""
    paragraphs = "".join(f"<p>{escape(one)}</p>" for one in texts.moby_dick()[50_000:62_000].split("\n\n"))
    (served_folder() / "post.html").write_text(_POST.format(paragraphs), "utf-8")
    line, seconds = Line(20e6, 0.04), []
    with served(served_folder(), line) as address, profile() as page:
        for _ in range(2):
            page.goto(address + "post.html")
            page.get_by_role("button", name="Generate").wait_for()
            seconds.append(page.evaluate("watch.press()"))
    yield _within(
        'On the wire at the first live sentence of `from="article"`, MB', line.sent_by(inf) / 1e6, 4.2
    )
    for name, taken in zip(("cold", "warm"), seconds, strict=True):
        yield [f"From its first press to that sentence, {name}, s", figure(taken), "", "", ""]


def _lab() -> Iterator[Row]:
    with served(served_folder(), Line(inf, 0)) as address, profile() as page:
        _visit(page, address + "site/")
        page.wait_for_timeout(4000)
        for view, states in _LAB.items():
            times = []
            for state in states:
                times.append(page.evaluate("([view, state]) => watch.lab(view, state)", [view, state]))
                page.wait_for_selector("[aria-busy=true]", state="detached")
            yield [f"`{view}`", figure(times[0]), figure(median(times[1:]))]


def _own_novel(page: Page) -> Iterator[Row]:
    def ours() -> float:
        request = {"op": "generate", "n": 3, "count": 1000, "text_only": True}
        seconds: float = page.evaluate(
            "async request => await bench.load('own.txt') + await bench.ask(request)", request
        )
        return seconds

    first, again = ours(), ours()
    theirs = page.evaluate("bench.rita('own.txt', 1000)")
    yield compared("With Python already running, s", again, theirs, 2)
    yield compared("With starting Python and installing the readers, s", first, theirs, None)


def _within(measure: str, value: float, most: float) -> Row:
    return [measure, figure(value), "", "", f"under {most}" + " **missed**" * (value > most)]


def _visit(page: Page, address: str) -> dict[str, float]:
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    page.wait_for_function("globalThis.watch?.times.live", polling=250)
    times: dict[str, float] = page.evaluate("watch.times")
    return times


@contextmanager
def profile() -> Iterator[Page]:
    """A new profile on disk, so that a second visit has the caches that a person's would."""
    chromium = os.environ.get("WORDQUILT_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium, args=["--disable-quic"]
        )
        context.set_default_timeout(120_000)
        context.add_init_script(path=_PAGES / "watch.js")
        yield context.pages[0]
        context.close()


@cache
def served_folder() -> Path:
    """The site, the baseline page and the engine's page, side by side."""
    folder = texts.WORK / "served"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_PAGES, folder)
    shutil.copytree(texts.ROOT / "node_modules/pyodide", folder / "pyodide")
    (folder / "novel.txt").write_text(texts.moby_dick(), "utf-8")
    bundling = ["--bundle", "--format=esm", "--log-level=error", f"--outfile={folder / 'engine.js'}"]
    for words in (
        ["node", "scripts/run.js", "build", "--out", str(folder / "site")],
        [shutil.which("npx") or "npx", "esbuild", str(_PAGES / "engine.js"), *bundling],
    ):
        subprocess.run(words, cwd=texts.ROOT, check=True, stdout=subprocess.DEVNULL)
    runtime = json.loads((folder / "site/site.json").read_text("utf-8"))["runtime"]
    micropip = next(f"site/{file['path']}" for file in runtime["late"] if "micropip" in file["path"])
    (folder / "wheels.json").write_text(
        json.dumps([micropip, _wheel("markovify", folder), _wheel("unidecode", folder)])
    )
    return folder


def _wheel(name: str, folder: Path) -> str:
    """An installed package, zipped up again."""
    installed = importlib.metadata.distribution(name)
    wheel = f"{name}-{installed.version}-py3-none-any.whl"
    with zipfile.ZipFile(folder / wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in installed.files or ():
            if file.suffix != ".pyc" and file.parts[0] != "..":
                archive.write(str(file.locate()), str(file))
    return wheel
