"""What one request has to sew with. It starts with two bolts, and opens more as it uses them up.

Cutting a whole novel would take a second, and far longer in a browser. Each bolt is an even sample of its
text, and the seed chooses which are opened, so any sentence of the text can come first.
"""

from itertools import accumulate
from typing import TypeVar

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of, weighted
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import SIZES, Bolt, Piece, matches
from wordquilt.generating.seams.cuts import Cloth
from wordquilt.generating.seams.cutter import Way, count_bolts, cutter

T = TypeVar("T")

CHOSEN = 4  # bolts, by the seed
_LATELY = 40  # sentences
_PICKY = 4  # looks at what there is, before taking what comes
_SEEKING = 3  # more pairs of bolts, for a size that has run out
_TRIES = 30  # at finding a pair of bolts that has not been matched


class Stock:
    """The hosts are from one text. In a blend, each text gives pieces as often as its share says."""

    def __init__(self, request: Request, text: Extent, way: Way, random: Random) -> None:
        self._cutter = cutter(request.corpus, request.index)
        self._text = text
        self._way = way
        self._random = random
        self._texts = request.blend.texts if request.blend else [text]
        self._shares = list(accumulate(request.blend.shares)) if request.blend else [1.0]
        self._numbers = [int(random() * 1_000_000) for _ in range(2)]  # of the open bolts, in any text
        self._matched: set[tuple[Bolt, Bolt]] = set()
        self._piles: list[list[tuple[Piece, list[Piece]]]] = [[] for _ in range(SIZES)]
        self._most = CHOSEN + max(map(count_bolts, self._texts))
        self._last_sewn: dict[
            str, int
        ] = {}  # for each sentence, how many had been sewn when it was last used
        self._sewn = 0
        self._barren = 0  # pairs of bolts in a row that had no match

    def deal(self, size: int) -> tuple[Piece, Piece] | None:
        """A cut and a piece that have not been dealt together. If it can, of this size and not lately used."""
        for _ in range(_SEEKING):
            if self._piles[size] or not self._match_more(may_widen=False):
                break
        while not (piles := self._piles[size] or max(self._piles, key=len)):
            if not self._match_more():
                return None
        random, last_sewn, lately = self._random, self._last_sewn, self._sewn - _LATELY
        for _ in range(_PICKY):
            pile = int(random() * len(piles))
            taker, pieces = piles[pile]
            at = int(random() * len(pieces))
            if last_sewn.get(taker[0].code, lately) <= lately >= last_sewn.get(pieces[at][0].code, lately):
                break
        else:
            if self.widen(2 + min(self._sewn // 4, 4 + self._sewn // 250)):
                self._match_more()
        if len(pieces) == 1:
            _take(piles, pile)
        return taker, _take(pieces, at)

    def used(self, host: Cloth, donor: Cloth) -> None:
        self._sewn += 1
        self._last_sewn[host.code] = self._last_sewn[donor.code] = self._sewn

    def piece_for(self, key: str) -> Piece | None:
        """One that has a key, from any open bolt."""
        text = self._some_text()
        for _ in range(_PICKY):
            if pieces := self._bolt(text, one_of(self._numbers, self._random)).gives.get(key):
                return one_of(pieces, self._random)
        return None

    def cut_for(self, key: str) -> Piece | None:
        """One that takes a piece with a key, likewise."""
        for _ in range(_PICKY):
            if cuts := self._bolt(self._text, one_of(self._numbers, self._random)).takes.get(key):
                return one_of(cuts, self._random)
        return None

    def widen(self, most: int) -> bool:
        """Open one more bolt, unless so many are open. After the first few, they go in the text's own order."""
        opened = len(self._numbers)
        if opened < min(most, self._most):
            self._numbers.append(self._numbers[-1] + 1 if opened < CHOSEN else opened - CHOSEN)
        return len(self._numbers) > opened

    def _match_more(self, may_widen: bool = True) -> bool:
        """Match two open bolts that have not been matched, if the text has any left."""
        for _ in range(_TRIES if len(self._matched) < len(self._numbers) ** 2 * len(self._texts) else 0):
            hosts = self._bolt(self._text, one_of(self._numbers, self._random))
            donors = self._bolt(self._some_text(), one_of(self._numbers, self._random))
            if (hosts, donors) not in self._matched:
                self._matched.add((hosts, donors))
                self._barren += 1
                for size, taker, pieces in matches(hosts, donors):
                    self._barren = 0
                    self._piles[size].append((taker, pieces))
                return True
        return may_widen and self._barren < _TRIES and self.widen(self._most) and self._match_more()

    def _some_text(self) -> Extent:
        return self._texts[weighted(self._shares, self._random)] if len(self._texts) > 1 else self._text

    def _bolt(self, text: Extent, number: int) -> Bolt:
        return self._cutter.bolt(self._way, text, number % count_bolts(text))


def _take(items: list[T], at: int) -> T:
    """Take one out. The last takes its place, which is quicker than closing the gap."""
    items[at], items[-1] = items[-1], items[at]
    return items.pop()
