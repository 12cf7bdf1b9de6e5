"""The textbook's table: how often each of some words follows each other, and with what probability."""

from dataclasses import dataclass
from heapq import nlargest

from wordquilt.analysis.estimating import Smoothing, WeightOptions, estimating
from wordquilt.analysis.followers import counts_of
from wordquilt.analysis.phrases import PhraseOptions
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END

MOST_WORDS = 100
_USUAL_WORDS = 6


class BigramOptions(PhraseOptions, WeightOptions):
    text: str = option("", f"the words of the table; by default the {_USUAL_WORDS} commonest")
    smoothing: Smoothing = option("mle", "how to estimate what the corpus has not seen")


@dataclass(frozen=True)
class BigramRow:
    """What follows `token` (None for a sentence's start) in its `total` places: a figure for each column.

    `adjusted` are the counts that the probabilities stand for, which is each one times the total.
    """

    token: str | None
    total: int
    counts: list[int]
    probabilities: list[float]
    adjusted: list[float]


@dataclass(frozen=True)
class Bigrams:
    """The `columns` are the words, and then None for a sentence's end."""

    smoothing: str
    tokens: str
    vocabulary: int
    columns: list[str | None]
    rows: list[BigramRow]


@Study
def bigrams(corpus: Corpus, options: BigramOptions) -> Job[Bigrams]:
    """Bigram counts and probabilities among some words. A row is the first word, and a column the second."""
    index = yield from corpus.indexing(options.tokens, "folded")
    words = list(dict.fromkeys(options.words(corpus, index) or _commonest(index)))
    if len(words) > MOST_WORDS:
        raise WordquiltError(
            f"There are {len(words):,} different words: a table can have {MOST_WORDS}.", demand="text"
        )
    estimator = yield from estimating(corpus, index, 2, options)
    marks = [] if index.stream else [None]
    code, mark = index.vocabulary.code(words), END * len(marks)
    rows = []
    for word, context in zip([*marks, *words], mark + code, strict=True):
        counts, total = counts_of(index).occurrences(context)
        probabilities = [estimator.probability(context, token) for token in code + mark]
        seen = [counts.get(token, 0) for token in code + mark]
        rows.append(BigramRow(word, total, seen, probabilities, [total * one for one in probabilities]))
    return Bigrams(options.smoothing, index.vocabulary.kind, estimator.vocabulary, [*words, *marks], rows)


def _commonest(index: Index) -> list[str]:
    tokens = map(chr, range(1, len(index.vocabulary.tokens)))
    return index.vocabulary.decode("".join(nlargest(_USUAL_WORDS, tokens, key=index.count)))
