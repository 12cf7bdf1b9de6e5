"""The seams as a source: take a sentence, and sew in pieces of others until it is original.

    The old miller had three sons.  +  A poor widow had a cottage by the wood.
    ->  The old miller had a cottage by the wood.

One piece is most often enough. A second is sewn in where a long stretch of the source would be left.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.request import ORIGINAL_RUNS, Request
from wordquilt.generating.seams.bolts import APART, LONG, Piece, size_of
from wordquilt.generating.seams.cuts import Cloth, Cut
from wordquilt.generating.seams.cutter import Way
from wordquilt.generating.seams.stock import Stock
from wordquilt.generating.sentence import Origin
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

Swap = tuple[Cut, Piece]

NOTHING = range(0)
_LOOKS = 6
_CHOOSY = 12  # drafts, after which any size will do


class Draft(NamedTuple):
    """How a sentence begins: a host, and its first swap if that has been chosen.

    The tokens `kept`, of the cloth that it goes on with, must stay. The first few may be a `lead`: words of
    a prompt that do not come from that sentence.
    """

    host: Cloth
    swap: Swap | None
    kept: range = NOTHING
    lead: int = 0


class Sewing:
    """Sentences that open in one text. With `spare`, each has a piece more than it needs."""

    impossible: str | None = None

    def __init__(
        self, request: Request, text: Extent, way: Way, spare: bool, effort: int, random: Random
    ) -> None:
        index = request.index
        self.origin = Origin(request.corpus, index, speller(index), 2, request.used, request.slurs, sewn=True)
        self._request = request
        self._text = text
        self._way = way
        self._spare = spare
        self._effort = effort
        self._runs = request.runs or ORIGINAL_RUNS
        self._stock = Stock(request, text, way, random)

    def candidates(self, random: Random) -> Iterator[str]:
        for tried in range(self._effort):
            if tried % _CHOOSY == 0:
                wanted = self._some_size(random)
            if not (match := self._stock.deal(wanted)):
                return
            (host, cut), given = match
            code, _ = self._sewn(Draft(host, (cut, given)), random, 0 if self._spare else LONG)
            if code:
                self._stock.used(host.code, given[0].code)
                yield code

    def _some_size(self, random: Random) -> int:
        """That of one of the text's own sentences, so that lengths vary as the author's do."""
        request = self._request
        for _ in range(3):  # an original sentence is seldom under five words
            start = one_of(self._text.openings, random) + 1
            if (length := request.index.code.index(END, start) - start) > 4:
                break
        return size_of(min(max(length, request.steering.min_words or 0), request.limit))

    def _pieces_for(self, key: str, random: Random) -> Sequence[Piece]:
        return self._stock.pieces_for(key)

    def _sewn(self, draft: Draft, random: Random, long: int = 0) -> tuple[str, list[Cut]]:
        """The sentence and the cuts that were made in it. It is empty if it would copy too much.

        That is only a first check, by arithmetic. A second piece must make it at least so `long`.
        """
        cloth, swap, kept, at = draft
        runs, most = self._runs, self._runs[-1]
        code, longest = cloth.code[:at], 0  # the sentence up to `at` in `cloth`, and its longest run
        made: list[Cut] = []
        if at and cloth.closes and len(cloth.code) - at <= most and not self._spare:
            return cloth.code, made  # the lead has made a seam already
        for pieces in range(1, 3 + self._spare):
            if not swap and not (swap := self._some_swap(cloth, at, kept, long - len(code), random)):
                return "", made
            cut, (donor, piece) = swap
            made.append(cut)
            code += cloth.code[at : cut.left]
            longest = max(longest, cut.left + 1 - at)
            if cut.right < len(cloth.code):  # after the piece, it comes back to the same sentence
                code += donor.code[piece.left : piece.right]
                at = cut.right
            else:
                cloth, at, kept = donor, piece.left, kept if swap is draft.swap else NOTHING
            swap, rest = None, len(cloth.code) - at
            if cloth.closes and rest <= most:
                is_original = max(longest, rest) <= runs[min(len(code) + rest, len(runs) - 1)]
                if is_original and (pieces > 1 or not self._spare):
                    return code + cloth.code[at:], made
                if not self._spare:
                    return "", made
        return "", made

    def _some_swap(self, cloth: Cloth, at: int, kept: range, least: int, random: Random) -> Swap | None:
        """A cut within reach of `at` that leaves the kept tokens alone, and a piece for it.

        From `at` on, the sentence is then to have at `least` so many tokens.
        """
        first, most = at + APART if at else 0, self._runs[-1]
        cuts = [
            cut
            for cut in cloth.takes
            if first <= cut.left < at + most and (cut.left + 1 >= kept.stop or cut.right <= kept.start)
        ]
        for look in range(min(len(cuts) * 2, _LOOKS)):
            # A second seam is there to let the sentence be long, so the furthest cut is tried first.
            cut = max(cuts) if at and look < 2 and not self._spare else one_of(cuts, random)
            pieces = self._pieces_for(cut.key, random)
            around = cut.left - at + len(cloth.code) - cut.right
            for _ in pieces[:_LOOKS]:
                donor, piece = given = one_of(pieces, random)
                width = piece.right - piece.left
                if donor.code != cloth.code and (not at or least - around <= width <= most):
                    return cut, given
        return None
