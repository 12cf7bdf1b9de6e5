"""How likely a text is under the model: each token's probability, each sentence's, and perplexity."""

import os
from dataclasses import dataclass
from itertools import islice

from wordquilt.analysis.estimating import WeightOptions, estimating
from wordquilt.analysis.phrases import no_words, spelt_as_source, typed_sentences
from wordquilt.analysis.smoothing import Estimator, Interpolated
from wordquilt.analysis.study import Study, one_or_other
from wordquilt.analysis.tally import Tally
from wordquilt.corpus import Corpus, Index
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END

LISTED_OF_A_FILE = 1000


class ScoreOptions(WeightOptions):
    text: str = option("", "the text to score")
    file: str | os.PathLike | Corpus | None = option(  # type: ignore[type-arg]
        None, "a test file of any size to score, in place of text"
    )
    n: int = option(3, "the order", least=1, most=100)
    limit: int | None = option(
        None,
        f"list only this many words and sentences; of a file, JSON lists {LISTED_OF_A_FILE} and a table none",
        least=0,
    )

    def check(self) -> None:
        super().check()
        one_or_other(self, "text", "file")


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
class ScoredSentence:
    text: str
    log10_probability: float
    predictions: int
    unseen: int


@dataclass(frozen=True)
class Score:
    """The figures are of the whole text, however few `rows` and `sentences` are listed.

    Perplexity and the log are infinite (null in JSON) if any of the probabilities is one of the `zeros`.
    `known_perplexity` leaves out the `unseen` words, and `unseen_rate` is their share of the `words`.
    `weights` are those of interpolation, with the share for unseen words first.
    """

    n: int
    smoothing: str
    tokens: str
    perplexity: float
    log10_probability: float
    known_perplexity: float
    predictions: int
    words: int
    vocabulary: int
    unseen: int
    unseen_rate: float
    zeros: int
    weights: list[float]
    sentences: list[ScoredSentence]
    rows: list[Scored]


@Study
def score(corpus: Corpus, options: ScoreOptions) -> Job[Score]:
    """Each word's probability, with its arithmetic, and the text's perplexity."""
    index = yield from corpus.indexing(options.tokens, "folded")
    texts = yield from _texts(corpus, options)
    estimator = yield from estimating(corpus, index, options.n, options)
    tally = Tally(index, estimator)
    limit = LISTED_OF_A_FILE if options.file and options.limit is None else options.limit
    sentences: list[ScoredSentence] = []
    rows: list[Scored] = []
    for done, text in enumerate(texts):
        if not (words := spelt_as_source(index, index.vocabulary.typed(text))):
            continue
        code, progress = index.vocabulary.code(words), Progress("Scoring", done, len(texts))
        total = yield from tally.adding(code, progress)
        if not index.stream and (limit is None or len(sentences) < limit):
            sentences.append(ScoredSentence(text, total, len(code) + 1, code.count(tally.unknown)))
        if limit is None or len(rows) < limit:
            rows += yield from _listing(index, estimator, words, limit and limit - len(rows), progress)
    if not tally.words:
        raise no_words(index, "file" if options.file else "text", "".join(texts[:1]))
    return Score(
        n=options.n,
        smoothing=options.smoothing,
        tokens=index.vocabulary.kind,
        perplexity=tally.perplexity,
        log10_probability=tally.log10_probability,
        known_perplexity=tally.known_perplexity,
        predictions=tally.predictions,
        words=tally.words,
        vocabulary=estimator.vocabulary,
        unseen=tally.unseen,
        unseen_rate=tally.unseen / tally.words,
        zeros=tally.zeros,
        weights=list(estimator.weights) if isinstance(estimator, Interpolated) else [],
        sentences=sentences,
        rows=rows,
    )


def _texts(corpus: Corpus, options: ScoreOptions) -> Job[list[str]]:
    """The sentences to score, or in a stream the documents."""
    test = options.file
    if not test:
        return (yield from typed_sentences(corpus, options.text))
    if not isinstance(test, Corpus):
        test = yield from Corpus.loading([test], corpus.reading_options())
    return [document.text for document in test.documents] if corpus.split == "none" else test.sentences()


def _listing(
    index: Index, estimator: Estimator, words: list[str], most: int | None, progress: Progress
) -> Job[list[Scored]]:
    rows: list[Scored] = []
    predictions = islice(estimator.predictions(index.vocabulary.code(words)), most)
    for at, (context, token) in enumerate(predictions):
        if at % 200 == 199:
            yield progress
        rows.append(
            Scored(
                token=None if token == END else words[at],
                probability=estimator.probability(context, token),
                context=words[at - len(context.lstrip(END)) : at],
                opening=context.startswith(END),
                unseen=ord(token) == len(index.vocabulary.tokens),
                arithmetic=estimator.arithmetic(context, token),
            )
        )
    return rows
