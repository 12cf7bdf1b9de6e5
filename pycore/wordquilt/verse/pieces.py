"""Cuts an English text into the *heads* and *tails* of lines. A head and a tail with one key make a line.

I stood beside the [door of the hut.]  +  [We sat down beside the] window in the dark.
->  I stood beside the window in the dark
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.english.lexicon import lexicon
from wordquilt.english.tagger import HELPERS, tagged, word_of
from wordquilt.reading.tokens import END
from wordquilt.verse.dictionary import Sound
from wordquilt.verse.grammar import Key, Stretch, stretches
from wordquilt.verse.metre import weights
from wordquilt.verse.taste import persons, worth
from wordquilt.verse.words import Token, Words

UNSEWN = 4  # words: a longer line needs a seam to be original
_LONGEST = 80  # tokens of a passage
_SYLLABLES = 9  # of a head or a tail
_NO_SOUND = Sound("")


class Piece(NamedTuple):
    """A head has its seam's token, and a `role`. A tail starts after its seam, and has a last `sound`.

    A short phrase that is a line by itself has both. `place` is the position of its passage in the index.
    """

    code: str
    weights: str
    merit: float
    keys: Sequence[Key]
    role: str
    sound: Sound
    tense: str
    persons: int
    place: int


class Pieces(NamedTuple):
    heads: list[Piece]
    tails: list[Piece]
    wholes: list[Piece]


class Shears:
    """For the passages of one index. It keeps the pieces of those that were last cut."""

    def __init__(self, index: Index) -> None:
        self.words = Words(index.vocabulary.tokens)
        self._code = index.code
        self.pieces_at = lru_cache(20_000)(self._pieces_at)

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
        """Those of any passage. `guesses` are sounds that the dictionary lacks; `parse` its tags and marks."""
        tokens, tags, marks = ([self.words[one] for one in code], *parse) if parse else self.parsed(code)
        found = Pieces([], [], [])
        for stretch in stretches(tokens, tags, marks):
            if stretch.seams or stretch.openings:
                self._cut(code, tokens, tags, stretch, place, guesses, found)
        return found

    def parsed(self, code: str) -> tuple[list[Token], str, str]:
        """A passage's tokens, their tags and their marks."""
        tokens = [self.words[one] for one in code]
        entries = [token.entry for token in tokens]
        entries[0] = word_of(lexicon(), self.words.tokens[ord(code[0])], is_first=True)
        kinds, mark, field = entries[-1]
        entries[-1] = kinds, ".", field
        both = tagged(lexicon(), entries)
        return tokens, both[::2], both[1:-1:2] + ("?" if mark == "?" else ".")

    def _cut(
        self,
        code: str,
        tokens: list[Token],
        tags: str,
        stretch: Stretch,
        place: int,
        guesses: Mapping[str, Sound],
        found: Pieces,
    ) -> None:
        openings, seams, verb, end = stretch
        first = min(at for some in (openings, seams) for at, _ in some)
        sounds = [_NO_SOUND] * first
        weighed, merits = [""] * first, [0.0] * first
        for at in range(first, end):
            token, tag = tokens[at], tags[at]
            sounds.append(sound := self.words.sound(token.plain) or guesses.get(code[at], _NO_SOUND))
            # A word with no sound makes any piece too long.
            is_helper = token.entry[2] in HELPERS
            weighed.append(weights(token.plain, sound, tag, is_helper) or "?" * (_SYLLABLES + 1))
            merits.append(worth(token, tag))
        tense = "" if verb < 0 or tokens[verb].entry[2] == "X" else tags[verb]
        last = sounds[-1] if weighed[-1][-1] in "1x" else _NO_SOUND

        def add(to: list[Piece], start: int, stop: int, keys: Sequence[Key], role: str) -> None:
            if len(some := "".join(weighed[start:stop])) <= _SYLLABLES:
                merit, who = sum(merits[start:stop]), persons(tokens[start:stop])
                own = tense if start <= verb < stop else ""
                to.append(Piece(code[start:stop], some, merit, keys, role, last, own, who, place))

        for at, keys in seams:
            keys = [(code[at] + key, merit) for key, merit in keys]
            if not any("sel" in token.plain for token in tokens[at:end] if token.entry[0] == "O"):
                add(found.tails, at + 1, end, keys, "")  # but `himself` needs its own subject
            for start, role in openings:
                if start < at:
                    add(found.heads, start, at + 1, keys, role)
        for start, role in openings:
            if 1 < end - start <= UNSEWN:
                add(found.wholes, start, end, (), role)


def shears(index: Index) -> Shears:
    return index.derived("shears", lambda: Shears(index))
