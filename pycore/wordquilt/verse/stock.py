"""The pieces that have been cut for one metre, and the lines that can be sewn from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from wordquilt.generating.chance import Random
from wordquilt.generating.request import ORIGINAL_RUNS
from wordquilt.jobs import Job, Progress
from wordquilt.verse.brief import ECHO, Brief
from wordquilt.verse.dictionary import Sound
from wordquilt.verse.metre import Metre
from wordquilt.verse.pieces import Piece, Pieces
from wordquilt.verse.seams import LAST_RESORT, Key

Filed = dict[tuple[str, int], list[Piece]]  # by key, and the syllables that come after the seam

_PARTNERS, _MORE_PARTNERS = 4, 16  # that a piece is tried with, and one with something that was asked for
_NEAR = 3000  # tokens: pieces from the same pages make sense together more often
_UNSEWN_MERIT = 2.2
_SECOND_SEAM = 4.2  # what it costs, before its own merit
_LUCK = 2.5  # the most that an opening or a last word can gain by chance
_RESTING = 0.3  # the share of those that a poem does without, if it can, however good they are
_RESTED = 6  # what they cost
_FEW_SOUGHT = 200  # heads. With more, each has fewer partners, to save time
_FROM_NEARBY = 0.7
_ECHOING = 8  # what it costs to open or end as an earlier poem's line did
_OTHER_PERSON = 2  # what it costs to bring one in after the seam: `I shook his head`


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
    """Takes the pieces that scan where they would stand, and files them so that a partner is one look-up.

    `rhymes` are those of the lines that are kept.
    """

    def __init__(self, brief: Brief, metre: Metre, rhymes: Sequence[str], random: Random) -> None:
        slots = [slot for slot in brief.form.slots if slot.metre is metre]
        self._brief = brief
        self._metre = metre
        self._rhymes = rhymes
        self._random = random
        self._is_rhymed = bool(slots[0].rhyme)
        self._initials = tuple(slot.initial.casefold() for slot in slots)
        self._all = Pieces([], [], [], [], [])
        self.is_whole = False  # whether it has all that the text can give. If so, more is made of it

    def add(self, pieces: Pieces) -> None:
        metre, words, is_free = self._metre, self._brief.words, not self._is_rhymed
        heads, middles, tails, wholes, spares = self._all
        spares += pieces.spares
        for one in pieces.heads:
            if metre.lacking(one.weights) and words[one.code[0]].plain.startswith(self._initials):
                heads.append(one)
        for one in pieces.middles:
            if metre.rooms(one.weights):
                middles.append(one)
        for one in pieces.tails:
            if (is_free or one.sound.rhyme) and metre.ends(one.weights):
                tails.append(one)
        for one in pieces.wholes:
            if (is_free or one.sound.rhyme) and 0 in metre.lacking(one.weights):
                wholes.append(one)

    def drafts(self) -> Job[list[Draft]]:
        """Each opening and each last word has some luck, or the same few lines would win for every seed.

        The luck goes by the words, so that a phrase which the text often has gets only one chance.
        """
        luck: dict[str, float] = defaultdict(self._luck)
        end_luck: dict[str, float] = defaultdict(self._luck)
        wants, words, roughness = self._brief.wants, self._brief.words, self._metre.roughness
        wholes = (one._replace(merit=one.merit + _UNSEWN_MERIT) for one in self._all.wholes)
        drafts = []
        for done, line in enumerate(chain(wholes, self._sewn())):
            if done % 1000 == 0:
                yield Progress("Sewing lines", 0, 0)
            code, weights, merit, _, _, role, sound, tense, persons, places, run = line
            echoes = self._brief.echoes(code)
            is_repeat = echoes > 1 and not self.is_whole  # it is better to read on than to take one
            if run <= ORIGINAL_RUNS[len(code)] and not is_repeat:
                merit += luck[code[:ECHO]] + end_luck[words[code[-1]].plain] - roughness(weights)
                merit -= _ECHOING * echoes
                drafts.append(Draft(merit, code, role, sound, tense, persons, places, wants(code)))
        return drafts

    def _luck(self) -> float:
        return _LUCK * self._random() - _RESTED * (self._random() < _RESTING)

    def _sewn(self) -> Iterator[Piece]:
        """Each tail with a few heads. A head with a word or letter that was asked for also gets tails."""
        metre, wants = self._metre, self._brief.wants
        heads, middles, tails, _, spares = self._all
        by_key = self._by_onward_key(heads)
        longer = [
            _joined(head, middle, merit - _SECOND_SEAM)
            for middle in (middles + spares if self.is_whole else middles)
            for room in metre.rooms(middle.weights)
            for head, merit in self._partners(
                middle, middle.keys, by_key, room, _PARTNERS if self.is_whole or wants(middle.code) else 1
            )
        ]
        for filed in (by_key, self._by_onward_key(longer)):
            for tail in tails:
                most = _MORE_PARTNERS if wants(tail.code) or tail.sound.rhyme in self._rhymes else _PARTNERS
                for head, merit in self._partners(tail, tail.keys, filed, len(tail.weights), most):
                    yield _joined(head, tail, merit)
        if sought := [head for head in heads + longer if any(self._initials) or wants(head.code)]:
            filed = defaultdict(list)
            for tail in tails:
                for key, _ in tail.keys:
                    filed[key, len(tail.weights)].append(tail)
            most = _PARTNERS if len(sought) > _FEW_SOUGHT else _MORE_PARTNERS
            for head in sought:
                for lacking in metre.lacking(head.weights):
                    for tail, merit in self._partners(head, head.onward, filed, lacking, most):
                        yield _joined(head, tail, merit)

    def _by_onward_key(self, heads: list[Piece]) -> Filed:
        filed: Filed = defaultdict(list)
        for head in heads:
            for lacking in self._metre.lacking(head.weights):
                for key, _ in head.onward:
                    filed[key, lacking].append(head)
        return filed

    def _partners(
        self, piece: Piece, keys: Sequence[Key], filed: Filed, syllables: int, most: int
    ) -> list[tuple[Piece, float]]:
        """A few that fit a piece, by its best keys, each with the merit of their seam."""
        found: list[tuple[Piece, float]] = []
        for key, merit in keys:
            if (others := filed.get((key, syllables))) and (merit > LAST_RESORT or self.is_whole):
                first = int(self._random() * len(others))
                for at in range(first - min(most - len(found), len(others)), first):
                    if others[at].places[-1] != piece.places[-1]:
                        found.append((others[at], merit))
                if len(found) >= most:
                    break
        return found


def _joined(head: Piece, rest: Piece, merit: float) -> Piece:
    merit += head.merit + rest.merit + _FROM_NEARBY * (abs(head.places[-1] - rest.places[0]) < _NEAR)
    merit -= _OTHER_PERSON * bool(head.persons and rest.persons & ~head.persons)
    return Piece(
        head.code + rest.code,
        head.weights + rest.weights,
        merit,
        (),
        rest.onward,
        head.role,
        rest.sound,
        head.tense or rest.tense,
        head.persons | rest.persons,
        head.places + rest.places,
        max(head.run, rest.run),
    )
