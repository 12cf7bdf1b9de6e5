"""Tokens -> the text of a sentence. The text is mended; the tokens stay as the source has them."""

import re
from itertools import pairwise

from wordquilt.corpus import Index
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.reading.tokens import END, is_unspaced
from wordquilt.spelling.mending import MAY_MATTER, marks_in, mending

_SINGLE_CLOSER = re.compile(r"['’](?<=[.,!?].)[\"”]?$", re.MULTILINE)
_UNSEEN = f"{END}\n"  # no token has either character


class Speller:
    """Each token has a *template*: itself, with each quote or bracket and its role between two ENDs.

    So one join gives a sentence's text, and one split its marks. Roles are worked out as tokens come by.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        tokens = vocabulary.tokens
        self._gap = vocabulary.tokeniser.gap
        listed = "" if vocabulary.tokeniser.verbatim else "\n".join(tokens)  # exact tokens are never mended
        self._has_unspaced = bool(self._gap) and is_unspaced(listed)
        first = tokens[:200]
        self._mostly_unspaced = self._has_unspaced and sum(map(is_unspaced, first)) * 2 > len(first)
        # Without a closer such as `.'` anywhere, every ' of the text is an apostrophe.
        self._single_quotes = "‘" in listed or bool(_SINGLE_CLOSER.search(listed))
        self._templates = list(tokens)
        number = 0
        for between in MAY_MATTER.split(listed)[:-1]:
            number += between.count("\n")
            self._templates[number] = _UNSEEN

    def text(self, code: str) -> str:
        if self._has_unspaced:
            return "".join(self.pieces(code))
        templates = self._templates
        marked = self._gap.join([templates[ord(token)] for token in code])
        if END not in marked:
            return marked
        parts = (self._gap.join(self._learnt(code)) if "\n" in marked else marked).split(END)
        before, parts[1::2], after, drops = mending(tuple(parts[1::2]))
        text = "".join(parts)
        return "".join(self.pieces(code)) if drops and "  " in f" {text} " else before + text + after

    def pieces(self, code: str) -> list[str]:
        """How each token is shown, with the space after it. Together they are the text."""
        tokens = self.vocabulary.decode(code)
        parts = "\n".join(self._learnt(code)).split(END)
        before, parts[1::2], after, _ = mending(tuple(parts[1::2]))
        pieces = "".join(parts).split("\n")
        shown = [at for at, piece in enumerate(pieces) if piece]
        if not shown:  # it is nothing but stray marks
            return self.spaced(tokens, tokens)
        pieces = self.spaced(tokens, pieces)
        pieces[shown[0]] = before + pieces[shown[0]]
        pieces[shown[-1]] += after
        return pieces

    def spaced(self, tokens: list[str], pieces: list[str]) -> list[str]:
        """The pieces of some tokens, each with the space that parts it from the next that is not empty."""
        spaced = list(pieces)
        for at, following in pairwise(at for at, piece in enumerate(pieces) if piece):
            spaced[at] += self._gap_between(tokens[at], tokens[following])
        return spaced

    def _gap_between(self, token: str, following: str) -> str:
        if not self._has_unspaced:
            return self._gap
        unspaced = is_unspaced(token) + is_unspaced(following)
        return "" if unspaced == 2 or (unspaced and self._mostly_unspaced) else " "

    def _learnt(self, code: str) -> list[str]:
        """The templates of some tokens, none of them unseen."""
        templates = self._templates
        return [
            self._learn(number) if templates[number] is _UNSEEN else templates[number]
            for number in map(ord, code)
        ]

    def _learn(self, number: int) -> str:
        token = self.vocabulary.tokens[number]
        parts: list[str] = []
        start = 0
        for at, role in marks_in(token, self._single_quotes):
            parts += token[start:at], role + token[at]
            start = at + 1
        self._templates[number] = END.join([*parts, token[start:]])
        return self._templates[number]


def speller(index: Index, vocabulary: Vocabulary | None = None) -> Speller:
    """The speller of an index's own vocabulary, or of one that a person's words have widened."""
    if vocabulary and vocabulary is not index.vocabulary:
        return Speller(vocabulary)
    return index.derived("speller", lambda: Speller(index.vocabulary))
