"""Sewing a sentence that must have some words: start from a place where they stand, and sew around them."""

from collections.abc import Iterator
from itertools import islice

from wordquilt.english.clauses import adds_up
from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import Bolt, Piece, size_of
from wordquilt.generating.seams.cuts import Cloth
from wordquilt.generating.seams.cutter import LONGEST, Cutter, Way, cutter
from wordquilt.generating.seams.sewing import CHOOSY, NOTHING, Draft, Sewing
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

_PLENTY = 200  # sentences with a second phrase, to take pieces from
_TRIES = 3  # with each place, since cutting its sentence takes longer than sewing it
_PATIENCE, _MOST_BOLTS = 60, 5  # after so many drafts another bolt is opened, up to so many
_UNCUT = Cloth("", False, False, [], [])  # for a draft that has come to nothing


class SteeredSewing(Sewing):
    """One phrase is sewn around: the start, else the end, else the rarest. Pieces bring the others."""

    def __init__(
        self, request: Request, text: Extent, way: Way, spare: bool, effort: int, random: Random
    ) -> None:
        super().__init__(request, text, way, spare, effort, random)
        self._index = request.index
        self._cutter = cutter(request.corpus, request.index)
        inner = sorted(request.contains, key=lambda phrase: len(request.places(phrase.pattern)))
        self._phrase, *others = [one for one in (request.start, request.end, *inner) if one]
        self._others = [self._sentences_with(phrase) for phrase in others]
        self._drafts = self._prompted(random) if request.start else self._inside(random)

    def candidates(self, random: Random) -> Iterator[str]:
        size = self._some_size(random)
        for tried, draft in enumerate(islice(self._drafts, self._effort), 1):
            if tried % _PATIENCE == 0:
                self._stock.widen(_MOST_BOLTS)
            if (code := self._sewn(draft, random)) and (tried > CHOOSY or size_of(len(code)) == size):
                yield code

    def _inside(self, random: Random) -> Iterator[Draft]:
        """If the text lacks the phrase, the other texts of its blend can give it in a piece."""
        places = self._places_of(self._phrase)
        own = self._own(places)
        while places:
            place = one_of(own or places, random)
            start = self._index.code.rindex(END, 0, place) + 1
            cloth = self._cutter.cloth_at(self._way, start)
            size = len(cloth.code) if self._phrase is self._request.end else len(self._phrase.pattern)
            kept = range(place - start, min(place - start + size, len(cloth.code)))
            can_host = bool(own) and cloth.opens
            for _ in range(_TRIES):
                given = self._as_piece(cloth, kept, random) if not can_host or random() < 0.5 else None
                yield given or (cloth if can_host else _UNCUT, None, None, kept)

    def _as_piece(self, cloth: Cloth, kept: range, random: Random) -> Draft | None:
        """Another sentence as the host, which takes a piece that has the kept tokens."""
        first = kept.stop - self._runs[-1]
        pieces = [cut for cut in cloth.gives if first <= cut.left <= kept.start < cut.right]
        if not pieces or not (taker := self._stock.cut_for((piece := one_of(pieces, random)).key)):
            return None
        return *taker, (cloth, piece), kept if piece.right == len(cloth.code) else NOTHING

    def _prompted(self, random: Random) -> Iterator[Draft]:
        """A sentence that opens with the prompt, or else the prompt and what follows its longest known ending."""
        words, pattern = self._phrase.words, self._phrase.pattern
        code, cutter = self._index.code, self._cutter
        if places := self._own(self._request.places([END, *pattern])):
            while True:
                yield cutter.cloth_at(self._way, one_of(places, random) + 1), None, None, range(len(words))
        first = next(
            (
                at
                for at in range(max(0, len(words) - 15), len(words))
                if self._own(self._request.places(pattern[at:]))
            ),
            None,
        )
        if first is None:
            return
        places = self._own(self._request.places(pattern[first:]))
        lead, vocabulary = self._index.vocabulary.encode(words[:first])
        if vocabulary is not self._index.vocabulary:
            cutter = Cutter(self._request.corpus, self._index, vocabulary.tokens)
            self.origin = self.origin._replace(speller=speller(self._index, vocabulary))
        while True:
            place = one_of(places, random)
            joined = lead + code[place : code.index(END, place)][: LONGEST + 1]
            cloth = cutter.cloth(self._way, joined)
            holds = not self._way.level or adds_up(cutter.parser.parse(joined).tags)
            yield cloth if holds else _UNCUT, None, None, range(len(words))

    def _piece_for(self, key: str, random: Random) -> Piece | None:
        if self._others and (pieces := one_of(self._others, random).gives.get(key)):
            return one_of(pieces, random)
        return self._stock.piece_for(key)

    def _sentences_with(self, phrase: Phrase) -> Bolt:
        places = self._places_of(phrase)
        starts = (
            self._index.code.rindex(END, 0, place) + 1 for place in places[:: 1 + len(places) // _PLENTY]
        )
        return Bolt([self._cutter.cloth_at(self._way, start) for start in starts])

    def _places_of(self, phrase: Phrase) -> list[int]:
        places = self._request.places(phrase.pattern)
        if phrase is not self._request.end:
            return places
        code, finder = self._index.code, self._request.closing().finder()
        return [place for place in places if finder.match(code, place)]

    def _own(self, places: list[int]) -> list[int]:
        return [place for place in places if self._text.start <= place < self._text.end]
