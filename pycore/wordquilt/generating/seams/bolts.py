"""A *bolt* is a few pages of a text, cut and sorted by key, so that finding a piece is one look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from wordquilt.generating.request import ORIGINAL_RUNS
from wordquilt.generating.seams.cuts import Cloth, Cut

Piece = tuple[Cloth, Cut]

APART = 5  # tokens between two seams, at the least: close together, they are hard to read
LONG = 26  # tokens: a shorter sentence is not worth the risk of a second seam
LONGEST_RUN = ORIGINAL_RUNS[-1]
SIZES = 5
_SIZE_OF = [0] * 10 + [1] * 7 + [2] * 7 + [3] * 6
_FAIR_TAIL = 9  # tokens, that a second piece can be expected to add
_MOST_PIECES = 24  # for one cut: a text that keeps saying the same thing would have millions of matches


def size_of(tokens: int) -> int:
    """Which of the sizes a sentence has. The last is too long for one seam."""
    return _SIZE_OF[tokens] if tokens < len(_SIZE_OF) else SIZES - 1


@lru_cache(16)
def sizes(lengths: tuple[int, ...], least: int, most: int) -> list[int]:
    """Those of some sentences, each brought within limits. An original one is seldom under five words."""
    return [
        size_of(min(max(length, least), most)) for length in [one for one in lengths if one > 4] or lengths
    ]


class Bolt:
    """`gives` has the pieces that its sentences give, and `takes` the cuts where they take one, by key."""

    def __init__(self, cloths: Sequence[Cloth]) -> None:
        self.gives = _by_key((cloth, cut) for cloth in cloths for cut in cloth.gives)
        self.takes = _by_key((cloth, cut) for cloth in cloths if cloth.opens for cut in cloth.takes)
        self._reaches: dict[tuple[str, int], int] = {}

    def reach(self, cloth: Cloth, at: int) -> int:
        """How far one of its sentences can go on from a seam, to a second that it has a piece for. Or 0."""
        if (reach := self._reaches.get((cloth.code, at))) is None:
            cuts = (cut for cut in cloth.takes if APART <= cut.left - at < LONGEST_RUN)
            reach = max((cut.left - at for cut in cuts if len(self.gives.get(cut.key, ())) > 1), default=0)
            self._reaches[cloth.code, at] = reach
        return reach


# A cut's merit, the cut, and pieces that fit it. The higher the merit, the likelier they are to make sense.
Pile = tuple[int, Piece, list[Piece]]


def matches(hosts: Bolt, donors: Bolt) -> Iterator[tuple[int, Pile]]:
    """The piles that two bolts make, each with the size of its sentences. None plainly copies too much."""
    for key in filter(donors.gives.__contains__, hosts.takes):
        pieces = donors.gives[key]
        step = 1 + len(pieces) // _MOST_PIECES
        for turn, taker in enumerate(hosts.takes[key]):
            host, cut = taker
            if (left := cut.left) >= LONGEST_RUN:
                continue
            after, following = len(host.code) - cut.right, host.code[left + 1 : left + 2]
            piles: dict[tuple[int, bool], list[Piece]] = {}
            for given in pieces[turn % step :: step]:
                donor, piece = given
                width = piece.right - piece.left
                length, rest = left + width + after, after or width
                if donor is host:
                    continue
                if rest > LONGEST_RUN:  # a second piece will be needed
                    reach = hosts.reach(host, cut.right) if after else donors.reach(donor, piece.left)
                    if not reach or length - rest + reach < LONG - _FAIR_TAIL:
                        continue
                    size = SIZES - 1
                elif length < 5 or (length < 22 and not left < ORIGINAL_RUNS[length] >= rest):
                    continue
                else:
                    size = size_of(length)
                piles.setdefault((size, donor.code.startswith(following, piece.left + 1)), []).append(given)
            for (size, shares_more), fitting in piles.items():
                # The weights are from a regression on 1,100 blind marks. Short heads make sense most often.
                merit = 5 * (hosts is donors) + 6 * shares_more - 10 * (cut.kind in ("ending", "word"))
                yield size, (merit - left * (cut.kind != "overlap"), taker, fitting)


def _by_key(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    found = defaultdict(list)
    for piece in pieces:
        found[piece[1].key].append(piece)
    return dict(found)
