"""A chat bot's round: learn one message, and reply to it."""

from collections.abc import Iterator, Sequence
from statistics import mean, median
from time import perf_counter

import markovify

from scripts.bench import texts
from scripts.bench.measuring import COMPARED, Row, compared, figure, ms, show, timed
from wordquilt import Corpus, Model

_SMALL, _LARGE = 20_000, 200_000
_ROUNDS = 3000  # enough for the smaller corpus to be indexed whole again on the way
_PEER_ROUNDS = 5
_USERS = 50


def run(*_: str) -> None:
    messages = chat(_LARGE + _ROUNDS)
    new = messages[_LARGE:]
    small, large = (_ours(messages[:size], new) for size in (_SMALL, _LARGE))
    ours, theirs = mean(small[0]), _theirs(messages[:_SMALL], new[:_PEER_ROUNDS])
    show(
        "A round of add and reply, beside markovify's combine and make_sentence",
        COMPARED,
        [compared(f"Mean ms, on {_SMALL:,} messages", 1000 * ours, 1000 * theirs, 20)],
    )
    show(
        f"{_ROUNDS:,} rounds, and then forgetting one of {_USERS} people",
        ["Messages", "Mean ms", "Median ms", "Slowest ms", "Forget and reply, ms", "Growth", "Target"],
        _rows(small, large),
    )


def chat(count: int) -> list[str]:
    """More different short messages than any bundled text has, drawn from the addresses by the chain."""
    model = Model(Corpus.from_text(texts.addresses()), 2)
    drawn = model.sentences(count + count // 4, seed=1, allow_copies=True, min_words=4, max_words=20)
    return list(dict.fromkeys(map(str, drawn)))[:count]


def _rows(small: tuple[list[float], float], large: tuple[list[float], float]) -> Iterator[Row]:
    for size, (rounds, forgetting) in ((_SMALL, small), (_LARGE, large)):
        growth = mean(rounds) / mean(small[0])
        times = map(ms, (mean(rounds), median(rounds), max(rounds), forgetting))
        yield [f"{size:,}", *times, figure(growth), "2" + " **missed**" * (growth > 2)]


def _ours(old: Sequence[str], new: Sequence[str]) -> tuple[list[float], float]:
    """The seconds that each round takes, and those of forgetting."""
    corpus = Corpus.from_sentences(old)
    model, rounds = Model(corpus), []
    for number, message in enumerate(new):
        start = perf_counter()
        corpus.add(message, name=f"user {number % _USERS}")
        model.sentence(about=message, seed=number)
        rounds.append(perf_counter() - start)
    return rounds, timed(lambda: (corpus.forget("user 0"), model.sentence(seed=1)))[0]


def _theirs(old: Sequence[str], new: Sequence[str]) -> float:
    model = markovify.NewlineText("\n".join(old), well_formed=False)

    def rounds() -> None:
        grown = model
        for message in new:
            grown = markovify.combine([grown, markovify.NewlineText(message, well_formed=False)])
            grown.make_sentence()

    return timed(rounds)[0] / len(new)
