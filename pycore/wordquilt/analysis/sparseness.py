"""How sparseness turns a generator into a copier as n grows, measured on the unfiltered chain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wordquilt.analysis.study import Study, orders_in
from wordquilt.corpus import Corpus, TokenOptions
from wordquilt.generating import BatchOptions, Model, Sentence
from wordquilt.generating.steering import some_seed
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading import Document
from wordquilt.reading.tokens import END


class SamplingOptions(TokenOptions):
    orders: str | int | Sequence[int] = option("2-5", "the orders to sample, such as 2-5 or 2,3,50")
    count: int = option(1000, "how many sentences to sample at each", least=1, most=1_000_000)
    seed: int | None = option(None, "the same seed gives the same sample")


class StatsOptions(SamplingOptions):
    start: str | None = option(None, "sample sentences that start with this word or phrase")
    examples: int = option(0, "show this many of the sentences at each order", least=0, most=100)
    sizes: Sequence[float] = option(
        (1.0,), "the shares of the corpus to learn from, such as 0.1,1", least=0.0001, most=1
    )
    each: bool = option(False, "sample each text by itself, to compare them")


@dataclass(frozen=True)
class Sparseness:
    """Means over the sample at one order, from `corpus_words` words of `text`.

    `errors` has the standard error of each of the five figures. A copy here is exact, token for token.
    """

    n: int
    words: float
    breaks: float
    breaks_per_word: float
    no_breaks: float
    copies: float
    errors: dict[str, float]
    text: str
    size: float
    corpus_words: int
    examples: list[Sentence]


@dataclass(frozen=True)
class Published:
    n: int
    words: float
    breaks: float
    breaks_per_word: float
    no_breaks: float


@dataclass(frozen=True)
class Stats:
    """`published` is empty unless the corpus is Brown."""

    seed: int
    count: int
    rows: list[Sparseness]
    published: list[Published]


# O'Connor and Bieniosek, "Random Sentence Generation with n-grams" (2002), on the Brown corpus.
_ON_BROWN = [
    Published(n, words, breaks, breaks / words, no_breaks)
    for n, words, breaks, no_breaks in [
        (2, 20.3, 13.3, 0.002),
        (3, 22.6, 7.8, 0.07),
        (4, 28.8, 2.8, 0.3),
        (5, 28.8, 0.7, 0.76),
    ]
]


@Study
def stats(corpus: Corpus, options: StatsOptions) -> Job[Stats]:
    """Words, continuity breaks and copies a sentence, for a range of n."""
    orders, seed = orders_in(options.orders), some_seed(options.seed)
    sampling = BatchOptions(count=options.count, seed=seed, allow_copies=True, start=options.start)
    texts = [(corpus.title, corpus.documents)]
    if options.each:
        firsts = zip(corpus.texts, corpus.first_documents, strict=True)
        texts = [(text.name, corpus.documents[first : first + text.documents]) for text, first in firsts]
    rows = []
    for name, documents in texts:
        for size in options.sizes:
            part = corpus if size == 1 and len(texts) == 1 else corpus.part(_start_of(documents, size))
            index = yield from part.indexing(options.tokens)
            for n in orders:
                sample = yield from Model(part, n, tokens=options.tokens).writing(sampling)
                figures, errors = yield from _measured(sample)
                rows.append(
                    Sparseness(n, *figures, errors, name, size, index.words, sample[: options.examples])
                )
    return Stats(seed, options.count, rows, _ON_BROWN if _is_brown(corpus) else [])


def _measured(
    sample: Sequence[Sentence],
) -> Job[tuple[tuple[float, float, float, float, float], dict[str, float]]]:
    words: list[int] = []
    breaks, copies = [], []
    for sentence in sample:
        if len(words) % 200 == 0:
            yield Progress(f"Measuring n={sentence.n}", len(words), len(sample))
        index, code = sentence.origin.lookup, sentence.code
        words.append(len(code))
        breaks.append(sentence.breaks)
        copies.append(index.stands(code if index.stream else END + code + END))
    unbroken = [count == 0 for count in breaks]
    ratio = sum(breaks) / sum(words)
    # The error of a ratio is that of what each sentence has beyond its expected breaks.
    mean_words = _mean(words)
    beyond = [(count - ratio * length) / mean_words for count, length in zip(breaks, words, strict=True)]
    columns: dict[str, Sequence[float]] = {
        "words": words,
        "breaks": breaks,
        "breaks_per_word": beyond,
        "no_breaks": unbroken,
        "copies": copies,
    }
    errors = {name: _error(values) for name, values in columns.items()}
    return (mean_words, _mean(breaks), ratio, _mean(unbroken), _mean(copies)), errors


def _mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def _error(values: Sequence[float]) -> float:
    mean = _mean(values)
    return math.sqrt(
        math.fsum((value - mean) ** 2 for value in values) / max(1, len(values) - 1) / len(values)
    )


def _start_of(documents: Sequence[Document], share: float) -> list[Document]:
    """The first share of each document, in whole sentences, so that the mix of documents stays the same."""
    starts = []
    owed = 0.0  # characters: what one document gives beyond its share, the next ones make up for
    for document in documents:
        owed += share * (len(document.text) + 1)
        if owed > 0:
            text = document.text
            end = text.find("\n", int(owed))
            starts.append(document.with_text(text if end < 0 else text[:end]))
            owed -= len(starts[-1].text) + 1
    return starts


def _is_brown(corpus: Corpus) -> bool:
    return len(corpus.documents) == 500 and any(
        one.text.startswith("The Fulton County") for one in corpus.documents
    )
