"""A *bolt* is a few pages of a text, cut and sorted by key, so that finding a piece is one look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordquilt.generating.request import ORIGINAL_RUNS
from wordquilt.generating.seams.cuts import Cloth, Cut

Piece = tuple[Cloth, Cut]

APART = 5  # tokens between two seams, at the least: close together, they are hard to read
LONG = 26  # tokens: a shorter sentence is not worth the risk of a second seam
_LONGEST_RUN = ORIGINAL_RUNS[-1]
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
        self._reaches: dict[tuple[str, int], int] = {}

    def reach(self, cloth: Cloth, at: int) -> int:
        """How far one of its sentences can go on from a seam, to a second that it has a piece for. Or 0."""
        if (reach := self._reaches.get((cloth.code, at))) is None:
            cuts = (cut for cut in cloth.takes if APART <= cut.left - at < _LONGEST_RUN)
            reach = max((cut.left - at for cut in cuts if len(self.gives.get(cut.key, ())) > 1), default=0)
            self._reaches[cloth.code, at] = reach
        return reach


class Pile(NamedTuple):
    """A cut, and pieces that fit it. The higher its `merit`, the likelier they are to make sense."""

    merit: int
    taker: Piece
    pieces: list[Piece]


def matches(hosts: Bolt, donors: Bolt) -> Iterator[tuple[int, Pile]]:
    """The piles that two bolts make, each with the size of its sentences. None plainly copies too much."""
    most = _LONGEST_RUN
    for key, takers in hosts.takes.items():
        if not (pieces := donors.gives.get(key)):
            continue
        step = 1 + len(pieces) // _MOST_PIECES
        for turn, taker in enumerate(takers):
            host, (left, right, kind, _) = taker
            after = len(host.code) - right
            piles: dict[tuple[int, bool], list[Piece]] = {}
            for given in pieces[turn % step :: step] if left < most else ():
                donor, (start, end, _, _) = given
                length, rest = left + end - start + after, after or end - start
                if donor is host:
                    continue
                if rest > most:  # a second piece will be needed
                    reach = hosts.reach(host, right) if after else donors.reach(donor, start)
                    if (
                        not reach or length - rest + reach < LONG - 9
                    ):  # even with a fair tail, it would be short
                        continue
                    size = SIZES - 1
                elif length < 5 or (length < 22 and not left < ORIGINAL_RUNS[length] >= rest):
                    continue
                else:
                    size = size_of(length)
                shares_more = donor.code[start + 1 : start + 2] == host.code[left + 1 : left + 2]
                piles.setdefault((size, shares_more), []).append(given)
            # The weights are those of a regression on 1,100 blind marks. Short heads make sense most often.
            merit = 5 * (hosts is donors) - 10 * (kind in ("ending", "word")) - left * (kind != "overlap")
            for (size, shares_more), fitting in piles.items():
                yield size, Pile(merit + 6 * shares_more, taker, fitting)


def _by_key(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    found = defaultdict(list)
    for piece in pieces:
        found[piece[1].key].append(piece)
    return dict(found)
