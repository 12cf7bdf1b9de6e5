"""Sewing a sentence that must have some words: start from a place where they stand, and sew around them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import Bolt, Piece
from wordquilt.generating.seams.cuts import Cloth
from wordquilt.generating.seams.cutter import LONGEST, Cutter, Way, cutter
from wordquilt.generating.seams.needle import Draft, Needle
from wordquilt.generating.seams.sewing import Sewing
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

_PLENTY = 200  # sentences with a second phrase, to take pieces from
_TRIES = 3  # with each place, since cutting its sentence takes longer than sewing it
_PATIENCE, _MOST_BOLTS = 40, 8  # after so many drafts another bolt is opened, up to so many


class SteeredSewing(Sewing):
    """One phrase is sewn around: the start, else the end, else the rarest. Pieces bring the others."""

    def __init__(
        self, request: Request, text: Extent, way: Way, spare: bool, effort: int, random: Random
    ) -> None:
        super().__init__(request, text, way, spare, effort, random)
        self._cutter = cutter(request.corpus, request.index)
        self._request, self._text, self._way, self._random = request, text, way, random
        self._needle = Needle(request, text, self, random, spare)  # it takes its pieces through this
        inner = sorted(request.contains, key=lambda phrase: len(request.places(phrase.pattern)))
        phrase, *others = [one for one in (request.start, request.end, *inner) if one]
        self._others = [self._pieces_with(other) for other in others]
        self._drafts = (self._prompted if request.start else self._inside)(phrase, random)

    def candidates(self, random: Random) -> Iterator[str]:
        return self._needle.safest(self._some_drafts(), self._way)

    def pieces_for(self, key: str) -> Sequence[Piece]:
        if self._others and self._random() < 0.8:
            return one_of(self._others, self._random).gives.get(key, ())
        return self._stock.pieces_for(key)

    def cuts_for(self, key: str) -> Sequence[Piece]:
        return self._stock.cuts_for(key)

    def _some_drafts(self) -> Iterator[Draft]:
        for tried, draft in enumerate(filter(None, islice(self._drafts, self._effort)), 1):
            if tried % _PATIENCE == 0:
                self._stock.widen(_MOST_BOLTS)
            yield draft

    def _inside(self, phrase: Phrase, random: Random) -> Iterator[Draft | None]:
        """Drafts from the sentences that have a phrase.

        If this text of a blend lacks the phrase, the others can still give it. In a mix, only they do.
        """
        mix, places = self._request.steering.mix, self._places(phrase)
        places = places if mix else self._own(places) or places
        while places:
            cloth, kept = self._cloth_with(phrase, place := one_of(places, random))
            is_own = bool(self._own([place]))
            pieces = [] if mix and is_own else self._needle.holding(cloth, kept)
            for _ in range(_TRIES):
                yield self._needle.draft(cloth, kept, is_own and cloth.opens, pieces)

    def _prompted(self, prompt: Phrase, random: Random) -> Iterator[Draft | None]:
        """Sentences that open with the prompt. If none does, it goes on as its longest known ending does."""
        request, index = self._request, self._request.index
        size, kept = len(prompt.words), range(len(prompt.words))
        if ends := self._own(request.places([END, *prompt.pattern])):
            return (
                Draft(self._cutter.cloth_at(self._way, one_of(ends, random) + 1), None, kept) for _ in count()
            )
        endings = range(max(0, size - self._needle.runs[-1]), size)
        first = next((at for at in endings if self._own(request.places(prompt.pattern[at:]))), None)
        if first is None:
            return iter(())
        as_typed = list(map(index.vocabulary.exactly, prompt.words[first:]))  # not `And` for `and`, if it can
        places = self._own(request.places(as_typed)) or self._own(request.places(prompt.pattern[first:]))
        lead, vocabulary = index.vocabulary.encode(prompt.words[:first])
        cuts = self._cutter
        if vocabulary is not index.vocabulary:
            cuts = Cutter(request.corpus, index, vocabulary.tokens)
            self.origin = self.origin._replace(speller=speller(index, vocabulary))

        def draft(place: int) -> Draft | None:
            cloth = cuts.cloth(
                self._way, lead + index.code[place : place + LONGEST + 1].partition(END)[0], self._text
            )
            holds = not self._way.level or cuts.adds_up(cloth.code)
            return Draft(cloth, None, kept, len(lead)) if holds else None

        return (draft(one_of(places, random)) for _ in count())

    def _pieces_with(self, phrase: Phrase) -> Bolt:
        places = self._places(phrase)
        found = (self._cloth_with(phrase, place) for place in places[:: 1 + len(places) // _PLENTY])
        return Bolt([replace(cloth, gives=self._needle.holding(cloth, kept)) for cloth, kept in found])

    def _cloth_with(self, phrase: Phrase, place: int) -> tuple[Cloth, range]:
        """The sentence at one of a phrase's places, and the tokens of it that must stay."""
        start = self._request.index.code.rindex(END, 0, place) + 1
        cloth, at = self._cutter.cloth_at(self._way, start), place - start
        return cloth, range(at, len(cloth.code) if phrase.demand == "end" else at + len(phrase.pattern))

    def _places(self, phrase: Phrase) -> list[int]:
        return self._request.places((self._request.closing() if phrase.demand == "end" else phrase).pattern)

    def _own(self, places: list[int]) -> list[int]:
        return [place for place in places if self._text.start <= place < self._text.end]
