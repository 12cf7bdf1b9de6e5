"""Draws a phrase as the chain would write it.

An `Anchor` draws one spelling of a phrase's pattern, each as often as the chain writes it. Growing that
both ways gives a sentence with the phrase at once, however rare it is.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from wordquilt.corpus.excerpt import Lookup
from wordquilt.generating.chain.markov import Chain
from wordquilt.generating.chance import Random, weighted
from wordquilt.generating.phrases import Phrase
from wordquilt.reading.tokens import END


class _Way(NamedTuple):
    """One way to reach a context: by adding `token` to the context `before`, with this weight."""

    before: str
    token: str
    weight: float


class Anchor:
    """The spellings of a pattern that the chain can write. It is false if there are none.

    The odds are those of the whole index, or of the texts `within` it.
    """

    def __init__(self, chain: Chain, phrase: Phrase, within: Lookup | None = None) -> None:
        self.phrase = phrase
        self.frequency = 1.0  # the chance that the pattern starts at any one place
        self._layers: list[dict[str, list[_Way]]] = []
        weights = {"": 1.0}
        for tokens in phrase.pattern:
            layer: dict[str, list[_Way]] = {}
            for context, weight in weights.items():
                for token, chance in _chances(within or chain.index, context, tokens):
                    layer.setdefault(chain.context(context + token), []).append(
                        _Way(context, token, weight * chance)
                    )
            self._layers.append(layer)
            weights = {context: sum(way.weight for way in ways) for context, ways in layer.items()}
            total = sum(weights.values())
            weights = {context: weight / total for context, weight in weights.items() if weight}
            self.frequency *= total
        self._lasts = list(weights)
        self._totals = list(accumulate(weights.values()))
        self._weights = weights

    def __bool__(self) -> bool:
        return bool(self._lasts)

    def draw(self, random: Random, commonest: bool = False) -> str:
        """One spelling, worked out from its last token to its first."""
        if commonest:
            context = max(self._lasts, key=self._weights.__getitem__)
        else:
            context = self._lasts[weighted(self._totals, random)]
        code = ""
        for layer in reversed(self._layers):
            ways = layer[context]
            if commonest or len(ways) == 1:
                way = max(ways, key=lambda way: way.weight)
            else:
                way = ways[weighted(list(accumulate(way.weight for way in ways)), random)]
            context, code = way.before, way.token + code
        return code


def _chances(index: Lookup, context: str, tokens: str) -> list[tuple[str, float]]:
    total = index.count(context)
    return [(token, count / total) for token in tokens if (count := index.count(context + token))]


def bounded(chain: Chain, phrase: Phrase, within: Lookup) -> Anchor:
    """The anchor of a phrase that opens a sentence, or closes one.

    Where it never does, marks that stand alone (a dash before, a French `?` after) may come in between.
    """
    between: list[str] = []
    while True:
        edge = (
            [*phrase.pattern, *between, END] if phrase.demand == "end" else [END, *between, *phrase.pattern]
        )
        anchor = Anchor(chain, phrase._replace(pattern=edge), within)
        if anchor or len(between) == 2 or "" not in chain.index.vocabulary.by_key:
            return anchor
        between.append(chain.index.vocabulary.by_key[""])


def prompted(chain: Chain, phrase: Phrase, within: Lookup) -> tuple[Sequence[str], Anchor]:
    """How to start with some words: those that must be put as they are, and the anchor of the rest.

    That is a sentence opening if the chain can write one, else the longest ending that it can write anywhere.
    """
    if not chain.index.stream and (opening := bounded(chain, phrase, within)):
        return [], opening

    def ending(first: int) -> Anchor:
        return Anchor(chain, phrase._replace(pattern=phrase.pattern[first:]), within)

    first = bisect_left(range(len(phrase.words) - 1), True, key=lambda first: bool(ending(first)))
    return phrase.words[:first], ending(first)
