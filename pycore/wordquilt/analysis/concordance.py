"""Every place of a phrase, in the order of the text."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from wordquilt.analysis.counting import Ngram
from wordquilt.analysis.patterns import STAR, fillers, places_of, starred
from wordquilt.analysis.phrases import PhraseOptions, suggestions
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus, Index
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END

_PARTS = 50
_MATCHES = 10


class FindOptions(PhraseOptions):
    text: str = option("", "the words to look for; a * is any word, or any part of one")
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
    """`spread` counts the places in each fiftieth of the corpus; `suggestions` respell an unknown word.

    If the phrase `has_stars`, it stands for `distinct` different phrases, and `matches` are the commonest.
    """

    phrase: list[str]
    tokens: str
    count: int
    rows: list[Occurrence]
    spread: list[int]
    suggestions: list[str]
    has_stars: bool
    distinct: int
    matches: list[Ngram]


@Study
def find(corpus: Corpus, options: FindOptions) -> Job[Concordance]:
    """A phrase in context, wherever it stands. A star stands for any word, or for any part of one."""
    index = yield from corpus.indexing(options.tokens, "folded")
    vocabulary, words, has_stars = index.vocabulary, _words(index, options), STAR in options.text
    before, after = END * options.opening, END * options.closing
    if has_stars:
        places = places_of(index, [*before, *fillers(index, words), *after])
    else:
        places = sorted(index.positions(before + vocabulary.code(words) + after))
    if options.opening:
        places = [place + 1 for place in places]
    borders = [bisect_left(places, part * len(index.code) / _PARTS) for part in range(_PARTS + 1)]
    unknown = (word for word in words if word not in vocabulary.ids and not (has_stars and STAR in word))
    matches = Counter([index.code[at : at + len(words)] for at in places] if has_stars else [])
    return Concordance(
        phrase=words,
        tokens=vocabulary.kind,
        count=len(places),
        rows=occurrences(index, places[options.offset :][: options.limit], len(words)),
        spread=[end - start for start, end in pairwise(borders)],
        suggestions=next((suggestions(index, word) for word in unknown), []),
        has_stars=has_stars,
        distinct=len(matches),
        matches=[Ngram(vocabulary.decode(code), times) for code, times in matches.most_common(_MATCHES)],
    )


@Study
def count(corpus: Corpus, options: PhraseOptions) -> Job[int]:
    """How many times a phrase stands in the corpus. It can have stars, as in `find`."""
    index = yield from corpus.indexing(options.tokens, "folded")
    words = _words(index, options)
    if STAR in options.text:
        return len(places_of(index, fillers(index, words)))
    return index.count(index.vocabulary.code(words))


def _words(index: Index, options: PhraseOptions) -> list[str]:
    return starred(index, options.text) if STAR in options.text else options.some_words(index)


def occurrences(index: Index, positions: Iterable[int], length: int) -> list[Occurrence]:
    rows = []
    for position in positions:
        place = index.places.place(index.code, position, length)
        name, title, at = place.document.name, place.document.title, position / len(index.code)
        rows.append(Occurrence(name, place.line, title or name, place.label, at, *place.passage(80)))
    return rows
