"""What one request has to sew with. It starts with up to three bolts, and opens more as it goes on.

Cutting a whole novel would take a second, and longer in a browser. The seed chooses which bolts are opened,
so any part of the text can come first.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import floor, inf

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of, weighted
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import SIZES, Bolt, Piece, Pile, matches
from wordquilt.generating.seams.cutter import Way, count_bolts, cutter

_LATELY = 40  # sentences, within which a host or a donor should not come back
_RESTED = 150  # after so many, it is as good as new
_MERIT = 3  # the deals of rest that one point of merit is worth
_LONG_BATCH = 100  # sentences
_STEERED_BOLTS = 16
_MOST_DONORS = 24  # texts. Each has its own bolts to cut
_FEW, _PLENTY = 8, 100  # piles
_TRIES = 4  # pairs of bolts, to find a size that there is none of
_NEAREST = [sorted(range(SIZES), key=lambda other: abs(other - size)) for size in range(SIZES)]
_BARREN = 30  # pairs of bolts in a row with no match, after which there are taken to be no more


class Stock:
    """The hosts are from one text. In a blend, each text gives pieces as often as its share says.

    For a mix, the hosts' own text gives none.
    """

    def __init__(self, request: Request, text: Extent, way: Way, random: Random) -> None:
        self._cutter = cutter(request.corpus, request.index)
        self._text = text
        self._way = way
        self._random = random
        self._texts, self._shares = _donors(request, text, random)
        count = max(map(count_bolts, [text, *self._texts]))
        is_long = request.count > _LONG_BATCH  # that goes on with the bolts that the model has cut ahead
        # A phrase brings its own sentences, so the same few bolts serve every such call, and stay cut.
        is_steered = (request.start or request.end or request.contains) and not is_long
        numbers = range(0, count, 1 + count // _STEERED_BOLTS if is_steered else 1)
        first = int(random() * len(numbers))
        near = [first] if is_long else [first, first + 1, first + 2 + int(random() * 12)]
        self._open = list(dict.fromkeys(numbers[one % len(numbers)] for one in near))  # in every text
        self._closed = [number for number in numbers if number not in self._open]
        self._ready = self._cutter.ahead(text) if is_long else ()
        # A long batch uses most piles anyway, and separate calls would all choose the same few.
        self._looks = range(3 if is_long or request.count == 1 else 10)
        self._bolts: dict[tuple[Extent, int], Bolt] = {}
        self._matched: set[tuple[Bolt, Bolt]] = set()
        self._barren = 0
        self._piles: list[list[Pile]] = [[] for _ in range(SIZES)]
        self._dealt = 0
        self._last_used: dict[str, int] = {}  # for a sentence of the text, how many had been dealt by then

    def deal(self, size: int) -> tuple[Piece, Piece] | None:
        """A cut and a piece that have not been dealt together. If it can: of this size, not lately used."""
        piles = self._piles[size]
        for _ in range(_TRIES):
            if piles or not self._match_more():
                break
        pile, at, rest = self._best(piles) if piles else (0, 0, 0)
        if rest < _LATELY and len(piles) < _FEW:  # better another size than the same piece again
            while not (piles := self._nearest(size)):
                if not self._match_more() and not (self._barren < _BARREN and self.widen()):
                    return None
            pile, at, rest = self._best(piles)
        _, taker, pieces = piles[pile]
        given = pieces.pop(at)
        if not pieces:  # the last pile takes its place, which is quicker than closing the gap
            piles[pile] = piles[-1]
            piles.pop()
        self._dealt += 1
        self._last_used[taker[0].code] = self._last_used[given[0].code] = self._dealt
        if rest < _LATELY:
            self._freshen()
        return taker, given

    def _best(self, piles: list[Pile]) -> tuple[int, int, int]:
        """The best of a few piles, a piece of it, and for how many deals their sentences have rested."""
        random, last_used, dealt = self._random, self._last_used, self._dealt
        best, most, long_ago = (0, 0, 0), -inf, dealt - _RESTED
        for _ in self._looks:
            merit, (host, _), pieces = piles[pile := floor(random() * len(piles))]
            at = floor(random() * len(pieces))
            donor = pieces[at][0]
            last = max(last_used.get(host.code, long_ago), last_used.get(donor.code, long_ago), long_ago)
            if (worth := _MERIT * merit - last) > most:
                best, most = (pile, at, dealt - last), worth
        return best

    def _freshen(self) -> None:
        """Bring in more sentences. Matching is cheap and cutting dear, so bolts open ever more slowly.

        Eight soon open, or all that were cut ahead. Others wait for a huge batch, or for piles to run short.
        """
        dealt = self._dealt
        if self.widen(3 + min(dealt // 3, max(5, len(self._ready) - 2, dealt // 250))):
            return
        is_short = sum(map(len, self._piles)) < min(dealt, _PLENTY)
        if (is_short or len(self._matched) < dealt // 20) and not self._match_more() and is_short:
            self.widen()

    def _nearest(self, size: int) -> list[Pile]:
        """The piles of the nearest size that has plenty, or else of the one that has most."""
        for other in _NEAREST[size]:
            if len(self._piles[other]) >= _FEW:
                return self._piles[other]
        return max(map(self._piles.__getitem__, _NEAREST[size]), key=len)

    def pieces_for(self, key: str) -> Sequence[Piece]:
        """Those with a key, in one of the open bolts."""
        return self._bolt(self._some_text(), one_of(self._open, self._random)).gives.get(key, ())

    def cuts_for(self, key: str) -> Sequence[Piece]:
        """Likewise, the cuts that take such a piece."""
        return self._bolt(self._text, one_of(self._open, self._random)).takes.get(key, ())

    def widen(self, most: float = float("inf")) -> bool:
        """Open one more bolt, unless so many are open or none is left."""
        if len(self._open) >= most or not self._closed:
            return False
        ready = [number for number in self._ready if number in self._closed]
        number = one_of(ready or self._closed, self._random)
        self._closed.remove(number)
        self._open.append(number)
        if self._matched:  # a phrase is sewn without piles, and so never needs any
            self._match(number, number)
        return True

    def _match_more(self) -> bool:
        """Match two open bolts that have not been matched, if there are any."""
        pairs = len(self._open) ** 2 * len(self._texts)
        for _ in range(30 if len(self._matched) < pairs else 0):
            if self._match(one_of(self._open, self._random), one_of(self._open, self._random)):
                return True
        return False

    def _match(self, of_hosts: int, of_donors: int) -> bool:
        pair = self._bolt(self._text, of_hosts), self._bolt(self._some_text(), of_donors)
        if pair in self._matched:
            return False
        self._matched.add(pair)
        self._barren += 1
        for size, pile in matches(*pair):
            self._barren = 0
            self._piles[size].append(pile)
        return True

    def _some_text(self) -> Extent:
        return self._texts[weighted(self._shares, self._random)] if self._shares else self._text

    def _bolt(self, text: Extent, number: int) -> Bolt:
        if not (bolt := self._bolts.get((text, number))):
            bolt = self._bolts[text, number] = self._cutter.bolt(self._way, text, number % count_bolts(text))
        return bolt


def _donors(request: Request, text: Extent, random: Random) -> tuple[list[Extent], list[float]]:
    """The texts that give pieces, and the running totals of their shares. Of very many, a fair sample."""
    if not (blend := request.blend):
        return [text], []
    shares = zip(blend.texts, blend.shares, strict=True)
    totals = list(accumulate(0 if request.steering.mix and one is text else share for one, share in shares))
    if len(totals) <= _MOST_DONORS:
        return blend.texts, totals
    return [blend.texts[weighted(totals, random)] for _ in range(_MOST_DONORS)], [*range(1, _MOST_DONORS + 1)]
