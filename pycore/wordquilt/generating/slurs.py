"""Slurs, which `auto` leaves out. Only their checksums are kept: scripts/english/slurs.py says where from."""

import re
from collections.abc import Iterable
from functools import cache
from zlib import crc32

from wordquilt.corpus import Index
from wordquilt.shipped import shipped

_WORD = re.compile(r"[^\W_]+")
_SPACES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256)).lower()


class Slurs:
    """Finds each as a whole word, apart from any that a person has `named`.

    Some count only in `english`: elsewhere they are plain words, such as the French for a delay.
    """

    def __init__(self, named: Iterable[str] = (), english: bool = True) -> None:
        stems = [word.removesuffix(b"s") for word in _words(" ".join(named))]
        self._sums = _listed(english).difference(
            crc32(stem + ending) for stem in stems for ending in (b"", b"s")
        )

    def are_in(self, text: str) -> bool:
        return not self._sums.isdisjoint(map(crc32, _words(text)))

    def masked(self, text: str) -> str:
        """The text with only the first letter of each."""
        if not self.are_in(text):
            return text
        return _WORD.sub(
            lambda word: word[0][0].ljust(len(word[0]), "–") if self.are_in(word[0]) else word[0], text
        )


def slurs_of(index: Index) -> list[str]:
    """Those that a vocabulary has. Most have none, and the rest a few, which are quick to look for."""

    def found() -> list[str]:
        words = _words(" ".join(index.vocabulary.tokens))
        sums = list(map(crc32, words))
        return sorted(words[sums.index(one)].decode() for one in _listed(True).intersection(sums))

    return index.derived("slurs", found)


def _words(text: str) -> list[bytes]:
    """In lower case. `whale’s` and `whale—and` have the word `whale`."""
    return text.encode(errors="replace").translate(_SPACES).split()


@cache
def _listed(english: bool) -> frozenset[int]:
    _, anywhere, in_english = shipped("english/slurs.txt").splitlines()
    return frozenset(map(int, f"{anywhere} {in_english if english else ''}".split()))
