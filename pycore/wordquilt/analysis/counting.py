"""How many n-grams a corpus has, and which are commonest. They lie within sentences, with no marks."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from wordquilt.analysis.patterns import Query, query_in
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus, Index, TokenOptions
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END


class NgramOptions(TokenOptions):
    n: int = option(2, "how many tokens an n-gram has", least=1, most=100)
    top: int = option(20, "how many of the commonest to list", least=0)
    offset: int = option(0, "skip this many of them", least=0)
    contains: str | None = option(
        None, "list only those that include this word or phrase, which can have a *"
    )


@dataclass(frozen=True)
class Ngram:
    ngram: list[str]
    count: int


@dataclass(frozen=True)
class Rank:
    rank: int
    count: int


@dataclass(frozen=True)
class Ngrams:
    """`once` n-grams occur once, and `matching` pass the filter.

    `ranks` are the corners of the rank-frequency plot.
    """

    n: int
    tokens: str
    total: int
    distinct: int
    once: int
    matching: int
    rows: list[Ngram]
    ranks: list[Rank]


class _Table(NamedTuple):
    total: int
    repeated: list[tuple[int, int]]  # the count and a position of each n-gram that occurs twice or more
    once: int
    ranks: list[Rank]


@Study
def ngrams(corpus: Corpus, options: NgramOptions) -> Job[Ngrams]:
    """Total and distinct n-grams, and the commonest."""
    index = yield from corpus.indexing(options.tokens, "folded")
    n, last = options.n, options.offset + options.top
    table = index.derived("n-grams", lambda: lru_cache(2)(partial(_table, index)))(n)
    distinct = matching = len(table.repeated) + table.once
    wanted = query_in(corpus, index, options.contains or "", "contains")
    if wanted.opening or wanted.closing:
        raise WordquiltError(
            "These n-grams have no start or end marks: leave out <s> and </s>.", demand="contains"
        )
    if wanted.words:
        counts = _including(index, wanted, n)
        matching, commonest = len(counts), counts.most_common(last)
    else:
        commonest = [(index.code[at : at + n], count) for count, at in table.repeated[:last]]
        if len(commonest) < last:
            commonest += _single(index, n, last - len(commonest))
    rows = [Ngram(index.vocabulary.decode(code), count) for code, count in commonest[options.offset :]]
    return Ngrams(n, index.vocabulary.kind, table.total, distinct, table.once, matching, rows, table.ranks)


def _table(index: Index, n: int) -> _Table:
    code, suffixes = index.code, index.suffixes
    total = sum(length - n + 1 for length in map(len, code.split(END)) if length >= n)
    # A run of ranks with no edge between them is one n-gram. Most occur once, and are never visited.
    runs = map(re.Match.span, re.finditer(b"\0\0*", index.edges(n, 2)))
    repeated = [
        (last - first + 1, at)
        for first, last in runs
        if END not in code[(at := suffixes[first + 1]) : at + n]
    ]
    repeated.sort(key=itemgetter(0), reverse=True)
    once = total - sum(map(itemgetter(0), repeated))
    steps = [(count, len(list(same))) for count, same in groupby(map(itemgetter(0), repeated))] + [(1, once)]
    ranks, passed = [], 0
    for count, many in steps:
        ranks += [Rank(rank, count) for rank in sorted({passed + 1, passed + many}) if many]
        passed += many
    return _Table(total, repeated, once, ranks)


def _single(index: Index, n: int, wanted: int) -> list[tuple[str, int]]:
    """The first few n-grams that occur once."""
    found: list[tuple[str, int]] = []
    code, shared, ranks = index.code, index.shared + b"\0", index.ranks
    for at in range(len(code) - n):
        if len(found) >= wanted:
            break
        if shared[ranks[at]] < n and shared[ranks[at] + 1] < n and END not in code[at : at + n]:
            found.append((code[at : at + n], 1))
    return found


def _including(index: Index, wanted: Query, n: int) -> Counter[str]:
    places, room = wanted.places(index), n - len(wanted.words)
    starts = sorted({at - before for before in range(room + 1) for at in places if at > before})
    return Counter([ngram for at in starts if END not in (ngram := index.code[at : at + n])])
