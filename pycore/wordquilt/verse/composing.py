"""Chooses a poem's lines from the drafts, one rhyme at a time: good ones, that go well together."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from heapq import nlargest
from itertools import islice
from math import fsum, inf

from wordquilt.generating.chance import Random
from wordquilt.jobs import Job, Progress
from wordquilt.verse.brief import Brief
from wordquilt.verse.finding import initial
from wordquilt.verse.forms import Slot
from wordquilt.verse.metre import Metre
from wordquilt.verse.plans import Plans
from wordquilt.verse.stock import Draft
from wordquilt.verse.taste import is_coherent, themes

Chosen = dict[int, Draft]  # by the number of the line

_RHYMES = 8  # that are compared for each place
_SHORTLIST = 20  # drafts that are held against the other lines
_UNRHYMED_SHORTLIST = 80  # where no rhyme has narrowed the choice
_NEAR = 3  # lines: those that are less far apart are heard together

# Gains and costs, in merit. For scale, a good seam has about 3. They were set by reading poems.
_LUCK = 2.5  # the most that a rhyme can gain by chance, for each of its lines
_NEVER = -inf
_NEEDED, _TOPICAL, _FROM_ITS_TEXT = 50, 10, 3
_EVENT = 1.3  # something should happen in a haiku
_FRAGMENT = 2  # a noun phrase, in any other form
_SAME_WORD_IN_LINE, _SAME_WORD_NEAR, _SAME_WORD_FAR = 6.0, 5, 2.5
_SAME_FIRST_WORD, _SAME_SECOND_WORD = 2.4, 1.5
_SAME_ROLE = {"N": 1.5, "P": 2, "W": 1.5, "A": 0.5, "V": 0.5, "C": 0.3, "F": 0}
_SAME_PREPOSITION = 2.5  # `in the air / in town`
_OTHER_TENSE = 1.5
_OTHER_PERSON = 1.2
_OTHER_DOER = 3  # `she rose / and shook his head`


class Composer:
    """For one try at a poem. The lines that are `kept` stay."""

    def __init__(
        self,
        brief: Brief,
        drafts: Mapping[Metre, Sequence[Draft]],
        kept: Chosen,
        plans: Plans,
        random: Random,
    ) -> None:
        self._brief = brief
        self._slots = brief.form.slots
        self._kept = kept
        self._plans = plans
        # A rhyme keeps its luck for the whole poem. With a new draw for each place, the best would all come.
        self._luck: dict[str, float] = defaultdict(lambda: _LUCK * random())
        self._themes = cache(lambda code: themes([brief.words[token] for token in code]))
        self._texts = [brief.some_text(random) for _ in self._slots]  # the one that each line should open in
        self._drafts: dict[Slot, dict[str, list[Draft]]] = {}  # those for a slot, by their rhyme
        _, is_rhymed, has_initial = self._slots[0]
        letters = cache(lambda token: initial(brief.words.tokens[ord(token)]))
        for metre, some in drafts.items():
            filed: dict[str, dict[str, list[Draft]]] = defaultdict(lambda: defaultdict(list))
            for draft in some:
                letter = letters(draft.code[0]) if has_initial else ""
                filed[letter][draft.sound.rhyme if is_rhymed else ""].append(draft)
            self._drafts |= {one: filed[one.initial.casefold()] for one in self._slots if one.metre is metre}
        roles = {
            slot: {one.role for some in filed.values() for one in some}
            for slot, filed in self._drafts.items()
        }
        self._roles = [roles[slot] for slot in self._slots]
        self.stuck = 0  # the line that none was found for

    def compose(self) -> Job[Chosen | None]:
        chosen = dict(self._kept)
        for group in self._groups():
            yield Progress("Choosing lines", len(chosen), len(self._slots))
            tries = filter(
                None, (self._filled(group, rhyme, chosen) for rhyme in self._rhymes(group, chosen))
            )
            if not (best := max(islice(tries, _RHYMES), key=_first, default=None)):
                self.stuck = group[0]
                return None
            chosen = best[1]
        return chosen

    def _groups(self) -> list[list[int]]:
        """The lines to write, by their rhyme. Those with the least choice come first."""
        groups = defaultdict(list)
        for line, slot in enumerate(self._slots):
            groups[slot.rhyme or line].append(line)

        def freedom(group: list[int]) -> tuple[bool, int]:
            slot = self._slots[group[0]]
            choice = len(self._drafts[slot][""]) if slot.initial else -slot.metre.longest
            return self._kept.keys().isdisjoint(group), choice

        ordered = sorted(groups.values(), key=freedom)
        return list(filter(None, ([line for line in group if line not in self._kept] for group in ordered)))

    def _rhymes(self, group: list[int], chosen: Chosen) -> list[str]:
        """Those that some lines could have, the most promising first."""
        slot = self._slots[group[0]]
        by_rhyme = self._drafts[slot]
        rhymes = {self._slots[line].rhyme: draft.sound.rhyme for line, draft in chosen.items()} | {"": ""}
        if slot.rhyme in rhymes:
            return [rhymes[slot.rhyme]]
        missing = _missing(chosen)

        def promise(rhyme: str) -> float:
            best: dict[str, float] = {}
            for draft in by_rhyme[rhyme]:
                merit = draft.merit + self._for_wants(draft.wants & missing) if draft.wants else draft.merit
                if merit > best.get(draft.sound.onset, _NEVER):
                    best[draft.sound.onset] = merit
            return fsum(nlargest(len(group), best.values())) + len(group) * self._luck[rhyme]

        return sorted(
            (rhyme for rhyme in by_rhyme if rhyme not in rhymes.values()), key=promise, reverse=True
        )

    def _filled(self, group: list[int], rhyme: str, before: Chosen) -> tuple[float, Chosen] | None:
        """The poem so far with some more lines, and how good those are."""
        chosen, total = dict(before), 0.0
        for line in group:
            if not (best := self._best(line, self._drafts[self._slots[line]][rhyme], chosen)):
                return None
            total, chosen[line] = total + best[0], best[1]
        return total + len(group) * self._luck[rhyme], chosen

    def _best(self, line: int, drafts: list[Draft], chosen: Chosen) -> tuple[float, Draft] | None:
        brief, slot, missing = self._brief, self._slots[line], _missing(chosen)
        roles = self._plans.roles(line, chosen, self._roles)
        # The same onset would make the same word, or one that sounds like it.
        rhymed = [draft for other, draft in chosen.items() if self._slots[other].rhyme == slot.rhyme != ""]
        onsets = {draft.sound.onset for draft in rhymed}
        places = {place for draft in chosen.values() for place in draft.places}
        ranked = [
            (draft.merit + self._for_wants(draft.wants & missing) + self._for_texts(line, draft), draft)
            for draft in drafts
            if draft.role in roles and draft.sound.onset not in onsets and places.isdisjoint(draft.places)
        ]
        ranked.sort(key=_first, reverse=True)
        size = _SHORTLIST if slot.rhyme else _UNRHYMED_SHORTLIST
        for first in range(0, len(ranked), size):
            some = [
                (merit + self._fit(line, one, chosen), one) for merit, one in ranked[first : first + size]
            ]
            for merit, draft in sorted(some, key=_first, reverse=True):
                if merit > _NEVER and brief.allows(draft.code):
                    return merit, draft
        return None

    def _for_wants(self, wants: int) -> float:
        """Each topic counts for half of the one before it."""
        if not wants:
            return 0
        needed = self._brief.needed
        topics = wants >> needed.bit_length()
        return _NEEDED * (wants & needed).bit_count() + (topics and _TOPICAL / (topics & -topics))

    def _for_texts(self, line: int, draft: Draft) -> int:
        brief = self._brief
        if len(brief.texts) == 1:
            return 0
        first, last = brief.text_at(draft.places[0]), brief.text_at(draft.places[-1])
        return _FROM_ITS_TEXT * ((first == self._texts[line]) + (brief.options.mix and first != last))

    def _fit(self, line: int, draft: Draft, chosen: Chosen) -> float:
        """A poem should keep to one tense and a few people, and not repeat itself."""
        own, words = self._themes(draft.code), self._brief.words
        if not is_coherent([words[token] for token in draft.code]):
            return _NEVER
        fit = -_SAME_WORD_IN_LINE * (len(own) - len(set(own)))
        if self._brief.form.name == "haiku":
            fit += _EVENT * (draft.role in "CV")
        else:
            fit -= _FRAGMENT * (draft.role == "N")
        persons = 0
        for number, other in chosen.items():
            persons |= other.persons
            fit -= self._likeness(draft, other, abs(number - line))
            if abs(number - line) == 1:
                fit -= self._jolt(draft, other) if line < number else self._jolt(other, draft)
        return fit - _OTHER_PERSON * bool(persons) * (draft.persons & ~persons).bit_count()

    def _likeness(self, draft: Draft, other: Draft, apart: int) -> float:
        """What it costs for two lines to repeat each other, or to differ in tense."""
        if other.code == draft.code:
            return inf
        shared = sum(map(self._themes(other.code).__contains__, self._themes(draft.code)))
        cost = shared * (_SAME_WORD_NEAR if apart < _NEAR else _SAME_WORD_FAR)
        if apart < _NEAR:
            cost += _OTHER_TENSE * (bool(draft.tense and other.tense) and draft.tense != other.tense)
            cost += _SAME_ROLE[draft.role] * (draft.role == other.role)
        words = self._brief.words
        if words[draft.code[0]].plain == words[other.code[0]].plain:
            cost += _SAME_FIRST_WORD / apart + _SAME_SECOND_WORD * (draft.code[1:2] == other.code[1:2])
        return cost

    def _jolt(self, first: Draft, second: Draft) -> float:
        """What it costs for one line to follow another."""
        if second.role == "V":  # `and shut it` needs someone who did something, and not `there was`
            has_be = any(self._brief.words[token].field == "B" for token in first.code)
            if first.tense != "T" or not first.persons or has_be:
                return inf
            return _OTHER_DOER * bool(second.persons & ~first.persons)
        return _SAME_PREPOSITION * (second.role == "P" and second.code[0] in first.code)


def _missing(chosen: Chosen) -> int:
    """The set of all the wanted phrases that no line has yet."""
    missing = -1
    for draft in chosen.values():
        missing &= ~draft.wants
    return missing


def _first(pair: tuple[float, object]) -> float:
    return pair[0]
