"""Which passages of the text a poem is made from, and in what order. Cutting all of a novel would be slow.

First come those with the words, letters or rhymes that were asked for. A haiku goes on to those with words of
nature and the seasons. Then come runs of pages, from where the seed says, until nothing is left.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import isqrt
from typing import TypeVar

from wordquilt.corpus import Index
from wordquilt.generating.chance import Random, one_of, weighted
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import dictionary
from wordquilt.verse.taste import SEASONS

T = TypeVar("T")
Span = tuple[int, int]

_PAGE = 500  # tokens
_RUN = 8  # pages in a row
_PLACES = 80  # of a word, letter or rhyme that was asked for, at the first try
_OF_A_RHYME = 12  # places of one word


class Finder:
    """Deals each passage once, as its start and end. `rhymes` are those of the lines that are kept."""

    def __init__(self, brief: Brief, rhymes: Sequence[str], random: Random) -> None:
        self._brief = brief
        self._random = random
        self._seen: set[Span] = set()
        self._shares = list(brief.english)
        self._pages = [self._pages_of(text.start, text.end) for text in brief.texts]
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
                yield from self._around(place, place + 1)
        is_seasonal = self._brief.form.name == "haiku" and not attempt
        for start, end in self._seasonal(tokens // 10) if is_seasonal else ():
            yield start, end
            if (tokens := tokens - (end - start)) <= 0:
                return
        while tokens > 0 and self.has_more:
            text = weighted(list(accumulate(self._shares)), self._random)
            if page := next(self._pages[text], None):
                yield from self._around(*page)
                tokens -= _PAGE
            else:
                self._shares[text] = 0

    def _around(self, start: int, stop: int) -> Iterator[Span]:
        if self._brief.english[self._brief.text_at(start)]:
            for span in self._brief.shears.passages(start, stop):
                if span not in self._seen:
                    self._seen.add(span)
                    yield span

    def _pages_of(self, start: int, end: int) -> Iterator[Span]:
        pages = range(start + 1, end, _PAGE)
        for first in shuffled(range(0, len(pages), _RUN), self._random):
            yield from ((page, min(end, page + _PAGE)) for page in pages[first : first + _RUN])

    def _seasonal(self, draws: int) -> Iterator[Span]:
        brief = self._brief
        places = [_seasons(brief.index, text.start, text.end) for text in brief.texts]
        shares = list(
            accumulate(share * bool(some) for share, some in zip(brief.english, places, strict=True))
        )
        # Where they are few, all would be drawn every time, and every haiku would be much the same.
        for _ in range(min(draws, sum(map(len, places)) // 3) if shares[-1] else 0):
            place = one_of(one_of(places[weighted(shares, self._random)], self._random), self._random)
            yield from self._around(place, place + 1)


def _seasons(index: Index, start: int, end: int) -> list[list[int]]:
    """Within a text, the places of each word of the seasons."""

    def found() -> list[list[int]]:
        ids = index.vocabulary.ids
        spellings = ([ids[word + mark] for mark in ("", *",.;") if word + mark in ids] for word in SEASONS)
        places = (
            [at for one in some for at in index.positions(one) if start < at < end] for some in spellings
        )
        # A common word should come more often than a rare one, but not in proportion.
        return [some for some in places for _ in range(isqrt(len(some)))]

    return index.derived(("seasons", start, end), found)


def _rhyming(brief: Brief, rhyme: str) -> list[int]:
    """A few places of each word that has a rhyme."""
    by_key = brief.index.vocabulary.by_key
    places = (brief.request.places([by_key[word]]) for word in dictionary().rhyming(rhyme) if word in by_key)
    return [place for some in places for place in some[:: 1 + len(some) // _OF_A_RHYME]]


def places_of(brief: Brief, letter: str, random: Random) -> Iterator[int]:
    """The places of the words that start with a letter. Those that may open a phrase come first."""
    index = brief.index
    code, tokens, shares = index.code, index.vocabulary.tokens, brief.shares
    places = [at for token in _by_initial(index).get(letter.casefold(), "") for at in index.positions(token)]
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


def _by_initial(index: Index) -> dict[str, str]:
    def found() -> dict[str, str]:
        codes: dict[str, str] = defaultdict(str)
        for number, token in enumerate(index.vocabulary.tokens):
            codes[initial(token)] += chr(number)
        return dict(codes)

    return index.derived("initials", found)


def shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    """In a random order, which is worked out only as far as it is used."""
    left = list(items)
    while left:
        at = int(random() * len(left))
        left[at], left[-1] = left[-1], left[at]
        yield left.pop()
