"""Sews around hosts from any layer, with pieces from the oldest.

Cutting sentences is the dear part, and the oldest layer keeps its bolts. So a host is written in that layer's
token ids, with further ids for its new words, and is the only sentence that has to be cut. Where grammar
finds no seam, pieces come from its neighbours instead, which may be as new as itself.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import starmap
from typing import Any, NamedTuple

from wordquilt.corpus import Index
from wordquilt.corpus.lines import Line
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.generating.blending import whole
from wordquilt.generating.chance import Random, one_of
from wordquilt.generating.ladder import is_unchecked, ways
from wordquilt.generating.replies.gathering import Host, neighbours
from wordquilt.generating.request import Request
from wordquilt.generating.seams.bolts import Bolt, Piece
from wordquilt.generating.seams.cutter import Cutter, Way, count_bolts, cutter
from wordquilt.generating.seams.needle import Needle

_DRAFTS = 20  # for each host, in each way
_FEW = 2  # bolts, for a way that none has been cut ahead for
_TURN = 1500  # tokens that are added, before one of the bolts in use gives way to the next


def drafts(
    request: Request, layers: Sequence[Index], hosts: Sequence[Host], opening: bool, random: Random
) -> Iterator[list[str]]:
    """The tokens of sentences with a host's words, the safest first. `request` is on the oldest layer."""
    index, text = request.index, whole(request.index)
    tokens = _Tokens(index.vocabulary)
    cuts = Cutter(request.corpus, index, tokens)
    near = cache(lambda: [tokens.code(line) for line in neighbours(layers, hosts, random)])
    coded = [(tokens.code(line), kept) for line, kept in hosts]
    usual = list(dict.fromkeys(way for way, _ in ways(index, text)))
    for way in usual:
        cloths = [(cuts.cloth(way, code, text), kept) for code, kept in coded]
        if not any(cloth.gives or (cloth.opens and cloth.takes) for cloth, _ in cloths):
            continue
        if way.level:
            bolts = _ready(request, layers, way, None if way is usual[0] else _FEW)
        else:
            bolts = [Bolt([cuts.cloth(way, code, text) for code in near()])]
        needle = Needle(request, text, _Bolts(bolts, random), random)
        pieces = [[] if opening else needle.holding(cloth, kept) for cloth, kept in cloths]
        turns = [(cloth, kept, cloth.opens, own) for (cloth, kept), own in zip(cloths, pieces, strict=True)]
        for code in needle.safest(filter(None, starmap(needle.draft, turns * _DRAFTS)), way):
            # The last way is in place of the chain, which does not ask for a verb either.
            if way is usual[-1] or not is_unchecked(index, text, way) or cuts.adds_up(code):
                yield [tokens[ord(token)] for token in code]


def _ready(request: Request, layers: Sequence[Index], way: Way, most: int | None) -> list[Bolt]:
    """At first those that the model cut ahead. As text is added, each in turn gives way to its next."""
    cuts, text = cutter(request.corpus, request.index), whole(request.index)
    numbers = cuts.ahead(text) or range(min(_FEW, count_bolts(text)))
    turn = sum(layer.words for layer in layers[1:]) // _TURN
    moved = [number + (turn + at) // len(numbers) for at, number in enumerate(numbers[:most])]
    return [cuts.bolt(way, text, number % count_bolts(text)) for number in moved]


class _Tokens(Sequence[str]):
    """Those of a vocabulary and then new ones. To copy its list would take longer than the whole reply."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._ids, self._old = vocabulary.ids, vocabulary.tokens
        self._new: list[str] = []

    def __len__(self) -> int:
        return len(self._old) + len(self._new)

    def __getitem__(self, number: Any) -> Any:
        return self._old[number] if number < len(self._old) else self._new[number - len(self._old)]

    def code(self, line: Line) -> str:
        return "".join([self._ids.get(token) or self._new_id(token) for token in line.tokens])

    def _new_id(self, token: str) -> str:
        if token not in self._new:
            self._new.append(token)
        return chr(len(self._old) + self._new.index(token))


class _Bolts(NamedTuple):
    """A supply of pieces from whichever of some bolts has any."""

    bolts: list[Bolt]
    random: Random

    def pieces_for(self, key: str) -> Sequence[Piece]:
        return one_of([bolt.gives[key] for bolt in self.bolts if key in bolt.gives] or [[]], self.random)

    def cuts_for(self, key: str) -> Sequence[Piece]:
        return one_of([bolt.takes[key] for bolt in self.bolts if key in bolt.takes] or [[]], self.random)
