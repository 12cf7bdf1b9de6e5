"""Any text, held against the corpus: its patches, and how the chain would have come by each word."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nsmallest
from random import Random

from wordquilt.analysis.concordance import Occurrence, occurrences
from wordquilt.analysis.study import PhraseOptions, Study
from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.patches import break_positions
from wordquilt.errors import WordquiltError
from wordquilt.generating import ModelOptions, PatchOptions, Sentence
from wordquilt.generating.blending import blend
from wordquilt.generating.chain.anchors import Anchor
from wordquilt.generating.chain.markov import Chain
from wordquilt.generating.chain.order import best_order
from wordquilt.generating.habits import closes_properly
from wordquilt.generating.language import has_english
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.sentence import Origin
from wordquilt.generating.slurs import Slurs
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller
from wordquilt.spelling.mending import MARK

MOST_TRACED = 20_000


class TraceOptions(PatchOptions, PhraseOptions, ModelOptions):
    places: int = option(0, "for each word, list this many of the places where its n-gram stands", least=0)
    weights: Sequence[float] | None = option(None, "in a blend, no patch is from a text of weight 0", least=0)


@dataclass(frozen=True)
class Step:
    """One token (None for the end), which follows `context` in `count` of that context's `total` places.

    `opening` says that the context includes the sentence's start. `known` is false for a word that the
    source lacks. A word that is not `continuous` is a continuity break, over the words of its context.
    """

    token: str | None
    context: list[str]
    opening: bool
    known: bool
    count: int
    total: int
    probability: float
    choices: int
    continuous: bool
    places: list[Occurrence]


class Trace(Sentence):
    """A sentence with a row for each token. It is `possible` if the chain can write its words in this
    order, and `whole` if the chain can also open and end a sentence so."""

    rows: list[Step]
    possible: bool
    whole: bool

    @property
    def extras(self) -> tuple[str, ...]:
        return (*super().extras, "seams", "rows", "possible", "whole")


@Study
def trace(corpus: Corpus, options: TraceOptions) -> Job[Trace]:
    """The patches of a text, and each word's probability, choices and continuity."""
    index = yield from corpus.indexing(options.tokens)
    n = best_order(corpus, index) if options.n == "auto" else options.n
    words = options.some_words(index)
    if len(words) > MOST_TRACED:
        raise WordquiltError(
            f"The text has {len(words):,} words: trace at most {MOST_TRACED:,} at a time.", demand="text"
        )
    code, vocabulary = index.vocabulary.encode(words)
    if (
        options.sentence is None
        and not _is_whole(index, code, n)
        and (unmended := _unmended(index, words, n))
    ):
        code, vocabulary = unmended, index.vocabulary
    shown = speller(index, vocabulary)
    used = blend(corpus, index, options.weights).used if options.weights else index
    traced = Trace(
        Origin(corpus, index, shown, n, used, Slurs(english=has_english(corpus, index))),
        code,
        shown.text(code),
    )
    if options.sentence is None and traced.tokens == words:  # what a person typed is shown as it is, unmended
        traced.pieces = shown.spaced(words, words)
        traced.text = "".join(traced.pieces)
    traced.possible, traced.whole = _is_possible(index, code, n), _is_whole(index, code, n)
    traced.rows = []
    breaks = set(break_positions(index, code, n))
    start = context = "" if index.stream else END
    for at, token in enumerate(code + start):
        if at % 200 == 0:
            yield Progress("Tracing", at, len(code))
        context = context[max(0, len(context) - n + 1) :]
        if (
            at
            and token != END
            and n > 1
            and not index.stands(context + token)
            and closes_properly(words[at - 1])
        ):
            context = start or context  # pasted text can have several sentences
        traced.rows.append(_step(traced, context, token, at not in breaks, options.places))
        context += token
    return traced


def _step(traced: Trace, context: str, token: str, continuous: bool, most: int) -> Step:
    index, vocabulary = traced.origin.lookup, traced.origin.speller.vocabulary
    ngram = context + token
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
        known=ord(token) < len(index.vocabulary.tokens),
        count=count,
        total=total,
        probability=count / total if total else 0.0,
        choices=choices,
        continuous=continuous,
        places=occurrences(index, starts, len(words)),
    )


def _is_possible(index: Index, code: str, n: int) -> bool:
    return all(index.stands(code[at : at + n]) for at in range(max(1, len(code) - n + 1)))


def _is_whole(index: Index, code: str, n: int) -> bool:
    return _is_possible(index, code if index.stream else END + code + END, n)


def _unmended(index: Index, words: list[str], n: int) -> str | None:
    """The tokens of a generated sentence whose quotes were mended into these words, if there is one."""
    vocabulary = index.vocabulary
    pattern = []
    for word in words:
        alike = vocabulary.by_key.get(vocabulary.key(word), "")
        plain = MARK.sub("", word)
        pattern.append("".join([one for one in alike if MARK.sub("", vocabulary.tokens[ord(one)]) == plain]))
    anchor = Anchor(Chain(index, n), Phrase("text", "", pattern if index.stream else [END, *pattern, END]))
    random = Random(0).random
    codes = (anchor.draw(random).strip(END) for _ in range(50 if anchor else 0))
    return next((code for code in codes if vocabulary.typed(speller(index).text(code)) == words), None)
