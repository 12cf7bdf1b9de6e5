"""How words sound, by the CMU Pronouncing Dictionary. scripts/pronunciations.py makes sounds.txt of it:

    abate 01 EYT B      the stress of each syllable, the rhyme, and the consonant in front of that
    record 01?          a word that is also stressed in another way

The file has 120,000 sorted lines, and a poem needs a few hundred. So each is looked up as it is needed.
"""

import re
from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from wordquilt.errors import WordquiltError
from wordquilt.shipped import shipped

_BLOCK = 2048  # characters
_WORD = re.compile(r"\n(\S+)")
_VOWELS = re.compile("[aeiouy]+")
_SILENT_E = re.compile("(?<=[^aeiouy])(?<![^aeiouyl]l)e$|(?<=[^aeiouytd])ed$|(?<=[^aeiouyscxzgh])es$")


class Sound(NamedTuple):
    """`stress` has a digit for each syllable: 1 for the main stress, 2 for a lesser one and 0 for none.

    A word has a `rhyme` if it ends on a stress, and is always said alike from there, as `wind` is not.
    """

    stress: str
    rhyme: str = ""
    onset: str = ""
    shifts: bool = False


class Dictionary:
    def __init__(self, text: str) -> None:
        self._text = text
        marks = [mark for at in range(0, len(text), _BLOCK) if (mark := _WORD.search(text, at))]
        self._words = [mark[1] for mark in marks]
        self._starts = [*(mark.start() for mark in marks), len(text)]

    def sound(self, word: str) -> Sound | None:
        """That of a word in lower case, if it is known and its number of syllables is sure."""
        text, block = self._text, bisect_right(self._words, word, 1)
        if (at := text.find(f"\n{word} ", self._starts[block - 1], self._starts[block])) < 0:
            return None
        _, stress, rhyme, onset, *_ = *text[at : text.index("\n", at + 1)].split(), "", ""
        return Sound(stress.rstrip("?"), rhyme, onset, "?" in stress)

    def rhyming(self, rhyme: str) -> list[str]:
        """All the words that have a rhyme."""
        text = self._text
        starts = (
            text.rindex("\n", 0, found.start()) for found in re.finditer(rf" {rhyme}(?<=\d {rhyme})\s", text)
        )
        return [text[start + 1 : text.index(" ", start)] for start in starts]


@cache
def dictionary() -> Dictionary:
    try:
        return Dictionary(shipped("verse/sounds.txt"))
    except OSError as error:
        message = "Poems need word data that is made when Wordquilt is installed: run pip install . again."
        raise WordquiltError(message) from error


def guessed(word: str) -> Sound:
    """By its spelling, for a word that the dictionary lacks. Any of its syllables may take a beat."""
    return Sound("2" * max(1, len(_VOWELS.findall(_SILENT_E.sub("", word)))))
