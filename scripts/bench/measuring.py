"""Timing, weighing and tabulating. This also runs inside Pyodide."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Row = Sequence[str]

COMPARED = ["Measure", "Wordquilt", "Peer", "Times better", "Target"]


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    gc.collect()
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def quickest(work: Callable[[], Any], runs: int) -> float:
    return min(timed(work)[0] for _ in range(runs))


def weighed(work: Callable[[], Any]) -> tuple[float, float]:
    """The megabytes that the result holds, and the most that were held on the way."""
    gc.collect()
    tracemalloc.start()
    result = work()
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return held / 1e6, peak / 1e6


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def ms(seconds: float) -> str:
    return figure(1000 * seconds)


def compared(
    measure: str, ours: float, theirs: float, target: float | None, more_is_better: bool = False
) -> Row:
    ratio = ours / theirs if more_is_better else theirs / ours
    verdict = "" if target is None else f"{target:g}" + " **missed**" * (ratio < target)
    return [measure, figure(ours), figure(theirs), figure(ratio), verdict]


def show(title: str, headings: Row, rows: Iterable[Row]) -> None:
    """A Markdown table, printed as its rows come."""
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
