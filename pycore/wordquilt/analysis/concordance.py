"""Every place of a phrase, in the order of the text."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from wordquilt.analysis.study import PhraseOptions, Study
from wordquilt.corpus import Corpus, Index
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END

_PARTS = 50


class FindOptions(PhraseOptions):
    opening: bool = option(False, "only where it opens a sentence")
    closing: bool = option(False, "only where it ends a sentence")
    limit: int = option(20, "how many places to list", least=0)
    offset: int = option(0, "skip this many places", least=0)


@dataclass(frozen=True)
class Occurrence:
    """`at` is how far through the corpus it stands, from 0 to 1."""

    document: str
    line: int
    title: str
    place: str
    at: float
    before: str
    match: str
    after: str


@dataclass(frozen=True)
class Concordance:
    """`spread` counts the places in each fiftieth of the corpus; `suggestions` respell an unknown word."""

    phrase: list[str]
    tokens: str
    count: int
    rows: list[Occurrence]
    spread: list[int]
    suggestions: list[str]


@Study
def find(corpus: Corpus, options: FindOptions) -> Job[Concordance]:
    """A phrase in context, wherever it stands."""
    index = yield from corpus.indexing(options.tokens, "folded")
    vocabulary, words = index.vocabulary, options.some_words(index)
    places = sorted(index.positions(END * options.opening + vocabulary.code(words) + END * options.closing))
    if options.opening:
        places = [place + 1 for place in places]
    rows = occurrences(index, places[options.offset :][: options.limit], len(words))
    borders = [bisect_left(places, part * len(index.code) / _PARTS) for part in range(_PARTS + 1)]
    spread = [after - before for before, after in pairwise(borders)]
    near = next((vocabulary.near(word) for word in words if word not in vocabulary.ids), [])
    return Concordance(words, vocabulary.kind, len(places), rows, spread, near)


@Study
def count(corpus: Corpus, options: PhraseOptions) -> Job[int]:
    """How many times a phrase stands in the corpus."""
    index = yield from corpus.indexing(options.tokens, "folded")
    return index.count(index.vocabulary.code(options.some_words(index)))


def occurrences(index: Index, positions: Iterable[int], length: int) -> list[Occurrence]:
    rows = []
    for position in positions:
        place = index.places.place(index.code, position, length)
        name, title, at = place.document.name, place.document.title, position / len(index.code)
        rows.append(Occurrence(name, place.line, title or name, place.label, at, *place.passage(80)))
    return rows
