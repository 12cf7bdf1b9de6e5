"""Weights: each text of a blend gets its share, whatever its length."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise, repeat

from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.generating.chance import Random
from wordquilt.reading.tokens import END


class Blend:
    """Gives each text its share: a place counts for its text's weight, divided by that text's length."""

    def __init__(self, corpus: Corpus, index: Index, weights: Sequence[float]) -> None:
        firsts: Sequence[int] = corpus.first_documents
        if len(firsts) == 1 and len(weights) == len(corpus.documents):
            firsts = range(len(weights))
        if len(weights) != len(firsts) or not any(weights):
            raise WordquiltError(
                f"The weights do not fit the number of texts, which is {len(firsts)}: give one for each, "
                "and at least one above 0.",
                demand="weights",
                relax={"weights": None},
            )
        self.index = index
        self.borders = [index.places.start_of(first) - 1 for first in firsts] + [len(index.code) - 1]
        ends = sorted(index.suffixes[: index.sentences + 1])
        self._openings = [
            ends[bisect_left(ends, a) : bisect_left(ends, b)] for a, b in pairwise(self.borders)
        ]
        lengths = [b - a for a, b in pairwise(self.borders)] if index.stream else map(len, self._openings)
        self.worth = [
            weight / max(weights) / length if length else 0
            for weight, length in zip(weights, lengths, strict=True)
        ]
        self.shares = [worth * len(one) for worth, one in zip(self.worth, self._openings, strict=True)]

    def opening(self, text: int, n: int, random: Random) -> str:
        """END and the first n-1 tokens of one of a text's sentences."""
        place = self._openings[text][int(random() * len(self._openings[text]))]
        words, end, _ = self.index.code[place + 1 : place + max(n, 2)].partition(END)
        return END + words + end

    def choices(self, context: str, backward: bool) -> tuple[str, Sequence[float]]:
        backward = backward and bool(context)
        places = self.index.positions(context)
        read = [place - 1 if backward else place + len(context) for place in places]
        texts = map(bisect_left, repeat(self.borders), places if backward else read)
        weights: dict[str, float] = defaultdict(float)
        for (token, text), count in Counter(
            zip(map(self.index.code.__getitem__, read), texts, strict=True)
        ).items():
            if worth := self.worth[text - 1]:
                weights[token] += count * worth
        return "".join(weights), list(weights.values())


def blend(corpus: Corpus, index: Index, weights: Sequence[float]) -> Blend:
    """The blend with these weights. The last one is kept, since making it sorts all the sentences."""
    return index.derived("blend", lambda: lru_cache(1)(partial(Blend, corpus, index)))(tuple(weights))
