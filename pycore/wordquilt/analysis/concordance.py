"""Every place of a phrase, in the order of the text."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from wordquilt.analysis.counting import Ngram
from wordquilt.analysis.patterns import STAR, Query, query_in
from wordquilt.analysis.phrases import PhraseOptions, no_words, suggestions
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus, Index
from wordquilt.jobs import Job
from wordquilt.options import option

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
    With `opening` or `closing`, only the places at that end of a sentence were kept.
    """

    phrase: list[str]
    opening: bool
    closing: bool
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
    query = _query(corpus, index, options)
    query = replace(query, opening=query.opening or options.opening, closing=query.closing or options.closing)
    vocabulary, words, has_stars, places = index.vocabulary, query.words, query.has_stars, query.places(index)
    borders = [bisect_left(places, part * len(index.code) / _PARTS) for part in range(_PARTS + 1)]
    unknown = (word for word in words if word not in vocabulary.ids and not (has_stars and STAR in word))
    matches = Counter([index.code[at : at + len(words)] for at in places] if has_stars else [])
    return Concordance(
        phrase=words,
        opening=query.opening,
        closing=query.closing,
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
    """How many times a phrase stands in the corpus. It can have stars and marks, as in `find`."""
    index = yield from corpus.indexing(options.tokens, "folded")
    return _query(corpus, index, options).count(index)


def _query(corpus: Corpus, index: Index, options: PhraseOptions) -> Query:
    if options.sentence is not None:
        return Query(options.some_words(corpus, index), has_stars=False)
    query = query_in(corpus, index, options.text, "text")
    if not query.words:
        raise no_words(index, "text", "")
    return query


def occurrences(index: Index, positions: Iterable[int], length: int) -> list[Occurrence]:
    rows = []
    for position in positions:
        place = index.places.place(index.code, position, length)
        name, title, at = place.document.name, place.document.title, position / len(index.code)
        rows.append(Occurrence(name, place.line, title or name, place.label, at, *place.passage(80)))
    return rows
