"""Phrases with stars: `* whale` has any one token before `whale`, and `whal*` any token that starts so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import translate

from wordquilt.analysis.marks import unmarked
from wordquilt.analysis.phrases import typed, typewritten
from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.reading.tokens import END

STAR = "*"
MOST_STARRED = 20
_STAND_IN = "qzxstarxzq"  # tokenising would drop a star, and keeps letters in their word


@dataclass(frozen=True)
class Query:
    """The words to look for, and whether they must open or close a sentence."""

    words: list[str]
    has_stars: bool
    opening: bool = False
    closing: bool = False

    def places(self, index: Index) -> list[int]:
        """The position of its first word in each place, in the order of the text."""
        if self.has_stars:
            slots = [_fillers(index, word) for word in self.words]
            places = places_of(index, [*END * self.opening, *slots, *END * self.closing])
        else:
            places = sorted(index.positions(self._code(index)))
        return [place + 1 for place in places] if self.opening else places

    def count(self, index: Index) -> int:
        return len(self.places(index)) if self.has_stars else index.count(self._code(index))

    def _code(self, index: Index) -> str:
        return END * self.opening + index.vocabulary.code(self.words) + END * self.closing


def query_in(corpus: Corpus, index: Index, text: str, name: str) -> Query:
    """What was typed as the option `name`, with its stars and its marks."""
    given = unmarked(corpus, text)
    stand_in = STAR if index.vocabulary.kind == "letters" else _STAND_IN  # among letters, a star is a token
    words = typed(index, given.text.replace(STAR, stand_in), name)
    if STAR in text and len(words) > MOST_STARRED:
        raise WordquiltError(
            f"The phrase has {len(words):,} words: one with a star can have {MOST_STARRED}.", demand=name
        )
    return Query([word.replace(stand_in, STAR) for word in words], STAR in text, given.opens, given.closes)


def _fillers(index: Index, word: str) -> str:
    """The code of all the tokens that a word stands for."""
    vocabulary = index.vocabulary
    if STAR not in word:
        return vocabulary.ids.get(word, "")
    # To a shell, `?` and `[` mean something too, unless they stand in brackets.
    fits = re.compile(translate(re.sub(r"[?[]", r"[\g<0>]", typewritten(word)))).match
    return "".join([chr(at) for at, token in enumerate(vocabulary.tokens) if at and fits(typewritten(token))])


def places_of(index: Index, slots: Sequence[str]) -> list[int]:
    """Every position from which each token is one of those of its slot, in order."""
    code, buckets = index.code, index.buckets

    def commonness(slot: int) -> int:
        return sum(buckets[token + 1] - buckets[token] for token in map(ord, slots[slot]))

    # The index leaves out the END that closes the text, so the search never starts from an END.
    rarest, *others = sorted(range(len(slots)), key=lambda slot: (slots[slot] == END, commonness(slot)))
    starts = [at - rarest for token in slots[rarest] for at in index.positions(token)]
    starts = [at for at in starts if 0 <= at <= len(code) - len(slots)]
    for slot in others:
        allowed = set(slots[slot])
        starts = [at for at in starts if code[at + slot] in allowed]
    return sorted(starts)
