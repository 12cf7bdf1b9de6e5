"""Weights: each text of a blend gets its share, whatever its length."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import compress, pairwise, repeat

from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.excerpt import Excerpt
from wordquilt.errors import Named, WordquiltError
from wordquilt.generating.chance import Random, one_of
from wordquilt.reading.tokens import END


@dataclass(frozen=True, eq=False)
class Extent:
    """Where a text stands in an index: between two ENDs. `openings` has the END before each sentence."""

    start: int
    end: int
    openings: Sequence[int]


def whole(index: Index) -> Extent:
    return index.derived(
        "whole", lambda: Extent(0, len(index.code) - 1, index.suffixes[1 : index.sentences + 1])
    )


def extents(index: Index, first_documents: Sequence[int]) -> list[Extent]:
    """Those of the texts that start at these documents."""

    def found() -> list[Extent]:
        borders = [index.places.start_of(first) - 1 for first in first_documents] + [len(index.code) - 1]
        ends = sorted(index.suffixes[: index.sentences + 1])
        return [Extent(a, b, ends[bisect_left(ends, a) : bisect_left(ends, b)]) for a, b in pairwise(borders)]

    return index.derived(("extents", len(first_documents)), found)


def sample(index: Index, text: Extent) -> list[str]:
    """The codes of about a hundred of a text's sentences."""
    ends = text.openings[:: len(text.openings) // 100 + 1] or [0]
    return [index.code[end + 1 : index.code.find(END, end + 1)] for end in ends]


def texts_in(index: Index, first_documents: Sequence[int]) -> list[Extent]:
    """The extents, with no sorting of its openings if there is just one text."""
    return extents(index, first_documents) if len(first_documents) > 1 else [whole(index)]


def text_at(index: Index, first_documents: Sequence[int], position: int) -> Extent:
    texts = texts_in(index, first_documents)
    return texts[bisect_left(texts, position, key=lambda text: text.end)]


class Blend:
    """Gives each text its share: a place counts for its text's weight, divided by that text's length.

    `used` is the index without the texts of weight 0.
    """

    def __init__(self, corpus: Corpus, index: Index, weights: Sequence[float]) -> None:
        firsts: Sequence[int] = corpus.first_documents
        if len(firsts) == 1 and len(weights) == len(corpus.documents):
            firsts = range(len(weights))
        if len(weights) != len(firsts) or not any(weights):
            raise WordquiltError(
                *("The ", Named("weights")),
                f" do not fit the number of texts, which is {len(firsts)}: give one for each, "
                "and at least one above 0.",
                demand="weights",
                relax={"weights": None},
            )
        self.index = index
        self.weights = weights
        self.texts = texts = extents(index, firsts)
        self._borders = [text.start for text in texts] + [texts[-1].end]
        lengths = [text.end - text.start if index.stream else len(text.openings) for text in texts]
        self._worth = [
            weight / max(weights) / length if length else 0
            for weight, length in zip(weights, lengths, strict=True)
        ]
        self.shares = [worth * len(text.openings) for worth, text in zip(self._worth, texts, strict=True)]
        spans = [(text.start, text.end) for text, weight in zip(texts, weights, strict=True) if weight]
        self.used = index if all(weights) else Excerpt(index, spans)

    @cached_property
    def shares_a_word(self) -> bool:
        """Whether any two of the texts that are used do. Without one there can be no seam between them."""
        vocabulary, seen = self.index.vocabulary, set[str]()
        for text in compress(self.texts, self.weights):
            own = set(self.index.code[text.start : text.end]) - {END}
            if any(vocabulary.key(vocabulary.tokens[ord(token)]) for token in own & seen):  # not a mere mark
                return True
            seen |= own
        return False

    def text_at(self, position: int) -> int:
        """The number of the text that a token stands in."""
        return bisect_left(self._borders, position) - 1

    def opening(self, text: Extent, n: int, random: Random) -> str:
        """END and the first n-1 tokens of one of a text's sentences."""
        place = one_of(text.openings, random)
        words, end, _ = self.index.code[place + 1 : place + max(n, 2)].partition(END)
        return END + words + end

    def choices(self, context: str, backward: bool) -> tuple[str, Sequence[float]]:
        backward = backward and bool(context)
        places = self.index.positions(context)
        read = [place - 1 if backward else place + len(context) for place in places]
        texts = map(bisect_left, repeat(self._borders), places if backward else read)
        weights: dict[str, float] = defaultdict(float)
        for (token, text), count in Counter(
            zip(map(self.index.code.__getitem__, read), texts, strict=True)
        ).items():
            if worth := self._worth[text - 1]:
                weights[token] += count * worth
        return "".join(weights), list(weights.values())


def blend(corpus: Corpus, index: Index, weights: Sequence[float]) -> Blend:
    """The blend with these weights. The last one is kept."""
    return index.derived("blend", lambda: lru_cache(1)(partial(Blend, corpus, index)))(tuple(weights))
