"""A sentence's tokens -> its words, their tags and their states."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from wordquilt.english.clauses import UNSURE, states
from wordquilt.english.lexicon import lexicon
from wordquilt.english.tagger import Word, tagged, word_of
from wordquilt.reading.text.characters import word_set

_COMMONEST = word_set("the and of to is you that it with for i my we he she be have not this are")

# What a tag of the Brown, Penn or Universal set allows ours to be.
_OWN_TAGS = (
    ("(nns|nps|nnps)(?!\\$)", "P"),
    ("(np|nnp|propn)(?![s$]|s\\$)", "M"),
    ("nn(?![s$p])", "N"),
    ("noun", "NPO"),
    ("jj(?!r)|adj", "JK"),
    ("vbd", "T"),
    ("vb[zp]", "F"),
    ("vbn", "EJ"),
    ("vbg", "GJ"),
    ("vb|verb|aux", "VFYTEG"),
    ("in$|adp", "poWhKu"),
    ("to$", "tp"),
)


@dataclass(slots=True, eq=False, repr=False)
class Parse:
    words: Sequence[Word]
    tags: str
    states: str
    adds_up: bool


class Parser(dict[str, Word]):
    """Parses sentences, and remembers the word that each token is."""

    def __init__(self) -> None:
        self._lexicon = lexicon()
        self._first = cache(partial(word_of, self._lexicon, is_first=True))

    def __missing__(self, token: str) -> Word:
        word = self[token] = word_of(self._lexicon, token)
        return word

    def parse(self, tokens: Sequence[str], own_tags: Sequence[str] = ()) -> Parse:
        """With `own_tags`, those of a tagged corpus settle what they can."""
        words = [self._first(tokens[0])] + [self[token] for token in tokens[1:]]
        kinds, mark, field = words[-1]
        words[-1] = kinds, ".", field
        tags = tagged(self._lexicon, words, own_tags and list(map(_allowed, own_tags)))
        is_question = mark == "?" or "?" in tags[1::2]  # its verbs stand in another order
        found, adds_up = states(tags)
        return Parse(words, tags, UNSURE * len(words) if is_question else found, adds_up)


def is_english(tokens: Sequence[str]) -> bool:
    """In English a quarter of all words are among twenty common ones, and in other languages hardly any."""
    return sum(map(_COMMONEST.__contains__, map(str.lower, tokens))) > 0.1 * len(tokens)


@cache
def _allowed(own_tag: str) -> str:
    return next((ours for theirs, ours in _OWN_TAGS if re.match(theirs, own_tag, re.IGNORECASE)), "")
