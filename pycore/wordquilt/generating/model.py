"""The model: a corpus and an order, which together write sentences."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from random import Random, SystemRandom
from typing import Any

from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating.choosing import best_of
from wordquilt.generating.demands import failure
from wordquilt.generating.order import best_order
from wordquilt.generating.rendering import renderer
from wordquilt.generating.sentence import Sentence
from wordquilt.generating.steering import BatchOptions, ModelOptions, Order, Steering
from wordquilt.generating.walk import plain_chain, walk
from wordquilt.generating.writer import Writer
from wordquilt.jobs import Job, Progress, finish
from wordquilt.reading.tokens import Kind

# How many steps one sentence may take before drawing gives way to searching, and searching gives up.
# An order that `auto` can step down from gets less of both.
_DRAWING, _SEARCHING = 60_000, 40_000
_BRIEF_DRAWING, _BRIEF_SEARCHING = 6_000, 1_500


class Batch(list[Sentence]):
    """Sentences, the seed that gives them again, the lowest order used, and a note if they fell short."""

    seed: int
    n: int
    note = ""


class Model:
    """The chain in which each token follows from the n-1 before it.

    With `n="auto"`, `n` is the longest context that gives plenty of original sentences; a tight request
    steps down from it, there are no fragments, and a batch has no repeats. An explicit n is always kept.
    """

    def __init__(self, corpus: Corpus, n: Order = "auto", *, tokens: Kind | None = None) -> None:
        if not isinstance(corpus, Corpus):
            raise WordquiltError(
                "A Model takes a Corpus: make one with Corpus.from_text or Corpus.from_files."
            )
        ModelOptions(n=n, tokens=tokens)
        self.corpus = corpus
        self.auto = n == "auto"
        self._index = corpus.index(tokens)
        self.n = best_order(corpus, self._index) if n == "auto" else n
        plain_chain(self._index, self.n)  # so that the first sentence is as quick as the others
        renderer(self._index)

    def __repr__(self) -> str:
        return f"<Model of {self.corpus.title}, n={self.n}>"

    def sentence(self, **steering: Any) -> Sentence:
        """One sentence, or a `WordquiltError` that says why not. The keywords are those of `Steering`."""
        chosen = Steering.of(steering)
        return next(self._sentences(chosen, Random(chosen.seed).random))

    def sentences(self, count: int, **steering: Any) -> Batch:
        """`count` sentences. Under `auto` there may be fewer, and then the batch's `note` says so."""
        return finish(self.writing(BatchOptions.of({**steering, "count": count})))

    def writing(self, options: BatchOptions) -> Job[Batch]:
        """A batch, as a job."""
        batch = Batch()
        batch.seed = SystemRandom().randrange(1_000_000_000) if options.seed is None else options.seed
        if options.match_tags:
            yield from self.corpus.indexing_pairs()
        sentences = self._sentences(options, Random(batch.seed).random)
        while len(batch) < options.count:
            yield Progress("Writing", len(batch), options.count)
            before = len(batch)
            batch += islice(sentences, min(options.count - before, 1 + before // 4, 200))
            if len(batch) == before:
                batch.note = (
                    f"Only {len(batch):,} different sentences were found, of the {options.count:,} asked for."
                )
                break
        batch.n = batch[-1].n if batch else self.n
        return batch

    def _sentences(self, steering: Steering, random: Callable[[], float]) -> Iterator[Sentence]:
        """At least one sentence. Only under `auto` do they ever run out."""
        if steering.match_tags and self._index.vocabulary.kind != "words":
            raise WordquiltError("match_tags needs tokens of the kind 'words': leave one of the two out.")
        return (
            self._stepping_down(steering, random, self.n)
            if self.auto
            else self._at_one_order(steering, random)
        )

    def _at_one_order(self, steering: Steering, random: Callable[[], float]) -> Iterator[Sentence]:
        for full in (True, False) if self._index.stream else (True,):
            writer = Writer(self.corpus, self._index, self.n, steering, full)
            yield from writer.endless(random, _DRAWING, _SEARCHING)
        demand = writer.blamed()
        lower = None
        if demand in ("original", "max_run", "contains", "end") and self.n > 2:
            with suppress(WordquiltError):
                lower = next(
                    self._stepping_down(
                        steering, random, min(self.n - 1, best_order(self.corpus, self._index))
                    )
                ).n
        raise failure(demand, steering, self.n, lower)

    def _stepping_down(
        self, steering: Steering, random: Callable[[], float], highest: int
    ) -> Iterator[Sentence]:
        seen: set[str] = set()
        for whole in (True, False):  # a fragment is better than nothing, but only than nothing
            for n in range(highest, 1, -1) if whole else [2]:
                writer = Writer(self.corpus, self._index, n, steering, whole)
                writer.avoid_repeats(seen)
                if whole:
                    writer.avoid_fragments()
                drawing, searching = (
                    (_DRAWING // 4, _SEARCHING) if n == 2 else (_BRIEF_DRAWING, _BRIEF_SEARCHING)
                )
                drawn = writer.drawn(random, drawing)
                if self._can_choose(steering):
                    drawn = best_of(drawn, walk(self._index, n))
                for sentence in chain(drawn, writer.found(random, searching)):
                    seen.add(sentence.text)
                    yield sentence
            if seen:
                return
        raise failure(writer.blamed(), steering, 2, None)

    def _can_choose(self, steering: Steering) -> bool:
        """Whether choosing among sentences is free to change the odds: not if a person has set them."""
        odds_are_set = steering.weights or steering.temperature != 1 or steering.stride != 1
        return not (odds_are_set or self._index.stream or self._index.vocabulary.kind == "letters")
