"""Every feature through each interface: the library, the command and the browser's worker."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from playwright.sync_api import Page

from scripts.bench import formats, texts
from scripts.bench.measuring import Row, ms, quickest, show, timed
from wordquilt import Corpus, WordquiltError, api
from wordquilt.jobs import finish

Requests = list[tuple[str, dict[str, Any]]]

# The words are ones that any English text of 1,000 words has.
REQUESTS: Requests = [
    ("generate", {}),
    ("generate", {"count": 1000, "n": 2}),
    ("generate", {"start": "the"}),
    ("generate", {"end": "me"}),
    ("generate", {"contains": "time"}),
    ("generate", {"start": "I", "contains": "time", "end": "me"}),
    ("generate", {"avoid": "the"}),
    ("generate", {"min_words": 60}),
    ("generate", {"max_chars": 40}),
    ("generate", {"max_run": 4}),
    ("generate", {"temperature": 0.5}),
    ("generate", {"stride": 3}),
    ("generate", {"weights": [1]}),
    ("generate", {"about": "What is the time?"}),
    ("generate", {"paragraph": True, "count": 4}),
    ("poem", {"form": "haiku"}),
    ("poem", {"form": "sonnet"}),
    ("trace", {"text": "It is a way I have of driving off the time."}),
    ("ngrams", {"n": 3}),
    ("find", {"text": "of the"}),
    ("find", {"text": "of * ti*"}),
    ("next", {"text": "the", "top": 20, "depth": 3}),
    ("score", {"text": "It is a way I have of driving off the time."}),
    ("score", {"text": "It is a way I have.", "smoothing": "interpolated"}),
    ("bigrams", {}),
    ("likeliest", {}),
    ("arpa", {}),
    ("stats", {}),
    ("heldout", {}),
    ("pack", {}),
]
BLEND_REQUESTS: Requests = [("generate", {"mix": True}), ("generate", {"mix": True, "count": 100})]
_OUTPUTS = {"pack": ("-o", "out.quilt"), "arpa": ("-o", "out.arpa")}
TAGGED_REQUESTS: Requests = [("generate", {"match_tags": True}), ("structure", {})]


def run(title: str, text: str, page: Page) -> None:
    """The library and the browser have their indexes built; the command starts from a pack each time."""
    folder = texts.WORK / "served"
    corpus = Corpus.from_text(text)
    files = formats.files(corpus.sentences()) | {"text.quilt": corpus.to_bytes()}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    openings = (texts.opening(one, 20_000) for one in (texts.addresses(), texts.moby_dick()))
    other = Corpus.from_text(next(one for one in openings if one[:100] != text[:100]))
    Corpus.blend(corpus, other).save(folder / "blend.quilt")
    corpus.index("folded")
    show(
        f"Every feature, in ms: {title}",
        ["Feature", "Library", "Command", "Browser"],
        _rows(corpus, list(files), page),
    )


def _rows(corpus: Corpus, names: list[str], page: Page) -> Iterator[Row]:
    folder = texts.WORK / "served"
    page.evaluate("() => bench.load('windows-1252.txt')")  # the readers are installed on first use
    for name in names:
        library = timed(partial(Corpus.from_files, folder / name))[0]
        command = _command("generate", name, {"n": 2, "allow_copies": True})
        size = (folder / name).stat().st_size
        browser = (
            ms(page.evaluate("name => bench.load(name)", name)) if size < 50_000_000 else "over the limit"
        )
        yield [f"Read and index `{name}`", ms(library), ms(command), browser]
    page.evaluate("() => bench.ask({op: 'find', text: 'a'})")
    yield from _answers(corpus, "text.quilt", REQUESTS, page)
    for name, requests in (("blend.quilt", BLEND_REQUESTS), ("text.pos", TAGGED_REQUESTS)):
        page.evaluate("name => bench.load(name)", name)
        yield from _answers(Corpus.from_files(folder / name), name, requests, page)


def _answers(corpus: Corpus, name: str, requests: Requests, page: Page) -> Iterator[Row]:
    for op, values in requests:
        seeded = values | {"seed": 1} if op in ("generate", "poem", "stats", "structure") else values
        feature = f"`{' '.join([op, *_flags(values)])}`"
        try:
            library = timed(partial(finish, api.answer(corpus, op, seeded)))[0]
        except WordquiltError:  # as a sonnet from 1,000 words is
            yield [feature, "refused", "", ""]
            continue
        browser = ms(page.evaluate("request => bench.ask(request)", {"op": op, **seeded}))
        yield [feature, ms(library), ms(_command(op, name, seeded)), browser]


def _command(op: str, name: str, values: Mapping[str, Any]) -> float:
    words = [
        sys.executable,
        "-m",
        "wordquilt",
        op,
        name,
        "--json",
        *_flags(values),
        *_OUTPUTS.get(op, ()),
    ]
    return quickest(
        lambda: subprocess.run(words, cwd=texts.WORK / "served", check=True, capture_output=True), 1
    )


def _flags(values: Mapping[str, Any]) -> Iterator[str]:
    for name, value in values.items():
        yield "-n" if name == "n" else f"--{name.replace('_', '-')}"
        if value is not True:
            yield ",".join(map(str, value)) if isinstance(value, list) else str(value)
