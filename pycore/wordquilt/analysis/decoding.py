"""The likeliest sentences of the exact chain, by best-first search.

Every step can only lower a probability. So if the likeliest of all unfinished sentences is always the next to
grow, they finish in the order of their probabilities. Taking the likeliest word each time would not do that.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from wordquilt.analysis.followers import counts_of
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus, Index, TokenOptions
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller


class LikeliestOptions(TokenOptions):
    n: int = option(3, "the order", least=1, most=100)
    top: int = option(10, "how many sentences to list", least=1, most=1000)


@dataclass(frozen=True)
class Likely:
    """The probability includes the sentence's end. The corpus has it `count` times, token for token."""

    text: str
    tokens: list[str]
    probability: float
    log10_probability: float
    count: int


@dataclass(frozen=True)
class Likeliest:
    """There are fewer rows than were asked for only if the chain can write no more."""

    n: int
    tokens: str
    rows: list[Likely]


class _Stem(NamedTuple):
    """An unfinished sentence: a shorter one and a token. `cost` is minus the log of its probability."""

    before: "_Stem | None"
    token: str
    context: str
    cost: float

    def code(self) -> str:
        tokens, stem = [], self
        while stem.before:
            tokens.append(stem.token)
            stem = stem.before
        return "".join(reversed(tokens))


@Study
def likeliest(corpus: Corpus, options: LikeliestOptions) -> Job[Likeliest]:
    """The sentences that the chain writes most often, with their probabilities."""
    index = yield from corpus.indexing(options.tokens, "folded")
    if index.stream:
        raise WordquiltError(
            "A text read with ", Named("split", "none"), " has no sentences: read it without.", demand="split"
        )
    rows: list[Likely] = []
    for grown, (stem, token, cost) in enumerate(_best_first(index, options.n, options.top)):
        if grown % 500 == 0:
            yield Progress("Searching", len(rows), options.top)
        if token == END and (code := stem.code()):
            text, tokens = speller(index).text(code), index.vocabulary.decode(code)
            rows.append(Likely(text, tokens, 10**-cost, 0 - cost, index.count(END + code + END)))
            if len(rows) == options.top:
                break
    return Likeliest(options.n, index.vocabulary.kind, rows)


def _best_first(index: Index, n: int, top: int) -> Iterator[tuple[_Stem, str, float]]:
    """Each stem with each next token, and their cost together, from the cheapest on."""
    steps = cache(partial(_steps, index))
    waiting: list[tuple[float, int, _Stem, int]] = []
    turns = count(0, -1)  # of equally likely ones the latest goes first, which finishes a sentence soonest
    grown: Counter[str] = Counter()

    def offer(stem: _Stem, rank: int) -> None:
        """A stem waits with only the likeliest token that it has not had, since none rarer can be next."""
        if rank < len(ranked := steps(stem.context)):
            heappush(waiting, (stem.cost + ranked[rank][0], next(turns), stem, rank))

    offer(_Stem(None, END, END * (n > 1), 0.0), 0)
    while waiting:
        cost, _, stem, rank = heappop(waiting)
        token = steps(stem.context)[rank][1]
        yield stem, token, cost
        offer(stem, rank + 1)
        context = (stem.context + token)[len(stem.context) == n - 1 :]
        # Stems with one context have the same futures, so only the first few can be among the best.
        if token != END and grown[context] < top:
            grown[context] += 1
            offer(_Stem(stem, token, context, cost), 0)


def _steps(index: Index, context: str) -> list[tuple[float, str]]:
    """The cost of each token after a context, from the cheapest on."""
    counts, total = counts_of(index).occurrences(context)
    return sorted((math.log10(total / times), token) for token, times in counts.items())
