"""How time and memory grow from 1 MB to 10 MB, on real text and on the worst kinds."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, islice

from scripts.bench import texts
from scripts.bench.measuring import Row, figure, quickest, show, weighed
from wordquilt import Corpus, Model, WordquiltError

_MOST_GROWTH = 13


def _real(size: int) -> str:
    return texts.addresses()[:size]


def _unspaced(size: int) -> str:
    """All ASCII at any size, since one wider character doubles the memory that a string takes."""
    letters = "".join(_real(2 * size).split()).encode("ascii", "ignore").decode()
    return letters[: size * 8 // 10].ljust(size, "x")


def _large(size: int) -> str:
    """More real-looking text than there is: the addresses, and then sentences sewn from them."""
    model, seeds, parts = Model(Corpus.from_text(texts.addresses()), 2), count(), [texts.addresses()]
    while sum(map(len, parts)) < size:
        parts.append("\n\n".join(map(str, model.sentences(20_000, seed=next(seeds), allow_copies=True))))
    return "\n\n".join(parts)[:size]


KINDS: dict[str, Callable[[int], str]] = {
    "State of the Union addresses": _real,
    "One word repeated": lambda size: "word " * (size // 5),
    "One line repeated": lambda size: "The same line, again and again.\n" * (size // 32),
    "No space": _unspaced,
    "No space, one curly quote": lambda size: "’" + _unspaced(size),
    "No space, in Chinese": lambda size: "".join(
        random.Random(1).choices([*map(chr, range(0x4E00, 0x5600))], k=size // 3)
    ),
    "No full stop": lambda size: " ".join(_real(size).translate(dict.fromkeys(map(ord, ".?!"))).split()),
    "All different words": lambda size: " ".join(f"w{number:09}" for number in islice(count(), size // 11)),
}


def run() -> None:
    show(
        "From 1 MB to 10 MB: raw text to a default sentence, or to its error",
        ["Text", "Seconds", "Growth", "Peak MB", "Growth", "Target"],
        _rows(),
    )


def run_large() -> None:
    texts.WORK.mkdir(parents=True, exist_ok=True)
    path = texts.WORK / "large.txt"
    path.write_text(_large(100_000_000), "utf-8")
    seconds, peak = json.loads(subprocess.check_output([sys.executable, "-m", __name__, path]))
    path.unlink()
    show(
        "100 MB, from a file to a default sentence",
        ["Seconds", "Peak MB, whole process"],
        [[figure(seconds), figure(peak)]],
    )


def _rows() -> Iterator[Row]:
    for kind, make in KINDS.items():
        (small_time, small_peak), (time, peak) = _cost(make(1_000_000), 3), _cost(make(10_000_000), 2)
        missed = max(time / small_time, peak / small_peak) > _MOST_GROWTH
        times, peaks = f"{figure(small_time)} → {figure(time)}", f"{figure(small_peak)} → {figure(peak)}"
        yield [
            kind,
            times,
            figure(time / small_time),
            peaks,
            figure(peak / small_peak),
            f"{_MOST_GROWTH}" + " **missed**" * missed,
        ]


def _cost(text: str, runs: int) -> tuple[float, float]:
    def work() -> None:
        corpus = Corpus.from_text(text)
        with suppress(WordquiltError):
            Model(corpus).sentence(seed=1)

    return quickest(work, runs), weighed(work)[1]


if __name__ == "__main__":
    import resource

    took = quickest(lambda: Model(Corpus.from_files(sys.argv[1])).sentence(seed=1), 1)
    unit = 1 if sys.platform == "darwin" else 1024
    print(json.dumps([took, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6]))
