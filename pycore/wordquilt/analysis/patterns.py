"""Phrases with stars: `* whale` has any one token before `whale`, and `whal*` any token that starts so."""

import re
from collections.abc import Sequence
from fnmatch import translate

from wordquilt.analysis.phrases import typed, typewritten
from wordquilt.corpus import Index
from wordquilt.errors import WordquiltError
from wordquilt.reading.tokens import END

STAR = "*"
MOST_STARRED = 20
_STAND_IN = "qzxstarxzq"  # tokenising would drop a star, and keeps letters in their word


def starred(index: Index, text: str) -> list[str]:
    """The tokens of a typed phrase, with its stars."""
    if index.vocabulary.kind == "letters":  # a star is a token by itself
        return typed(index, text, "text")
    return [word.replace(_STAND_IN, STAR) for word in typed(index, text.replace(STAR, _STAND_IN), "text")]


def fillers(index: Index, words: list[str]) -> list[str]:
    """For each word, the code of all the tokens that it stands for."""
    if len(words) > MOST_STARRED:
        raise WordquiltError(
            f"The phrase has {len(words):,} words: one with a star can have {MOST_STARRED}.", demand="text"
        )
    return [_fillers(index, word) for word in words]


def _fillers(index: Index, word: str) -> str:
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
