"""How likely a text is under the model: each token's probability, and perplexity."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordquilt.analysis.smoothing import Estimator, Smoothing
from wordquilt.analysis.study import Study, orders_in
from wordquilt.corpus import Corpus, Index, TokenOptions
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading import Reader, ReadingOptions
from wordquilt.reading.tokens import END

MOST_HELD_OUT = 20_000  # words: more would barely change the figure


class SmoothingOptions(TokenOptions):
    smoothing: Smoothing = option("kneser-ney", "how to estimate what the corpus has not seen")
    k: float = option(1.0, "what add-k adds to every count", least=1e-9, most=1e9)
    discount: float = option(0.75, "what Kneser-Ney takes from every count", least=0.01, most=1)


class ScoreOptions(SmoothingOptions):
    text: str = option("", "the text to score")
    n: int = option(3, "the order", least=1, most=100)


class HeldOutOptions(SmoothingOptions):
    orders: str | int | Sequence[int] = option("1-5", "the orders to try, such as 1-5 or 2,3,10")


@dataclass
class Scored:
    """`token` is None for a sentence's end. `arithmetic` has a sum for each context, the shortest first."""

    token: str | None
    probability: float
    context: list[str]
    opening: bool
    unseen: bool
    arithmetic: list[str]


@dataclass(frozen=True)
class Score:
    """Perplexity is infinite (null in JSON) if any of the probabilities is one of the `zeros`."""

    n: int
    smoothing: str
    tokens: str
    perplexity: float
    vocabulary: int
    unseen: int
    zeros: int
    rows: list[Scored]


@dataclass(frozen=True)
class Perplexity:
    n: int
    perplexity: float
    zeros: int


@dataclass(frozen=True)
class HeldOut:
    """`learnt` words were kept; `predictions` were made on the others, of which `unseen` were new words."""

    smoothing: str
    tokens: str
    learnt: int
    predictions: int
    vocabulary: int
    unseen: int
    rows: list[Perplexity]


@Study
def score(corpus: Corpus, options: ScoreOptions) -> Job[Score]:
    """Each word's probability, with its arithmetic, and the text's perplexity."""
    index = yield from corpus.indexing(options.tokens, "folded")
    reading = ReadingOptions(split=corpus.split, keep_boilerplate=True, keep_links=True)
    documents = (yield from Reader(reading).text(options.text)) if options.text.strip() else []
    words = _words(index, (line for document in documents for line in document.text.split("\n")))
    if not words:
        raise WordquiltError("There are no words to score: give some as text.", demand="text")
    code, vocabulary = index.vocabulary.encode(words)
    estimator = Estimator(index, options.smoothing, options.k, options.discount)
    rows: list[Scored] = []
    for context, token in _predictions(index, code, options.n):
        if len(rows) % 1000 == 0:
            yield Progress("Scoring", len(rows), len(code))
        terms = estimator.terms(context, token)
        rows.append(
            Scored(
                token=None if token == END else vocabulary.tokens[ord(token)],
                probability=terms[-1].probability,
                context=vocabulary.decode(context.lstrip(END)),
                opening=context.startswith(END),
                unseen=ord(token) >= len(index.vocabulary.tokens),
                arithmetic=estimator.arithmetic(terms),
            )
        )
    whole = _perplexity(options.n, [row.probability for row in rows])
    unseen = sum(row.unseen for row in rows)
    return Score(
        options.n,
        options.smoothing,
        vocabulary.kind,
        whole.perplexity,
        estimator.vocabulary,
        unseen,
        whole.zeros,
        rows,
    )


@Study
def held_out(corpus: Corpus, options: HeldOutOptions) -> Job[HeldOut]:
    """Perplexity by n, on every tenth sentence, under a model of the others."""
    orders = orders_in(options.orders)
    rest, held = _divided(corpus)
    index = yield from rest.indexing(options.tokens, "folded")
    code = index.vocabulary.code(_words(index, held))
    if not code:
        raise WordquiltError("The held-out sentences have no words of this kind: give more text.")
    estimator = Estimator(index, options.smoothing, options.k, options.discount)
    rows = []
    for done, n in enumerate(orders):
        probabilities: list[float] = []
        for context, token in _predictions(index, code, n):
            if len(probabilities) % 1000 == 0:
                yield Progress("Scoring", done * len(code) + len(probabilities), len(orders) * len(code))
            probabilities.append(estimator.terms(context, token)[-1].probability)
        rows.append(_perplexity(n, probabilities))
    unseen = sum(ord(token) >= len(index.vocabulary.tokens) for token in code)
    return HeldOut(
        options.smoothing, index.vocabulary.kind, index.words, len(code), estimator.vocabulary, unseen, rows
    )


def _divided(corpus: Corpus) -> tuple[Corpus, list[str]]:
    """The corpus without the sentences that are held out, and those."""
    texts = [document.text for document in corpus.documents]  # once, since each may have to be spelt
    total = sum(text.count("\n") + 1 for text in texts)
    if total < 2:
        raise WordquiltError("The text has only one sentence, so none can be held out: give more text.")
    words = sum(text.count(" ") for text in texts) + total
    every = min(total, max(10, words // MOST_HELD_OUT))
    documents, held, passed = [], [], 0
    for document, text in zip(corpus.documents, texts, strict=True):
        sentences = text.split("\n")
        chosen = slice((every - 1 - passed) % every, None, every)
        passed += len(sentences)
        held += sentences[chosen]
        del sentences[chosen]
        if sentences:
            documents.append(document.with_text("\n".join(sentences)))
    return corpus.part(documents), held


def _words(index: Index, sentences: Iterable[str]) -> list[str]:
    """The tokens to predict: those of each sentence and, except in a stream, its end."""
    end = [] if index.stream else [END]
    return [
        token
        for sentence in sentences
        if (words := index.vocabulary.typed(sentence))
        for token in words + end
    ]


def _predictions(index: Index, code: str, n: int) -> Iterator[tuple[str, str]]:
    context = "" if index.stream else END
    for token in code:
        context = context[max(0, len(context) - n + 1) :]
        yield context, token
        context = END if token == END else context + token


def _perplexity(n: int, probabilities: Sequence[float]) -> Perplexity:
    if zeros := probabilities.count(0):
        return Perplexity(n, math.inf, zeros)
    return Perplexity(n, math.exp(-math.fsum(map(math.log, probabilities)) / len(probabilities)), 0)
