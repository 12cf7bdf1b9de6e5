"""Cuts an English text into the *heads* and *tails* of lines. A head and a tail with one key make a line.

The head `I stood beside the` and the tail `window in the dark` have their seam at `the`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from math import fsum  # `sum` rounds differently from one Python to the next, and a seed must not
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.english.lexicon import lexicon
from wordquilt.english.tagger import tagged
from wordquilt.reading.tokens import END
from wordquilt.verse.dictionary import Sound
from wordquilt.verse.grammar import Stretch, stretches
from wordquilt.verse.metre import weights
from wordquilt.verse.seams import Key, Seam, Shape, seams
from wordquilt.verse.taste import PERSONS, ending, worth
from wordquilt.verse.words import Token, Words, entry_of

UNSEWN = 4  # words: a longer line needs a seam to be original
_LONGEST = 80  # tokens of a passage
_LONGEST_RUN = 7  # words, in a line of ten
_TOO_LONG = "?" * 10  # the weights of a word with no sound: no piece has so many
_CUT_SHORT = 0.5  # what a phrase loses by ending where its author went on
_NO_SOUND = Sound("")

Said = tuple[Sound, str, float, int]  # a word's sound, weights, worth and person
_UNSAID: Said = _NO_SOUND, "", 0, 0


class Piece(NamedTuple):
    """One that starts a line has a `role`, and one that ends it a last `sound`.

    It follows a seam by one of its `keys`, and ends with the token of a seam that has the `onward` keys.
    `places` are the positions of its passages in the index, and `run` the most words that it copies in a row.
    """

    code: str
    weights: str
    merit: float
    keys: Sequence[Key]
    onward: Sequence[Key]
    role: str
    sound: Sound
    tense: str
    persons: int
    places: tuple[int, ...]
    run: int


class Pieces(NamedTuple):
    """A middle stands between two seams. A whole is short enough to be a line by itself.

    A spare is a middle within a noun phrase, as `beauty of` is. Only a short text needs those.
    """

    heads: list[Piece]
    middles: list[Piece]
    tails: list[Piece]
    wholes: list[Piece]
    spares: list[Piece]


class Shears:
    """For the passages of one index. It keeps the pieces of those that were last cut."""

    def __init__(self, index: Index) -> None:
        self.words = Words(index.vocabulary.tokens)
        self._code = index.code
        self._say = cache(partial(self._said, guesses={}))
        self.pieces_at = lru_cache(6000)(self._pieces_at)

    def passages(self, start: int, stop: int) -> Iterator[tuple[int, int]]:
        """The start and end of each passage that has any of the positions from `start` up to `stop`."""
        code, words = self._code, self.words
        floor = start - _LONGEST
        while start > floor and not self._is_border(start):
            start -= 1
        while start < stop:
            end = start + 1
            if code[start] != END:
                while end - start <= _LONGEST and not (
                    code[end] == END or words[code[end - 1]].closes or words[code[end]].opens
                ):
                    end += 1
                if 1 < end - start <= _LONGEST:
                    yield start, end
            start = end

    def _is_border(self, at: int) -> bool:
        before, token = self._code[at - 1], self._code[at]
        return END in (before, token) or self.words[before].closes or self.words[token].opens

    def _pieces_at(self, start: int, end: int) -> Pieces:
        return self.pieces(self._code[start:end], start, {})

    def pieces(
        self, code: str, place: int, guesses: Mapping[str, Sound], parse: tuple[str, str] | None = None
    ) -> Pieces:
        """Those of any passage, whose `parse` may be known. `guesses` are sounds of unknown words."""
        tokens, tags, marks = ([self.words[one] for one in code], *parse) if parse else self.parsed(code)
        say = partial(self._said, guesses=guesses) if guesses else self._say
        found = Pieces([], [], [], [], [])
        for stretch in stretches(tokens, tags, marks):
            some, shapes = seams(tokens, tags, stretch)
            if some or shapes:
                cloth = _Cloth(say, code, tokens, tags, stretch, place)
                cloth.cut(some, shapes, found)
        return found

    def _said(self, code: str, tag: str, guesses: Mapping[str, Sound]) -> Said:
        token = self.words[code]
        sound = self.words.sound(token.plain) or guesses.get(code, _NO_SOUND)
        some = weights(token.plain, sound, tag, token.is_helper) or _TOO_LONG
        if code in guesses and len(some) < len(_TOO_LONG):  # a word that was asked for bends a little
            some = "x" if some == "1" else some.replace("?", "x")
        return sound, some, worth(token, tag), PERSONS.get(token.plain, 0)

    def parsed(self, code: str) -> tuple[list[Token], str, str]:
        """A passage's tokens, their tags and their marks."""
        tokens = [self.words[one] for one in code]
        entries = [token.entry for token in tokens]
        entries[0] = entry_of(self.words.tokens[ord(code[0])], is_first=True)
        for at in range(1, len(tokens)):
            if tokens[at].plain == "art" and tokens[at - 1].plain == "thou":  # elsewhere it is a noun
                entries[at] = entry_of(self.words.tokens[ord(code[at])].replace("art", "are"))
        kinds, mark, field = entries[-1]
        entries[-1] = kinds, ".", field
        both = tagged(lexicon(), entries)
        # What ends in a colon, in a comma or in nothing, as a line of verse may, has more to come.
        last = "?" if mark == "?" else "." if tokens[-1].is_final else ","
        return tokens, both[::2], both[1:-1:2] + last


class _Cloth:
    """One stretch, with the weights and worth of each word."""

    def __init__(
        self,
        say: Callable[[str, str], Said],
        code: str,
        tokens: list[Token],
        tags: str,
        stretch: Stretch,
        place: int,
    ) -> None:
        start, stop, _, clause = stretch
        self._code, self._tokens, self._places, self._stop = code, tokens, (place,), stop
        self._verb, self._limit = (clause.verb, clause.limit) if clause else (-1, -1)
        said = [*[_UNSAID] * start, *map(say, code[start:stop], tags[start:stop])]
        self._sounds, self._weights, self._worths, self._persons = zip(*said, strict=True)
        self._tense = "" if not clause or tokens[clause.verb].field == "X" else tags[clause.verb]

    def cut(self, some: list[Seam], shapes: list[Shape], found: Pieces) -> None:
        earlier: list[tuple[int, list[Key], int, list[Piece]]] = []  # seams, their reach and their middles
        for at, keys, openings, ends, is_of_clause in some:
            keys = [(self._code[at] + key, merit) for key, merit in keys]
            for end in ends:
                self._add(found.tails, at + 1, end, keys, (), "")
            for start, role in openings:
                if start < at:
                    self._add(found.heads, start, at + 1, (), keys, role)
            for before, its_keys, reach, middles in earlier:
                if before + 1 < at < reach:
                    self._add(middles, before + 1, at + 1, its_keys, keys, "")
            if is_of_clause:
                earlier.append((at, keys, self._limit, found.middles))
            else:
                earlier.append((at, keys, ends[-1], found.spares))
        for start, end, role in shapes:
            if 1 < end - start <= UNSEWN:
                self._add(found.wholes, start, end, (), (), role)

    def _add(
        self, pieces: list[Piece], start: int, end: int, keys: Sequence[Key], onward: Sequence[Key], role: str
    ) -> None:
        some, run = "".join(self._weights[start:end]), end - start + bool(keys)
        if not 0 < len(some) < len(_TOO_LONG) or run > _LONGEST_RUN:
            return
        merit, sound, persons = fsum(self._worths[start:end]), _NO_SOUND, 0
        if not onward:
            sound = self._sounds[end - 1] if some[-1] in "1x" else sound
            merit += ending(self._tokens[end - 1]) - _CUT_SHORT * (end < self._stop)
        for person in self._persons[start:end]:
            persons |= person
        code, tense = self._code[start:end], self._tense if start <= self._verb < end else ""
        pieces.append(Piece(code, some, merit, keys, onward, role, sound, tense, persons, self._places, run))


def shears(index: Index) -> Shears:
    return index.derived("shears", lambda: Shears(index))
