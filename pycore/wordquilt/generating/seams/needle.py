"""Sewing one sentence: take a host, and sew in pieces of others until it is original.

    The old miller had three sons.  +  A poor widow had a cottage by the wood.
    ->  The old miller had a cottage by the wood.

One piece is most often enough. A second is sewn in where a long stretch of the source would be left.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.habits import habits
from wordquilt.generating.request import ORIGINAL_RUNS, Request
from wordquilt.generating.seams.bolts import APART, Piece, size_of, sizes
from wordquilt.generating.seams.cuts import Cloth, Cut
from wordquilt.generating.seams.cutter import APT, CHOICE, SAFE, Way

Swap = tuple[Cut, Piece]

NOTHING = range(0)
_LOOKS = 6
_PLACE = attrgetter("left", "right")
_RISKS = {"ending": 2, "phrase": 4, "word": 5, "overlap": 7}  # of a cut, where one at a clause or verb has 1


class Draft(NamedTuple):
    """How a sentence begins: a host, and its first swap if that has been chosen.

    The tokens `kept`, of the cloth that it goes on with, must stay. The first few may be a `lead`: words of
    a prompt that do not come from that sentence.
    """

    host: Cloth
    swap: Swap | None
    kept: range = NOTHING
    lead: int = 0


class Supply(Protocol):
    """Other sentences to sew with, by the key of a cut."""

    def pieces_for(self, key: str) -> Sequence[Piece]: ...

    def cuts_for(self, key: str) -> Sequence[Piece]: ...


class Needle:
    """Sews drafts in the manner of one text. With `spare`, each has a piece more than it needs."""

    def __init__(
        self, request: Request, text: Extent, supply: Supply, random: Random, spare: bool = False
    ) -> None:
        self.runs = request.runs or ORIGINAL_RUNS
        least, most = request.steering.min_words or 0, request.limit
        self._sizes = sizes(habits(request.index, text).lengths, least, most)
        self._supply = supply
        self._random = random
        self._spare = spare

    def sewn(self, draft: Draft, long: int = 0) -> tuple[str, list[Cut]]:
        """The sentence and the cuts that were made in it. It is empty if it would copy too much.

        That is only a first check, by arithmetic. A second piece must make it at least so `long`.
        """
        cloth, swap, kept, at = draft
        runs, most = self.runs, self.runs[-1]
        code, longest = cloth.code[:at], 0  # the sentence up to `at` in `cloth`, and its longest run
        made: list[Cut] = []
        if at and cloth.closes and len(cloth.code) - at <= most and not self._spare:
            return cloth.code, made  # the lead has made a seam already
        for pieces in range(1, 3 + self._spare):
            if not swap and not (swap := self._some_swap(cloth, at, kept, long - len(code))):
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

    def _some_swap(self, cloth: Cloth, at: int, kept: range, least: int) -> Swap | None:
        """A cut within reach of `at` that leaves the kept tokens alone, and a piece for it.

        From `at` on, the sentence is then to have at `least` so many tokens.
        """
        first, most = at + APART if at else 0, self.runs[-1]
        cuts = [
            cut
            for cut in cloth.takes
            if first <= cut.left < at + most and (cut.left + 1 >= kept.stop or cut.right <= kept.start)
        ]
        for look in range(min(len(cuts) * 2, _LOOKS)):
            # A second seam is there to let the sentence be long, so the furthest cut is tried first.
            cut = max(cuts, key=_PLACE) if at and look < 2 and not self._spare else one_of(cuts, self._random)
            pieces = self._supply.pieces_for(cut.key)
            around = cut.left - at + len(cloth.code) - cut.right
            for _ in pieces[:_LOOKS]:
                donor, piece = given = one_of(pieces, self._random)
                width = piece.right - piece.left
                if donor.code != cloth.code and (not at or least - around <= width <= most):
                    return cut, given
        return None

    def some_size(self) -> int:
        """That of one of the text's own sentences, so that lengths vary as the author's do."""
        return one_of(self._sizes, self._random)

    def holding(self, cloth: Cloth, kept: range) -> list[Cut]:
        """The pieces that have some tokens, within reach of their seam."""
        return [cut for cut in cloth.gives if kept.stop - self.runs[-1] <= cut.left <= kept.start < cut.right]

    def draft(self, cloth: Cloth, kept: range, can_host: bool, pieces: Sequence[Cut]) -> Draft | None:
        """A sentence with some tokens is the host, or else it gives another one of its `pieces` with them."""
        if not pieces or (can_host and self._random() >= 0.5):
            return Draft(cloth, None, kept) if can_host else None
        piece = one_of(pieces, self._random)
        if not (takers := self._supply.cuts_for(piece.key)):
            return None
        host, cut = one_of(takers, self._random)
        if host.code == cloth.code:
            return None
        return Draft(host, (cut, (cloth, piece)), kept if piece.right == len(cloth.code) else NOTHING)

    def safest(self, drafts: Iterable[Draft], way: Way) -> Iterator[str]:
        """A phrase leaves little choice of seams, so a few sentences are sewn, the least risky first."""
        size, rivals = self.some_size(), 5 if way in (CHOICE, APT, SAFE) else 30
        risks: dict[str, float] = {}
        for tried, draft in enumerate(drafts, 1):
            code, cuts = self.sewn(draft)
            if code:
                risks[code] = sum(_RISKS.get(cut.kind, 1) for cut in cuts) + abs(size_of(len(code)) - size)
            if len(risks) == rivals or (risks and tried % rivals**2 == 0):
                yield from sorted(risks, key=risks.__getitem__)
                risks.clear()
        yield from sorted(risks, key=risks.__getitem__)
