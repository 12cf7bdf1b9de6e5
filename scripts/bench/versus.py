"""Wordquilt beside markovify, on one text, in one process: CPython or Pyodide.

markovify is at its best: compiled, with `well_formed=False`. Making either model is left out of its rates,
but ours is new for each run, so they include the tables that fill as it goes. Every sentence's text is made.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import markovify

from scripts.bench.measuring import COMPARED, Row, compared, quickest, show, timed, weighed
from wordquilt import Corpus, Model

N = 3
NOVEL = {
    "original": 30,
    "unfiltered": 2,
    "first": 2,
    "new": 20,
    "pack": 10,
    "held": 5,
    "peak": 2,
}
TARGETS: dict[str, dict[str, float]] = {
    "small": {},
    "novel": dict(NOVEL),
    "large": NOVEL | {"original": 200.0},
    "pyodide": {"original": 20, "held": 5, "first": 1},
}


def run(title: str, text: str, size: str) -> None:
    show(f"Beside markovify: {title}", COMPARED, _rows(text, TARGETS[size], runs=2 if size == "large" else 5))


def run_in_pyodide(title: str, novel: str) -> None:
    run(title, novel, "pyodide")
    run_default(title, novel)


def run_default(title: str, novel: str) -> None:
    """Both with their defaults, on a novel and on its first 50,000 words."""
    short = " ".join(novel.split(" ")[: 50_000 * novel.count(" ") // len(novel.split())])
    show(f"Default sentences: {title}, the first 50,000 words", COMPARED, _default_rows(short, 10))
    show(f"Default sentences: {title}", COMPARED, _default_rows(novel, 20))


def _default_rows(text: str, target: float) -> Iterator[Row]:
    pack, usual = Corpus.from_text(text).to_bytes(), markovify.Text(text)
    rates, times = [], []
    for _ in range(5):
        model = Model(Corpus.from_bytes(pack))
        random.seed(1)
        write = partial(model.sentences, 1000, seed=1)
        theirs = _words_a_second(lambda: [usual.make_sentence() for _ in range(300)])
        rates.append([_words_a_second(write), _words_a_second(write), theirs])
        works = (
            lambda: Model(Corpus.from_text(text)).sentence(seed=1),
            lambda: markovify.Text(text, well_formed=False).make_sentence(),
            lambda: Model(Corpus.from_text(text)).sentences(1000, seed=1),
        )
        times.append([1000 * timed(work)[0] for work in works])
    new, used, theirs = (max(some) / 1000 for some in zip(*rates, strict=True))
    first, their_first, thousand = map(min, zip(*times, strict=True))
    yield compared("1,000 from a new model, thousand words/s", new, theirs, target, more_is_better=True)
    yield compared("… once its sentences are cut", used, theirs, None, more_is_better=True)
    yield compared("Raw text to first sentence, ms", first, their_first, 1)
    their_thousand = (
        1000
        * timed(lambda: [peer.make_sentence() for peer in [markovify.Text(text)] for _ in range(1000)])[0]
    )
    yield compared("Raw text to 1,000 sentences, ms", thousand, their_thousand, None)


def _rows(text: str, targets: dict[str, float], runs: int) -> Iterator[Row]:
    def trained(n: int = N) -> Any:
        return markovify.Text(text, state_size=n - 1, well_formed=False)

    def rate(name: str, key: str, ours: Callable[[Model], Any], theirs: Callable[[], Any], count: int) -> Row:
        mine = peer = 0.0
        for _ in range(runs):  # in turns, so that a busy moment costs both alike
            mine = max(mine, _words_a_second(partial(ours, Model(Corpus.from_bytes(pack), N))))
            random.seed(1)
            peer = max(peer, _words_a_second(lambda: [theirs() for _ in range(count)]))
        return compared(
            f"{name}, thousand words/s", mine / 1000, peer / 1000, targets.get(key), more_is_better=True
        )

    def times(name: str, key: str, ours: float, theirs: float) -> Row:
        return compared(f"{name}, ms", 1000 * ours, 1000 * theirs, targets.get(key))

    pack = Corpus.from_text(text).to_bytes()
    few = 1000 if len(text) < 2_000_000 else 100  # on 10 MB, markovify takes tens of milliseconds a sentence
    compiled = trained().compile(inplace=True)
    yield rate(
        "1,000 original sentences",
        "original",
        lambda model: model.sentences(1000, seed=1),
        compiled.make_sentence,
        few,
    )
    yield rate(
        "20,000 unfiltered sentences",
        "unfiltered",
        lambda model: model.sentences(20_000, seed=1, allow_copies=True),
        lambda: compiled.make_sentence(test_output=False),
        20_000,
    )

    def first() -> object:
        return Model(Corpus.from_text(text), N).sentence(seed=1)

    turns = [(timed(first)[0], timed(trained)[0]) for _ in range(runs)]
    yield times("Raw text to first sentence", "first", *map(min, zip(*turns, strict=True)))
    yield times(
        "A new n to its first sentence",
        "new",
        min(_new_order(pack) for _ in range(runs)),
        quickest(lambda: trained(N + 1), runs),
    )
    saved = trained().to_json()
    opened = quickest(lambda: markovify.Text.from_json(saved), runs)
    yield times("Opening a pack", "pack", quickest(lambda: Corpus.from_bytes(pack), runs), opened)
    yield times(
        "… and its first sentence",
        "",
        quickest(lambda: Model(Corpus.from_bytes(pack), N).sentence(seed=1), runs),
        opened,
    )

    def used() -> Model:
        model = Model(Corpus.from_text(text), N)
        model.sentences(1000, seed=1)
        return model

    (held, peak), (their_held, their_peak) = weighed(used), weighed(lambda: trained().compile(inplace=True))
    yield compared("Memory held after 1,000 sentences, MB", held, their_held, targets.get("held"))
    yield compared("Peak memory on the way, MB", peak, their_peak, targets.get("peak"))


def _words_a_second(write: Callable[[], Any]) -> float:
    seconds, sentences = timed(write)
    return sum(len(str(sentence).split()) for sentence in sentences if sentence) / seconds


def _new_order(pack: bytes) -> float:
    corpus = Corpus.from_bytes(pack)
    Model(corpus, N).sentence(seed=1)
    return timed(lambda: Model(corpus, N + 1).sentence(seed=1, allow_copies=len(pack) < 50_000))[0]
