"""The model: a corpus and an order, which together write sentences."""

from itertools import islice
from random import Random
from typing import Any

from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating.order import best_order
from wordquilt.generating.rendering import renderer
from wordquilt.generating.sentence import Sentence
from wordquilt.generating.steering import BatchOptions, ModelOptions, Order, Steering, some_seed
from wordquilt.generating.supply import Supply
from wordquilt.generating.walk import plain_chain
from wordquilt.jobs import Job, Progress, finish
from wordquilt.reading.tokens import Kind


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
        chosen = Steering(**steering)
        return next(self._supply(chosen, chosen.seed).sentences())

    def sentences(self, count: int, **steering: Any) -> Batch:
        """`count` sentences. Under `auto` there may be fewer, and then the batch's `note` says so."""
        return finish(self.writing(BatchOptions(count=count, **steering)))

    def writing(self, options: BatchOptions) -> Job[Batch]:
        """A batch, as a job."""
        batch = Batch()
        batch.seed = some_seed(options.seed)
        if options.match_tags:
            yield from self.corpus.indexing_pairs()
        supply = self._supply(options, batch.seed)
        sentences = supply.sentences()
        while len(batch) < options.count:
            yield Progress("Writing", len(batch), options.count)
            before = len(batch)
            batch += islice(sentences, min(options.count - before, 1 + before // 4, 200))
            if len(batch) == before:
                batch.note = (
                    f"Only {len(batch):,} different sentences were found, of the {options.count:,} asked for."
                )
                break
        batch.note = batch.note or supply.note
        batch.n = min((sentence.origin.n for sentence in batch), default=self.n) if self.auto else self.n
        return batch

    def _supply(self, steering: Steering, seed: int | None) -> Supply:
        return Supply(self.corpus, self._index, self.n, self.auto, steering, Random(seed).random)
