"""Cuts the sentences of a corpus, in one of several ways, and keeps the bolts that were last used."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple

from wordquilt.corpus import Corpus, Index
from wordquilt.english.parsing import Parser
from wordquilt.generating.blending import Extent, text_at
from wordquilt.generating.habits import closes_properly, habits, opens_properly
from wordquilt.generating.seams.bolts import Bolt
from wordquilt.generating.seams.cuts import Cloth, Cut
from wordquilt.generating.seams.grammar import apt_cuts, choice_cuts, free_cuts, loose_cuts, safe_cuts
from wordquilt.generating.seams.overlaps import overlap_cuts
from wordquilt.reading.tokens import END

LONGEST = 150  # tokens: a longer sentence is not cut
_BOLT = 3000  # tokens
_AHEAD = 10  # bolts
_LONGISH = 24  # tokens in a sentence
_NOT_PLAIN = re.compile(r'\?|\(|—|--|" |” |! ')  # a question, or one that a bracket, dash or quote breaks up


class Way(NamedTuple):
    """A way to cut: by English grammar at one of its levels, or where some tokens are `shared`.

    It leaves a sentence of more than `longest` tokens uncut, and may take only `plain` ones.
    """

    level: str = ""
    shared: int = 0
    alike: bool = False
    longest: int = LONGEST
    plain: bool = False


APT, SAFE, LOOSE, FREE = Way("apt"), Way("safe"), Way("loose"), Way("free")
CHOICE = Way("choice", longest=34, plain=True)  # the rest is over half of a novel, with a fifth of its seams
_BY_GRAMMAR = {
    "choice": choice_cuts,
    "apt": apt_cuts,
    "safe": safe_cuts,
    "loose": loose_cuts,
    "free": free_cuts,
}


class Cutter:
    """For the sentences of one index. `tokens` may be more than its vocabulary has."""

    def __init__(self, corpus: Corpus, index: Index, tokens: Sequence[str]) -> None:
        self._code = index.code
        self._tokens = tokens
        self._tags = corpus.tags if corpus.tagged and index.vocabulary.kind == "words" else ()
        self._index = index
        self._firsts = corpus.first_documents
        self._habits = cache(partial(habits, index))
        self.bolt = lru_cache(128)(self._bolt)
        self.cloth_at = lru_cache(4096)(self._cloth_at)

    @cached_property
    def _parser(self) -> Parser:
        return Parser()

    def adds_up(self, code: str) -> bool:
        """Whether each clause of an English sentence has its verb."""
        return self._parser.parse(self._decoded(code)).adds_up

    def _decoded(self, code: str) -> list[str]:
        tokens = self._tokens
        return [tokens[ord(token)] for token in code]

    def cloth(self, way: Way, code: str, text: Extent, tags: Sequence[str] = ()) -> Cloth:
        """Any sentence with its cuts, by the habits of a text. `tags` are those of a tagged corpus."""
        if len(code) > way.longest:
            return Cloth(code, False, False, [], [])
        tokens = self._decoded(code)
        if way.plain and _NOT_PLAIN.search(" ".join(tokens)):
            return Cloth(code, False, False, [], [])
        tests = self._habits(text).tests
        # Two tokens at each end, since a dash or a French quotation mark may stand alone.
        first, last = "".join(tokens[:2]), "".join(tokens[-2:])
        opens = opens_properly not in tests or opens_properly(first)
        closes = closes_properly not in tests or closes_properly(last)
        if way.level:
            parse = self._parser.parse(tokens, tags)
            found = _BY_GRAMMAR[way.level](code, parse)
            # A heading can give a piece, but no more.
            opens = opens and (parse.adds_up or way in (LOOSE, FREE))
        else:
            found = overlap_cuts(code, tokens, tags, way.shared, way.alike)
        cloth = Cloth(code, opens, closes, [], [])
        # A tail's right end is past the last token. There, what must agree is whether it is a question.
        ended = code + ("?" if "?" in last or "？" in last else ".")
        for kind, left, right, key, takes, gives in found:
            cut = Cut(left, right, kind, f"{code[left]}{ended[right]}{key}")
            if takes:
                cloth.takes.append(cut)
            if gives and (closes or right < len(code)):
                cloth.gives.append(cut)
        return cloth

    def _cloth_at(self, way: Way, start: int) -> Cloth:
        """That of the source's sentence which starts at a position."""
        end = self._code.index(END, start)
        text = text_at(self._index, self._firsts, start)
        return self.cloth(way, self._code[start:end], text, self._tags[start:end])

    def _bolt(self, way: Way, text: Extent, number: int) -> Bolt:
        size = (text.end - text.start) / count_bolts(text)
        at, stop = (self._code.index(END, text.start + round(size * one)) for one in (number, number + 1))
        cloths = []
        for code in self._code[at + 1 : stop].split(END) if at < stop else ():
            if len(code) <= way.longest:
                cloths.append(self.cloth(way, code, text, self._tags[at + 1 : at + 1 + len(code)]))
            at += len(code) + 1
        return Bolt(cloths)

    def ahead(self, text: Extent) -> list[int]:
        """The numbers of the bolts that a model cuts beforehand: under a third, from all over the text.

        That takes less time than indexing it did. Short sentences are dearer, since few are left out.
        """
        count = count_bolts(text)
        usual = min(_LONGISH, (text.end - text.start) // (len(text.openings) or 1))
        some = min(max(0, count - 2) * usual // (3 * _LONGISH), _AHEAD)
        return [(2 * one + 1) * count // (2 * some) for one in range(some)]


def count_bolts(text: Extent) -> int:
    return (text.end - text.start) // _BOLT or 1


def cutter(corpus: Corpus, index: Index) -> Cutter:
    return index.derived("cutter", lambda: Cutter(corpus, index, index.vocabulary.tokens))
