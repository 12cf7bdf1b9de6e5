"""The pieces that have been cut for one metre, and the lines that can be sewn from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordquilt.generating.chance import Random
from wordquilt.generating.request import ORIGINAL_RUNS
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import Sound
from wordquilt.verse.metre import Metre
from wordquilt.verse.pieces import Piece, Pieces

_PARTNERS = 4  # that a piece is tried with. One with a word that was asked for gets more
_MORE_PARTNERS = 16
_NEAR = 3000  # tokens: pieces from the same pages make sense together more often
_UNSEWN_MERIT = 2.0
_LUCK = 1.5


class Draft(NamedTuple):
    """A line that scans. `places` are those of the passages that it is from, and `wants` as in `Brief`."""

    merit: float
    code: str
    role: str
    sound: Sound = Sound("")
    tense: str = ""
    persons: int = 0
    places: Sequence[int] = ()
    wants: int = 0


class Stock:
    """Heads are filed by key and the syllables that they lack, and tails by key and those that they have."""

    def __init__(self, brief: Brief, metre: Metre, random: Random) -> None:
        slots = [slot for slot in brief.form.slots if slot.metre is metre]
        self._brief = brief
        self._metre = metre
        self._random = random
        self._is_rhymed = bool(slots[0].rhyme)
        self._initials = tuple(slot.initial.casefold() for slot in slots)
        self._all = Pieces([], [], [])
        self._heads: dict[tuple[str, int], list[Piece]] = defaultdict(list)
        self._tails: dict[tuple[str, int], list[Piece]] = defaultdict(list)

    def add(self, pieces: Pieces) -> None:
        metre, words = self._metre, self._brief.words
        for head in pieces.heads:
            if (lacking := metre.lacking(head.weights)) and words[head.code[0]].plain.startswith(
                self._initials
            ):
                self._all.heads.append(head)
                for key, _ in head.keys:
                    for syllables in lacking:
                        self._heads[key, syllables].append(head)
        for tail in pieces.tails:
            if (tail.sound.rhyme or not self._is_rhymed) and metre.ends(tail.weights):
                self._all.tails.append(tail)
                for key, _ in tail.keys:
                    self._tails[key, len(tail.weights)].append(tail)
        for whole in pieces.wholes:
            if 0 in metre.lacking(whole.weights) and (whole.sound.rhyme or not self._is_rhymed):
                self._all.wholes.append(whole)

    def drafts(self) -> Iterator[Draft]:
        """Each tail with a few heads. A head with a word or letter that was asked for also gets tails."""
        brief, (heads, tails, wholes) = self._brief, self._all
        wants = brief.wants if brief.wanted else _nothing
        for code, _, merit, _, role, sound, tense, persons, place in wholes:
            merit += _UNSEWN_MERIT + _LUCK * self._random()
            yield Draft(merit, code, role, sound, tense, persons, (place,), wants(code))
        is_acrostic = any(self._initials)
        pairs = [
            (head, tail, merit)
            for tail in tails
            for head, merit in self._partners(tail, self._heads, [len(tail.weights)], wants(tail.code))
        ]
        pairs += [
            (head, tail, merit)
            for head in heads
            if is_acrostic or wants(head.code)
            for tail, merit in self._partners(head, self._tails, self._metre.lacking(head.weights), True)
        ]
        for head, tail, merit in pairs:
            code, places = head.code + tail.code, (head.place, tail.place)
            merit += head.merit + tail.merit + _LUCK * self._random()
            merit += 0.7 * (abs(head.place - tail.place) < _NEAR)
            merit -= 2 * bool(head.persons and tail.persons & ~head.persons)  # `I shook his head`
            tense, persons = head.tense or tail.tense, head.persons | tail.persons
            yield Draft(merit, code, head.role, tail.sound, tense, persons, places, wants(code))

    def _partners(
        self, piece: Piece, filed: dict[tuple[str, int], list[Piece]], sizes: list[int], is_sought: int
    ) -> list[tuple[Piece, float]]:
        """A few that fit a piece, by its best keys, each with the merit of their seam."""
        found: list[tuple[Piece, float]] = []
        most, length = _MORE_PARTNERS if is_sought else _PARTNERS, len(piece.code)
        for key, merit in piece.keys:
            for size in sizes:
                others = filed.get((key, size), ())
                first = int(self._random() * len(others)) if len(others) > most else 0
                for at in range(first - min(most, len(others)), first):
                    other = others[at]
                    head, tail = (len(other.code), length) if other.role else (length, len(other.code))
                    if other.place != piece.place and max(head, tail + 1) <= ORIGINAL_RUNS[head + tail]:
                        found.append((other, merit))
            if len(found) >= most:
                break
        return found


def _nothing(code: str) -> int:
    return 0
