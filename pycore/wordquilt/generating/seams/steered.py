"""Sewing a sentence that must have some words: start from a place where they stand, and sew around them."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import Bolt, Piece, size_of
from wordquilt.generating.seams.cuts import Cloth, Cut
from wordquilt.generating.seams.cutter import APT, CHOICE, LONGEST, SAFE, Cutter, Way, cutter
from wordquilt.generating.seams.sewing import NOTHING, Draft, Sewing
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

_PLENTY = 200  # sentences with a second phrase, to take pieces from
_TRIES = 3  # with each place, since cutting its sentence takes longer than sewing it
_RISKS = {"ending": 2, "phrase": 4, "word": 5, "overlap": 7}  # of a cut, where one at a clause or verb has 1
_PATIENCE, _MOST_BOLTS = 40, 8  # after so many drafts another bolt is opened, up to so many


class SteeredSewing(Sewing):
    """One phrase is sewn around: the start, else the end, else the rarest. Pieces bring the others."""

    def __init__(
        self, request: Request, text: Extent, way: Way, spare: bool, effort: int, random: Random
    ) -> None:
        super().__init__(request, text, way, spare, effort, random)
        self._cutter = cutter(request.corpus, request.index)
        self._rivals = 5 if way in (CHOICE, APT, SAFE) else 30
        inner = sorted(request.contains, key=lambda phrase: len(request.places(phrase.pattern)))
        phrase, *others = [one for one in (request.start, request.end, *inner) if one]
        self._others = [self._pieces_with(other) for other in others]
        self._drafts = (self._prompted if request.start else self._inside)(phrase, random)

    def candidates(self, random: Random) -> Iterator[str]:
        """A phrase leaves little choice of seams, so a few sentences are sewn, the least risky first."""
        size, tried = self._some_size(random), 0
        risks: dict[str, float] = {}
        for draft in filter(None, islice(self._drafts, self._effort)):
            if (tried := tried + 1) % _PATIENCE == 0:
                self._stock.widen(_MOST_BOLTS)
            code, cuts = self._sewn(draft, random)
            if code:
                risks[code] = sum(_RISKS.get(cut.kind, 1) for cut in cuts) + abs(size_of(len(code)) - size)
            if len(risks) == self._rivals or (risks and tried % self._rivals**2 == 0):
                yield from sorted(risks, key=risks.__getitem__)
                risks.clear()
        yield from sorted(risks, key=risks.__getitem__)

    def _inside(self, phrase: Phrase, random: Random) -> Iterator[Draft | None]:
        """A sentence with the phrase is the host, or else it gives a piece with the phrase to another.

        If this text of a blend lacks the phrase, the others can still give it. In a mix, only they do.
        """
        mix, places = self._request.steering.mix, self._places(phrase)
        places = places if mix else self._own(places) or places
        while places:
            cloth, kept = self._cloth_with(phrase, place := one_of(places, random))
            is_own = bool(self._own([place]))
            can_host, pieces = is_own and cloth.opens, [] if mix and is_own else self._holding(cloth, kept)
            for _ in range(_TRIES):
                if pieces and (not can_host or random() < 0.5):
                    yield self._given(cloth, one_of(pieces, random), kept, random)
                else:
                    yield Draft(cloth, None, kept) if can_host else None

    def _given(self, cloth: Cloth, piece: Cut, kept: range, random: Random) -> Draft | None:
        if not (takers := self._stock.cuts_for(piece.key)):
            return None
        host, cut = one_of(takers, random)
        if host.code == cloth.code:
            return None
        return Draft(host, (cut, (cloth, piece)), kept if piece.right == len(cloth.code) else NOTHING)

    def _prompted(self, prompt: Phrase, random: Random) -> Iterator[Draft | None]:
        """Sentences that open with the prompt. If none does, it goes on as its longest known ending does."""
        request, index = self._request, self._request.index
        size, kept = len(prompt.words), range(len(prompt.words))
        if ends := self._own(request.places([END, *prompt.pattern])):
            return (
                Draft(self._cutter.cloth_at(self._way, one_of(ends, random) + 1), None, kept) for _ in count()
            )
        endings = range(max(0, size - self._runs[-1]), size)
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
            holds = not self._way.level or cuts.parser.parse(cloth.code).adds_up
            return Draft(cloth, None, kept, len(lead)) if holds else None

        return (draft(one_of(places, random)) for _ in count())

    def _pieces_for(self, key: str, random: Random) -> Sequence[Piece]:
        if self._others and random() < 0.8:
            return one_of(self._others, random).gives.get(key, ())
        return self._stock.pieces_for(key)

    def _pieces_with(self, phrase: Phrase) -> Bolt:
        places = self._places(phrase)
        found = (self._cloth_with(phrase, place) for place in places[:: 1 + len(places) // _PLENTY])
        return Bolt([cloth._replace(gives=self._holding(cloth, kept)) for cloth, kept in found])

    def _holding(self, cloth: Cloth, kept: range) -> list[Cut]:
        """The pieces that have some tokens, within reach of their seam."""
        return [
            cut for cut in cloth.gives if kept.stop - self._runs[-1] <= cut.left <= kept.start < cut.right
        ]

    def _cloth_with(self, phrase: Phrase, place: int) -> tuple[Cloth, range]:
        """The sentence at one of a phrase's places, and the tokens of it that must stay."""
        start = self._request.index.code.rindex(END, 0, place) + 1
        cloth, at = self._cutter.cloth_at(self._way, start), place - start
        return cloth, range(at, len(cloth.code) if phrase.demand == "end" else at + len(phrase.pattern))

    def _places(self, phrase: Phrase) -> list[int]:
        return self._request.places((self._request.closing() if phrase.demand == "end" else phrase).pattern)

    def _own(self, places: list[int]) -> list[int]:
        return [place for place in places if self._text.start <= place < self._text.end]
