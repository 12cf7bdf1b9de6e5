"""A *bolt* is a few hundred sentences, cut and sorted by key, so that finding a piece is one look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from wordquilt.generating.request import ORIGINAL_RUNS
from wordquilt.generating.seams.cuts import Cloth, Cut

Piece = tuple[Cloth, Cut]

SIZES = 5
_SIZE_OF = [0] * 10 + [1] * 7 + [2] * 7 + [3] * 6
_MOST_PIECES = (
    24  # for one cut: a text that says the same thing again and again would have millions of matches
)


def size_of(tokens: int) -> int:
    """Which of the sizes a sentence has. The last is too long for one seam."""
    return _SIZE_OF[tokens] if tokens < len(_SIZE_OF) else SIZES - 1


class Bolt:
    """`gives` has the pieces that its sentences give, and `takes` the cuts where they take one, by key."""

    def __init__(self, cloths: Sequence[Cloth]) -> None:
        self.gives = _by_key((cloth, cut) for cloth in cloths for cut in cloth.gives)
        self.takes = _by_key((cloth, cut) for cloth in cloths if cloth.opens for cut in cloth.takes)


def matches(hosts: Bolt, donors: Bolt) -> Iterator[tuple[int, Piece, list[Piece]]]:
    """A size, a cut of one bolt, and the pieces of another that should make an original sentence of that size."""
    most = ORIGINAL_RUNS[-1]
    for key, takers in hosts.takes.items():
        if not (pieces := donors.gives.get(key)):
            continue
        step = 1 + len(pieces) // _MOST_PIECES
        for turn, taker in enumerate(takers):
            host, cut = taker
            head, after = cut.left + 1, len(host.code) - cut.right
            by_size: dict[int, list[Piece]] = {}
            for given in pieces[turn % step :: step] if head <= most else ():
                width = given[1].right - given[1].left
                length, rest = cut.left + width + after, after or width
                if given[0] is host:
                    continue
                if rest > most:  # a second piece will be needed
                    by_size.setdefault(SIZES - 1, []).append(given)
                elif length > 22 or (length > 4 and head <= ORIGINAL_RUNS[length] >= rest):
                    by_size.setdefault(size_of(length), []).append(given)
            for size, fitting in by_size.items():
                yield size, taker, fitting


def _by_key(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    found = defaultdict(list)
    for piece in pieces:
        found[piece[1].key].append(piece)
    return dict(found)
