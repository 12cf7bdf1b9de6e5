"""The seams as a source: sentences sewn from the cuts and pieces that a stock deals."""

from collections.abc import Iterator

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import LONG, LONGEST_RUN
from wordquilt.generating.seams.cutter import Way
from wordquilt.generating.seams.needle import Draft, Needle
from wordquilt.generating.seams.stock import Stock
from wordquilt.generating.sentence import Origin
from wordquilt.spelling import speller

_CHOOSY = 12  # drafts, after which any size will do


class Sewing:
    """Sentences that open in one text. With `spare`, each has a piece more than it needs."""

    impossible: str | None = None

    def __init__(
        self, request: Request, text: Extent, way: Way, spare: bool, effort: int, random: Random
    ) -> None:
        index = request.index
        self.origin = Origin(request.corpus, index, speller(index), 2, request.used, request.slurs, sewn=True)
        self._spare = spare
        # Then a head and a short tail, as most matches are, are known to copy little enough.
        self._is_plain = not spare and not request.steering.max_run
        self._effort = effort
        self._stock = Stock(request, text, way, random)
        self._needle = Needle(request, text, self._stock, random, spare)

    def candidates(self, random: Random) -> Iterator[str]:
        for tried in range(self._effort):
            if tried % _CHOOSY == 0:
                wanted = self._needle.some_size()
            if not (match := self._stock.deal(wanted)):
                return
            (host, cut), (donor, piece) = match
            if self._is_plain and cut.right == len(host.code) and piece.right - piece.left <= LONGEST_RUN:
                yield host.code[: cut.left] + donor.code[piece.left :]
            elif code := self._needle.sewn(Draft(host, (cut, match[1])), 0 if self._spare else LONG)[0]:
                yield code
