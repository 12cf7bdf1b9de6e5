"""Why a seam holds. That is worked out from the sentence alone, so it is as true of a link's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from itertools import pairwise

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.seams.cutter import APT, LOOSE, SAFE, Cutter, Way, cutter
from wordquilt.reading.tokens import END

_WHY = {
    "pronoun": "a new clause starts in both",
    "clause": "a new clause starts in both",
    "verb": "the subject meets its verb in both",
    "infinitive": "a verb follows in both",
    "relative": "a clause about a noun starts in both",
    "object": "the verb's object follows in both",
    "ending": "a noun phrase follows in both",
    "phrase": "a noun phrase stands between the same words in both",
    "word": "the same kind of word follows in both",
}
_PLACES = 8  # of each patch, that are looked at
_LONGEST = 60  # tokens. No longer sentence is sewn


@dataclass(frozen=True)
class Seam:
    """The tokens `start:end` that two patches share.

    If grammar says that it holds, `kind` names the rule and `why` gives it in words. If not, both are empty.
    """

    start: int
    end: int
    kind: str = ""
    why: str = ""


def seams(
    corpus: Corpus, index: Index, code: str, spans: Sequence[tuple[int, int]], by_grammar: bool
) -> list[Seam]:
    """Those between the patches of a code."""
    found = []
    for left, right in pairwise(spans):
        shared = range(right[0], left[1])
        kinds = (
            _kinds(cutter(corpus, index), index, code, left, right)
            if by_grammar and len(code) <= _LONGEST
            else ()
        )
        kind = next((kind for at, kind in kinds if at in shared), "")
        found.append(Seam(shared.start, max(shared.start, shared.stop), kind, _WHY.get(kind, "")))
    return found


def _kinds(
    cuts: Cutter, index: Index, code: str, left: tuple[int, int], right: tuple[int, int]
) -> Iterator[tuple[int, str]]:
    """The tokens at which the sentences behind two patches have matching cuts, the safest first."""
    for way in (APT, SAFE, LOOSE):
        ahead = dict(_edges(cuts, way, index, code, right, is_first=False))
        for edge, kind in _edges(cuts, way, index, code, left, is_first=True):
            if edge in ahead:
                yield edge[0], kind


def _edges(
    cuts: Cutter, way: Way, index: Index, code: str, patch: tuple[int, int], is_first: bool
) -> Iterator[tuple[tuple[int, bool, str], str]]:
    """Each end of each cut near a patch, as its token, whether it is the left, and its key. And its kind."""
    for place in nsmallest(_PLACES, index.positions(code[patch[0] : patch[1]])):
        start = index.code.rindex(END, 0, place) + 1
        cloth, shift = cuts.cloth_at(way, start), patch[0] - (place - start)
        for cut in cloth.takes if is_first else cloth.gives:
            yield (cut.left + shift, True, cut.key), cut.kind
        for cut in cloth.gives if is_first else cloth.takes:
            yield (cut.right + shift, False, cut.key), cut.kind
