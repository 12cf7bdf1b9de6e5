"""What a sentence was sewn from: its patches and its continuity breaks.

From `The red fox ran home.` and `A red hen ran away.`, at n=2, `The red hen ran away.` has the patches
`The red` and `red hen ran away.`, which share `red` at their seam.
"""

from bisect import bisect_left
from collections.abc import Iterator

from wordquilt.corpus.index import Index
from wordquilt.corpus.sorting import DEPTH


def patch_spans(index: Index, code: str, n: int) -> list[tuple[int, int]]:
    """The fewest runs of source tokens that cover `code`, each as long as it can be.

    Neighbours share n-1 tokens or more wherever the source allows it; a token that it lacks is in none.
    """
    spans: list[tuple[int, int]] = []
    floor = covered = 0  # no patch can start before `floor`
    while covered < len(code):
        start = _first_start(index, code, max(floor, covered - n + 1), covered + 1)
        if start > covered:
            floor = covered = start
            continue
        end = start + index.longest(code[start:])
        start = _first_start(index, code, floor, end)
        spans.append((start, end))
        floor, covered = start + 1, end
    return spans


def break_positions(index: Index, code: str, n: int) -> Iterator[int]:
    """The tokens, after the first n, for which the n+1 tokens that end there stand nowhere together."""
    last = n
    while last < len(code):
        length = index.longest(code[last - n : last - n + DEPTH - 1])
        if length <= n:
            yield last
        last += max(1, length - n)


def _first_start(index: Index, code: str, floor: int, end: int) -> int:
    """The first start from `floor` on for which the source has `code[start:end]`, or else `end`."""
    return bisect_left(range(end), True, floor, key=lambda start: index.stands(code[start:end]))
