"""Phrases that a person types, as *patterns*: for each word, the tokens that may stand there."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.errors import Named, WordquiltError
from wordquilt.generating.slurs import Slurs


class Phrase(NamedTuple):
    """An option such as `contains`, the words that were typed for it, and their pattern."""

    demand: str
    words: Sequence[str]
    pattern: Sequence[str]

    def finder(self) -> re.Pattern[str]:
        """Matches once at each place where a code has the pattern."""
        return re.compile("(?=" + "".join(f"[{re.escape(tokens)}]" for tokens in self.pattern) + ")")


def known_phrase(vocabulary: Vocabulary, demand: str, typed: str) -> Phrase:
    """A typed phrase, or an error with near spellings if the corpus lacks one of its words."""
    words = vocabulary.typed(typed)
    pattern = [vocabulary.matching(word) for word in words]
    if not words or not all(pattern):
        raise _unknown_word(vocabulary, demand, words[pattern.index("")] if words else typed)
    return Phrase(demand, words, pattern)


def prompt(vocabulary: Vocabulary, start: str | None, keep: Sequence[str] | None) -> Phrase | None:
    """The words that a sentence must open with, if any. The corpus may lack all but the last."""
    if keep:
        words = vocabulary.retyped(keep)
        phrase = Phrase("keep", words, list(map(vocabulary.exactly, words)))
    elif start and start.strip():
        words = vocabulary.typed(start) or [start]
        phrase = Phrase("start", words, list(map(vocabulary.matching, words)))
    else:
        return None
    if not phrase.pattern[-1]:
        raise _unknown_word(vocabulary, phrase.demand, words[-1])
    return phrase


def _unknown_word(vocabulary: Vocabulary, demand: str, word: str) -> WordquiltError:
    near = [one for one in vocabulary.near(word) if not Slurs().are_in(one)]
    fix = f"did you mean {' or '.join(map(repr, near))}?" if near else "try another word."
    parts = f"The text does not have the word {word!r:.60}, which ", Named(demand), f" asks for: {fix}"
    return WordquiltError(*parts, demand=demand, relax={demand: None}, suggestions=near)
