"""Which passages of the text a poem is made from, and in what order. Cutting all of a novel would be slow.

First come those with the words, letters or rhymes that were asked for. A haiku goes on to those with words of
nature and the seasons. Then come runs of pages, from where the seed says, until nothing is left.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, count
from math import isqrt
from operator import mul
from typing import TypeVar

from wordquilt.corpus import Index
from wordquilt.generating.blending import Extent
from wordquilt.generating.chance import Random, one_of, weighted
from wordquilt.reading.tokens import END
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import dictionary
from wordquilt.verse.taste import SEASONS

T = TypeVar("T")
Span = tuple[int, int]

_PAGE = 500  # tokens
_RUN = 4000  # tokens in a row, so that lines have a scene in common
_SHORT = 32  # tokens of a sentence
_PLACES = 60  # of a word, letter or rhyme that was asked for, at the first try
_OF_A_RHYME = 12  # places of one word


class Finder:
    """Deals each passage once, as its start and end. `rhymes` are those of the lines that are kept."""

    def __init__(self, brief: Brief, rhymes: Sequence[str], random: Random) -> None:
        self._brief = brief
        self._random = random
        self._seen: set[Span] = set()
        self._shares = list(brief.english)
        self._spans = list(map(self._spans_of, brief.texts))
        self._read = [0] * len(brief.texts)
        asked = [brief.request.places(phrase.pattern) for phrase in brief.wanted]
        asked += [_rhyming(brief, rhyme) for rhyme in dict.fromkeys(rhymes) if rhyme]
        letters = dict.fromkeys(slot.initial for slot in brief.form.slots if slot.initial)
        self._asked = [shuffled(places, random) for places in asked]
        self._asked += [places_of(brief, letter, random) for letter in letters]

    @property
    def has_more(self) -> bool:
        return any(self._shares)

    def passages(self, tokens: int, attempt: int) -> Iterator[Span]:
        """Some with what was asked for, and then others of about so many tokens in all."""
        for places in self._asked:
            for _, place in zip(range(_PLACES * (1 + attempt)), places, strict=False):
                yield from self._within(place, place + 1)
        if self._brief.form.name == "haiku" and not attempt:
            spans: Iterator[Span] = chain(self._seasonal(), self._onward())
        else:
            spans = self._onward()
        while tokens > 0 and (span := next(spans, None)):
            for start, end in self._within(*span):
                tokens -= end - start
                yield start, end

    def _within(self, start: int, stop: int) -> Iterator[Span]:
        if self._brief.english[self._brief.text_at(start)]:
            for span in self._brief.shears.passages(start, stop):
                if span not in self._seen:
                    self._seen.add(span)
                    yield span

    def _onward(self) -> Iterator[Span]:
        """Each text of a blend is read in proportion to its share, for as long as it lasts."""
        read = self._read
        while self.has_more:
            text = min(compress(count(), self._shares), key=lambda text: read[text] / self._shares[text])
            if span := next(self._spans[text], None):
                read[text] += span[1] - span[0]
                yield span
            else:
                self._shares[text] = 0

    def _spans_of(self, text: Extent) -> Iterator[Span]:
        """Short sentences first, since they give most for the work. Then all the rest."""
        code = self._brief.index.code
        for first in shuffled(range(text.start, text.end, _RUN), self._random):
            at = code.index(END, first)
            while at < min(first + _RUN, text.end):
                start, at = at + 1, code.index(END, at + 1)
                if at - start <= _SHORT:
                    yield start, at
        for first in shuffled(range(text.start + 1, text.end, _PAGE), self._random):
            yield first, min(text.end, first + _PAGE)

    def _seasonal(self) -> Iterator[Span]:
        brief, random = self._brief, self._random
        places = [_seasons(brief.index, text) for text in brief.texts]
        shares = list(accumulate(map(mul, brief.english, map(bool, places))))
        # Where they are few, all would be drawn every time, and every haiku would be much the same.
        for _ in range(sum(map(len, places)) // 3 if shares[-1] else 0):
            place = one_of(one_of(places[weighted(shares, random)], random), random)
            yield place, place + 1


def _seasons(index: Index, text: Extent) -> list[Sequence[int]]:
    """The places of each word of the seasons. A common word comes more often, but not in proportion."""

    def found() -> list[Sequence[int]]:
        spellings = {word + mark for word in SEASONS for mark in ("", *",.;")}
        tokens = compress(count(), map(spellings.__contains__, index.vocabulary.tokens))
        places = ([at for at in index.positions(chr(one)) if text.start < at < text.end] for one in tokens)
        return [some for some in places for _ in range(isqrt(len(some)))]

    return index.derived(("seasons", text.start, text.end), found)


def _rhyming(brief: Brief, rhyme: str) -> list[int]:
    """A few places of each word that has a rhyme."""
    by_key = brief.index.vocabulary.by_key
    places = (brief.request.places([by_key[word]]) for word in dictionary().rhyming(rhyme) if word in by_key)
    return [place for some in places for place in some[:: 1 + len(some) // _OF_A_RHYME]]


def places_of(brief: Brief, letter: str, random: Random) -> Iterator[int]:
    """The places of the words that start with a letter. Those that may open a phrase come first."""
    index = brief.index
    code, tokens, shares = index.code, index.vocabulary.tokens, brief.shares
    places = list(chain.from_iterable(map(index.positions, _starting_with(index, letter))))
    later = []
    for place in shuffled(places, random):
        if not shares[brief.text_at(place)]:
            continue
        if tokens[ord(code[place - 1])][-1].isalpha():
            later.append(place)
        else:
            yield place
    yield from later


def initial(token: str) -> str:
    """Its first letter or digit, in no case."""
    return next(filter(str.isalnum, token), "").casefold()


def _starting_with(index: Index, letter: str) -> str:
    """The code of all the tokens that do."""
    tokens = index.vocabulary.tokens
    firsts = index.derived(
        "initials", lambda: [token[0] if token[0].isalnum() else initial(token) for token in tokens]
    )
    cases = {letter, letter.lower(), letter.upper(), letter.casefold()}
    return "".join(map(chr, compress(count(), map(cases.__contains__, firsts))))


def shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    """In a random order, which is worked out only as far as it is used."""
    left = list(items)
    while left:
        at = int(random() * len(left))
        left[at], left[-1] = left[-1], left[at]
        yield left.pop()
