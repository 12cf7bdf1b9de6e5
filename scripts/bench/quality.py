"""How the sentences read, by a blind reading: `sheet` writes them shuffled, and `labels` scores the marks.

The reader sees only the sheet, and gives back a line such as `12 S` for each sentence.
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import markovify

from scripts.bench import texts
from scripts.bench.measuring import Row, show
from wordquilt import Corpus, Model, WordquiltError

SHEET, KEY = texts.WORK / "sheet.txt", texts.WORK / "sheet-key.json"

_TASK = """\
Mark each sentence with its number and one letter, a line each:
S  grammatical, and it makes sense
G  grammatical, but odd
X  not grammatical: a verb missing or extra, a run-on, broken agreement, a dangling clause
Double quotes have been taken out. Do not mark a sentence down for dialect, old spelling or jargon.
"""
_QUOTES = re.compile('["“”«»]')
_SHORT_TEXT = 1500  # words
_STEERED, _PEERS = 25, 10  # sentences of each kind but the default


def write_sheet(files: Sequence[Path], seed: int) -> None:
    if not files:
        raise WordquiltError("The sheet needs texts: give each with --text FILE.")
    random.seed(seed)
    corpora = list(map(Corpus.from_files, files))
    entries = [
        (file.name, *entry)
        for file, corpus, other in zip(files, corpora, corpora[1:] + corpora[:1], strict=True)
        for entry in _entries(corpus, other, seed)
    ]
    random.shuffle(entries)
    lines = [f"{number}. {_QUOTES.sub('', text).strip()}" for number, (_, _, text) in enumerate(entries, 1)]
    texts.WORK.mkdir(parents=True, exist_ok=True)
    SHEET.write_text("\n".join([_TASK, *lines, ""]), "utf-8")
    KEY.write_text(json.dumps(entries, ensure_ascii=False), "utf-8")
    print(
        f"{len(entries)} sentences are in {SHEET}. Have them marked, and give the marks with --labels FILE."
    )


def _entries(corpus: Corpus, other: Corpus, seed: int) -> Iterator[tuple[str, str]]:
    """Each kind of sentence from one text. `other` is the one that it is mixed with."""
    real, model = corpus.sentences(), Model(corpus)
    first = 20 if corpus.index().words < _SHORT_TEXT else 50
    ours = [sentence.text for sentence in model.sentences(4 * first, seed=seed)]
    peer = markovify.Text(" ".join(real))
    kinds = {
        "Wordquilt": _middling(ours, first),
        "over 25 words": [text for text in ours[: 2 * first] if len(text.split()) > 25][:_PEERS],
        "a call each": _middling(_presses(model), _STEERED),
        "contains": _middling(_steered(model, re.findall(r"\b[^\W\d_]{5,}\b", " ".join(real))), _STEERED),
        "mix": _middling(_mixed(corpus, other, seed), _STEERED),
        "markovify": _middling((peer.make_sentence() or "" for _ in range(500)), _PEERS),
        "the author": _middling(random.sample(real, len(real)), _PEERS // 2),
    }
    return ((kind, text) for kind, some in kinds.items() for text in some)


def _presses(model: Model) -> Iterator[str]:
    """One sentence after another, as the site asks for them."""
    seen: list[str] = []
    with suppress(WordquiltError):
        while True:
            seen.append(model.sentence(seed=random.randrange(10**9), unlike=seen).text)
            yield seen[-1]


def _mixed(corpus: Corpus, other: Corpus, seed: int) -> Iterator[str]:
    with suppress(WordquiltError):  # as when there is just one text
        yield from map(str, Model(Corpus.blend(corpus, other)).sentences(4 * _STEERED, seed=seed, mix=True))


def _steered(model: Model, words: list[str]) -> Iterator[str]:
    """Sentences that each have a word of five letters or more, drawn from anywhere in the text."""
    for word in random.choices(words, k=200):
        with suppress(WordquiltError):
            yield model.sentence(contains=word, seed=random.randrange(10**9)).text


def _middling(sentences: Iterable[str], count: int) -> list[str]:
    return list(islice((text for text in sentences if 8 <= len(text.split()) <= 25), count))


def score(labels: Path | None) -> None:
    if not labels or not KEY.exists():
        raise WordquiltError(
            "There is nothing to score: run the suite `sheet`, and give its marks with --labels."
        )
    entries = json.loads(KEY.read_text("utf-8"))
    marks = dict(re.findall(r"(?m)^\W*(\d+)\W+([SGX])\b", labels.read_text("utf-8")))
    if missing := [number for number in range(1, len(entries) + 1) if str(number) not in marks]:
        raise WordquiltError(f"{labels} has no mark for sentence {missing[0]}: mark all {len(entries)}.")
    tallies: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for number, (name, kind, _) in enumerate(entries, 1):
        for row in (name, "~"):
            tallies[row][kind][marks[str(number)]] += 1
    kinds = ["Wordquilt", "over 25 words", "a call each", "contains", "mix", "markovify", "the author"]
    rows: Iterator[Row] = (
        [name.replace("~", "All"), *(_cell(tally[kind]) for kind in kinds)]
        for name, tally in sorted(tallies.items())
    )
    show("Grammatical / sensible (sentences)", ["Text", *kinds], rows)


def _cell(marks: Counter[str]) -> str:
    total = marks.total()
    return f"{1 - marks['X'] / total:.0%} / {marks['S'] / total:.0%} ({total})" if total else ""
