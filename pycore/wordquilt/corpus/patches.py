"""What a sentence was sewn from: its patches and its continuity breaks.

From `The red fox ran home.` and `A red hen ran away.`, at n=2, `The red hen ran away.` has the patches
`The red` and `red hen ran away.`, which share `red` at their seam.
"""

from bisect import bisect_left
from collections.abc import Iterator

from wordquilt.corpus.excerpt import Lookup
from wordquilt.corpus.index import Index
from wordquilt.corpus.sorting import DEPTH


def patch_spans(index: Lookup, code: str, n: int) -> list[tuple[int, int]]:
    """The fewest runs of source tokens that cover `code`, each as long as it can be.

    Neighbours share n-1 tokens or more wherever the source allows it; a token that it lacks is in none.
    """
    spans: list[tuple[int, int]] = []
    floor = covered = 0  # no patch can start before `floor`
    while covered < len(code):
        start = _first_start(index, code, range(max(floor, covered - n + 1), covered + 1), covered + 1)
        if start > covered:
            floor = covered = start
            continue
        end = start + index.longest(code[start:])
        start = _first_start(index, code, range(floor, start), end)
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


def _first_start(index: Lookup, code: str, starts: range, end: int) -> int:
    """The first of the starts for which the source has `code[start:end]`, or else the one after them."""
    return starts.start + bisect_left(starts, True, key=lambda start: index.stands(code[start:end]))
