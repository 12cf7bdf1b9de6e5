"""Any text, held against the corpus: its patches, and how the chain would have come by each word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate

from wordquilt.analysis.concordance import Occurrence, occurrences
from wordquilt.analysis.pasted import (
    chain_tokens,
    is_copy,
    is_possible,
    is_whole,
    pasted_sentences,
    source_spelling,
)
from wordquilt.analysis.phrases import PhraseOptions, no_words, spellings
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus
from wordquilt.corpus.patches import break_positions
from wordquilt.corpus.places import Place
from wordquilt.errors import WordquiltError
from wordquilt.generating import ModelOptions, PatchOptions, Sentence
from wordquilt.generating.blending import blend
from wordquilt.generating.chain.order import best_order
from wordquilt.generating.language import has_english
from wordquilt.generating.sentence import Origin
from wordquilt.generating.slurs import Slurs
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

MOST_TRACED = 20_000


class TraceOptions(PatchOptions, PhraseOptions, ModelOptions):
    places: int = option(0, "for each word, list this many of the places where its n-gram stands", least=0)
    weights: Sequence[float] | None = option(None, "in a blend, no patch is from a text of weight 0", least=0)
    start: str | None = option(
        None, "these opening words were given, so the chain need not be able to write them"
    )
    keep: Sequence[str] | None = option(None, "likewise, these opening tokens")


@dataclass(frozen=True)
class Step:
    """One token (None for the end), which follows `context` in `count` of that context's `total` places.

    `opening` says that the context includes the sentence's start. `known` is false for a word that the
    source lacks, though it may have other `spellings` of it. A word that is not `continuous` is a
    continuity break, over the words of its context.
    """

    token: str | None
    context: list[str]
    opening: bool
    known: bool
    spellings: list[str]
    count: int
    total: int
    probability: float
    choices: int
    continuous: bool
    places: list[Occurrence]


class Trace(Sentence):
    """Some `sentences` as one, with a row for each token and a last one for the end.

    It is `possible` if the chain can write the words of each in their order, and `whole` if it can also open
    and end them so. It is a `copy` only token for token, as the rows are. If it is one of the source's
    sentences but for case and punctuation, `respelt` is that sentence.
    """

    rows: list[Step]
    possible: bool
    whole: bool
    respelt: str | None = None

    def __init__(self, parts: list[Sentence]) -> None:
        super().__init__(parts[0].origin, "".join([part.code for part in parts]), parts[0].text)
        self._parts = parts
        self.sentences = len(parts)
        # No patch, seam or break reaches from one sentence into the next.
        placed = list(zip(accumulate((len(part.code) for part in parts), initial=0), parts, strict=False))
        self.patches = [
            replace(one, start=one.start + at, end=one.end + at)
            for at, part in placed
            for one in part.patches
        ]
        self.seams = [
            replace(one, start=one.start + at, end=one.end + at) for at, part in placed for one in part.seams
        ]
        self.breaks = sum(part.breaks for part in parts)

    @property
    def copy(self) -> bool:
        return self.sentences == 1 and is_copy(self.origin.lookup, self.code)

    @cached_property
    def tags(self) -> list[str]:
        return [tag for part in self._parts for tag in part.tags]

    def places(self) -> list[Place]:
        return [place for part in self._parts for place in part.places()]

    @property
    def extras(self) -> tuple[str, ...]:
        return (*super().extras, "seams", "rows", "possible", "whole", "sentences", "respelt")


@Study
def trace(corpus: Corpus, options: TraceOptions) -> Job[Trace]:
    """The patches of a text, and each word's probability, choices and continuity."""
    index = yield from corpus.indexing(options.tokens)
    n = best_order(corpus, index) if options.n == "auto" else options.n
    typed = sentences = [options.some_words(corpus, index)]
    if len(typed[0]) > MOST_TRACED:
        raise WordquiltError(
            f"The text has {len(typed[0]):,} words: trace at most {MOST_TRACED:,} at a time.", demand="text"
        )
    if options.sentence is None:
        typed = yield from pasted_sentences(corpus, index, options.text, n)
        sentences = [chain_tokens(index, words, n) for words in typed]
    if not sentences:
        raise no_words(index, "text", "")
    _, vocabulary = index.vocabulary.encode(token for tokens in sentences for token in tokens)
    shown = speller(index, vocabulary)
    used = blend(corpus, index, options.weights).used if options.weights else index
    origin = Origin(corpus, index, shown, n, used, Slurs(english=has_english(corpus, index)))
    codes = list(map(vocabulary.code, sentences))
    parts = [Sentence(origin, code, shown.text(code)) for code in codes]
    rows: list[Step] = []
    for done, part in enumerate(parts):
        rows += yield from _steps(
            part, part is parts[-1], options.places, Progress("Tracing", done, len(parts))
        )
    traced = Trace(parts)
    traced.rows = rows
    if options.sentence is None:  # what a person typed is shown as it is, unmended
        traced.pieces = shown.spaced(traced.tokens, [word for words in typed for word in words])
        traced.text = "".join(traced.pieces)
    given = len(options.keep or index.vocabulary.typed(options.start or ""))
    drawn = [codes[0][max(0, given - 1) :], *codes[1:]]  # the chain goes on from the last word that was given
    traced.possible = all(is_possible(index, code, n) for code in drawn)
    traced.whole = all(is_whole(index, code, n) for code in codes)
    if not traced.copy and index.has_sentence(traced.text):
        traced.respelt = source_spelling(index, traced.tokens)
    return traced


def _steps(sentence: Sentence, with_end: bool, places: int, progress: Progress) -> Job[list[Step]]:
    index, n = sentence.origin.lookup, sentence.n
    breaks = set(break_positions(index, sentence.code, n))
    rows = []
    mark = context = "" if index.stream else END
    for at, token in enumerate(sentence.code + mark * with_end):
        if at % 200 == 0:
            yield progress
        context = context[max(0, len(context) - n + 1) :]
        rows.append(_step(sentence.origin, context, token, at not in breaks, places))
        context += token
    return rows


def _step(origin: Origin, context: str, token: str, continuous: bool, most: int) -> Step:
    index, vocabulary = origin.lookup, origin.speller.vocabulary
    ngram, known = context + token, ord(token) < len(index.vocabulary.tokens)
    count = index.count(ngram)
    total, choices = index.fan(context)
    words = ngram.strip(END)
    starts = (
        [at + ngram.startswith(END) for at in nsmallest(most, index.positions(ngram))]
        if most and words
        else []
    )
    return Step(
        token=None if token == END else vocabulary.tokens[ord(token)],
        context=vocabulary.decode(context.lstrip(END)),
        opening=context.startswith(END),
        known=known,
        spellings=[] if known else spellings(index, vocabulary.tokens[ord(token)]),
        count=count,
        total=total,
        probability=count / total if total else 0.0,
        choices=choices,
        continuous=continuous,
        places=occurrences(index, starts, len(words)),
    )
