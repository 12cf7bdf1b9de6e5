"""`npm run bench -- [SUITE...] [--novel FILE]` prints Markdown tables."""

import argparse
import os
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts.bench import bots, quality, queries, scale, texts, versus
from wordquilt import WordquiltError


def main() -> None:
    parser = argparse.ArgumentParser("npm run bench --")
    parser.add_argument(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"of {', '.join(SUITES)} (by default all but the last), or sheet, or labels",
    )
    parser.add_argument("--novel", type=Path, help="a UTF-8 novel to measure on, in place of Moby-Dick")
    parser.add_argument("--text", type=Path, action="append", default=[], help="a text for the sheet")
    parser.add_argument("--seed", type=int, default=1, help="for the sheet")
    parser.add_argument("--labels", type=Path, help="a reader's marks for the sheet")
    arguments = parser.parse_args()
    suites = SUITES | {
        "sheet": lambda *_: quality.write_sheet(arguments.text, arguments.seed),
        "labels": lambda *_: quality.score(arguments.labels),
    }
    if unknown := set(arguments.suites) - set(suites):
        parser.error(f"there is no suite {min(unknown)}")
    novel = arguments.novel.read_text("utf-8-sig") if arguments.novel else texts.moby_dick()
    title = arguments.novel.name if arguments.novel else "Moby-Dick"
    print(f"CPython {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    try:
        for suite in arguments.suites or list(SUITES)[:-1]:
            suites[suite](title, novel)
    except WordquiltError as error:
        sys.exit(str(error))


def _sizes(title: str, novel: str) -> list[tuple[str, str, str]]:
    return [
        ("1,000 words", texts.opening(texts.moby_dick(), 1000), "small"),
        (title, novel, "novel"),
        ("10 MB", texts.addresses(), "large"),
    ]


def _markovify(title: str, novel: str) -> None:
    for size in _sizes(title, novel):
        versus.run(*size)


def _pyodide(module: str, title: str, novel: str) -> None:
    texts.WORK.mkdir(parents=True, exist_ok=True)
    (texts.WORK / "novel.txt").write_text(novel, "utf-8")
    folders = [texts.ROOT, texts.ROOT / "pycore", sysconfig.get_path("purelib")]
    script = Path(__file__).with_name("in-pyodide.js")
    subprocess.run(
        ["node", script, module, f"{title}, in Pyodide", texts.WORK / "novel.txt", *map(str, folders)],
        check=True,
    )


def _browser(_: str, novel: str) -> None:
    from scripts.bench import browsing

    browsing.run(novel)


def _widget(*_: str) -> None:
    from scripts.bench import widget

    widget.run()


def _features(title: str, novel: str) -> None:
    from scripts.bench import browsing, features

    with browsing.engine_page() as page:
        for name, text, _ in _sizes(title, novel):
            features.run(name, text, page)


SUITES: dict[str, Callable[[str, str], None]] = {
    "markovify": _markovify,
    "default": versus.run_default,
    "pyodide": partial(_pyodide, "versus"),
    "poems": partial(_pyodide, "poems"),
    "queries": queries.run,
    "bots": bots.run,
    "browser": _browser,
    "widget": _widget,
    "features": _features,
    "scale": lambda *_: scale.run(),
    "100mb": lambda *_: scale.run_large(),
}

main()
