"""Tokens -> the text of a sentence. The text is mended; the tokens stay as the source has them."""

import re
from itertools import count, pairwise

from wordquilt.corpus import Index
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.generating.mending import MARK, marks_in, mending
from wordquilt.reading.tokens import is_unspaced

_SINGLE_CLOSER = re.compile(r"[.,!?]['’][\"”]?$", re.MULTILINE)
_UNSEEN = "\0"


class Renderer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._tokens = vocabulary.tokens
        self._gap = "" if vocabulary.kind == "letters" else " "
        listed = "\n".join(self._tokens)
        self._has_unspaced = bool(self._gap) and is_unspaced(listed)
        self._mostly_unspaced = self._has_unspaced and sum(map(is_unspaced, self._tokens[:200])) * 2 > len(
            self._tokens[:200]
        )
        # Without a closer such as `.'` anywhere, every ' of the text is an apostrophe.
        self._single_quotes = "‘" in listed or bool(_SINGLE_CLOSER.search(listed))
        # A table for `str.translate` from a token to its quotes and brackets, worked out as tokens come by.
        self._marks: list[str | None] = [None] * len(self._tokens)
        number = 0
        for between in MARK.split(listed)[:-1]:
            number += between.count("\n")
            self._marks[number] = _UNSEEN

    def text(self, code: str) -> str:
        marks = code.translate(self._marks)
        tokens = self._tokens
        if not marks and not self._has_unspaced:
            return self._gap.join([tokens[ord(token)] for token in code])
        before, after, dropped = mending(self._marks_of(code) if _UNSEEN in marks else marks)
        if self._has_unspaced or not all(shown := self._without(dropped, code)):
            return "".join(self.pieces(code))
        return before + self._gap.join(shown) + after

    def pieces(self, code: str) -> list[str]:
        """How each token is shown, with the space after it. Together they are the text."""
        tokens = self.vocabulary.decode(code)
        before, after, dropped = mending(self._marks_of(code))
        pieces = self._without(dropped, code)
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

    def _marks_of(self, code: str) -> str:
        table = self._marks
        for number in map(ord, code):
            if table[number] is _UNSEEN:
                marks = marks_in(self._tokens[number], self._single_quotes)
                table[number] = "".join([mark for _, mark in marks]) or None
        return code.translate(table)

    def _without(self, dropped: frozenset[int], code: str) -> list[str]:
        """The tokens, less the marks that have these numbers."""
        tokens = self.vocabulary.decode(code)
        numbers = count()
        for at, token in enumerate(code if dropped else ""):
            if self._marks[ord(token)]:
                marks = marks_in(tokens[at], self._single_quotes)
                cuts = [-1, *(offset for offset, _ in marks if next(numbers) in dropped), len(tokens[at])]
                tokens[at] = "".join([tokens[at][cut + 1 : end] for cut, end in pairwise(cuts)])
        return tokens


def renderer(index: Index, vocabulary: Vocabulary | None = None) -> Renderer:
    """The renderer of an index's own vocabulary, or of one that a person's words have widened."""
    if vocabulary and vocabulary is not index.vocabulary:
        return Renderer(vocabulary)
    return index.derived("renderer", lambda: Renderer(index.vocabulary))
