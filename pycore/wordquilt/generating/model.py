"""The model: draws candidates from a source, tests them, and steps down to the next source when none pass."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.wording import wording
from wordquilt.errors import WordquiltError
from wordquilt.generating import chance
from wordquilt.generating.blending import Extent
from wordquilt.generating.chain.order import best_order
from wordquilt.generating.chain.walk import plain_chain
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.failure import blamed, failure, note
from wordquilt.generating.ladder import cut_ahead, falling, ladders
from wordquilt.generating.paragraphs import paragraph
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Sentence
from wordquilt.generating.shares import in_shares
from wordquilt.generating.source import Rung
from wordquilt.generating.steering import BatchOptions, ModelOptions, Order, Steering, some_seed
from wordquilt.jobs import Job, Progress, finish
from wordquilt.reading.tokens import Kind
from wordquilt.spelling import speller

if TYPE_CHECKING:
    from wordquilt.verse import Poem
    from wordquilt.verse.options import FormName

_PATIENCE = 30  # once a sentence is known to exist, only this much bad luck in a row ends a batch


class Batch(list[Sentence]):
    """Sentences, the seed that gives them again, the lowest order used, and a note if they fell short."""

    seed: int
    n: int
    note = ""


class Model:
    """Writes sentences from a corpus.

    With an explicit n it is the exact chain, in which each token follows from the n-1 before it. With
    `n="auto"` it chooses a few seams that hold, and a batch has no repeats. It then does some of the work
    for long batches `ahead`; turn that off if you want only a few sentences, and the first at once.
    """

    def __init__(
        self, corpus: Corpus, n: Order = "auto", *, tokens: Kind | None = None, ahead: bool = True
    ) -> None:
        if not isinstance(corpus, Corpus):
            raise WordquiltError(
                "A Model takes a Corpus: make one with Corpus.from_text or Corpus.from_files."
            )
        ModelOptions(n=n, tokens=tokens)
        self.corpus = corpus
        self.auto = n == "auto"
        self._tokens = tokens
        self._order = None if n == "auto" else n
        corpus = corpus.fixed()
        if corpus and len(corpus.layers) == 1:  # one that is still learning would soon outgrow this work
            index = corpus.index(tokens)
            speller(index)  # these tables, so that the first sentence is as quick as the others
            wording(index)
            if self._order:
                plain_chain(index, self._order)
            elif ahead:
                cut_ahead(corpus, index)

    @property
    def n(self) -> int:
        """The chain's order. For `auto`, the highest at which it has plenty of original sentences."""
        return self._order or best_order(*self._now())

    def __repr__(self) -> str:
        return f"<Model of {self.corpus.title}, n={self._order or 'auto'}>"

    def sentence(self, **steering: Any) -> Sentence:
        """One sentence, or a `WordquiltError` that says why not. The keywords are those of `Steering`."""
        asked = Steering(**steering)
        if reply := next(self._replies(asked, asked.seed), None):
            return reply
        request = Request(*self._now(), asked, self.auto)
        return next(self._in_shares(request, Random(asked.seed).random, []))

    def sentences(self, count: int, **steering: Any) -> Batch:
        """`count` sentences. Under `auto` there may be fewer, and then the batch's `note` says so."""
        return finish(self.writing(BatchOptions(count=count, **steering)))

    def poem(self, form: "FormName | None" = None, **options: Any) -> "Poem":
        """One poem, or a `WordquiltError` that says why not. The keywords are those of `PoemOptions`."""
        if "count" in options:
            raise WordquiltError("poem writes one: for several, use poems(count).", demand="count")
        return self.poems(1, form, **options)[0]

    def poems(self, count: int, form: "FormName | None" = None, **options: Any) -> list["Poem"]:
        """`count` poems, of which no two share a line."""
        from wordquilt.verse import PoemOptions, writing  # on first use, to keep start-up short

        return finish(writing(self.corpus.fixed(), PoemOptions(form=form, count=count, **options))).poems

    def writing(self, options: BatchOptions) -> Job[Batch]:
        """A batch, as a job."""
        batch = Batch()
        batch.seed = some_seed(options.seed)
        batch += islice(self._replies(options, batch.seed), options.count)
        if batch and len(batch) == options.count:
            batch.n = batch[0].n
            return batch
        batch.clear()
        corpus, index = self._now()
        if options.match_tags:
            yield from corpus.indexing_pairs()
        request = Request(corpus, index, options, self.auto)
        short: list[int] = []
        write = partial(self._in_shares, random=Random(batch.seed).random, short=short)
        sentences = paragraph(request, write) if options.paragraph else write(request)
        while len(batch) < options.count:
            yield Progress("Writing", len(batch), options.count)
            before = len(batch)
            batch += islice(sentences, min(options.count - before, 1 + before // 4, 200))
            if len(batch) == before:
                break
        batch.note = note(request, len(batch), short)
        batch.n = self._order or min([sentence.origin.n for sentence in batch] or [self.n])
        return batch

    def _now(self) -> tuple[Corpus, Index]:
        """The corpus as it stands, and its index. One request keeps to these, whatever is added meanwhile."""
        corpus = self.corpus.fixed()
        return corpus, corpus.index(self._tokens)

    def _replies(self, steering: Steering, seed: int | None) -> Iterator[Sentence]:
        """Those that `auto` can write from a corpus that has learnt more, with no new index of all of it."""
        if self.auto and len(self.corpus.layers) > 1:
            from wordquilt.generating.replies import replies

            yield from replies(self.corpus.fixed(), self._tokens, steering, Random(seed).random)

    def _in_shares(self, request: Request, random: chance.Random, short: list[int]) -> Iterator[Sentence]:
        return in_shares(request, lambda text: self._opening_in(text, request, random), random, short)

    def _opening_in(self, text: Extent | None, request: Request, random: chance.Random) -> Iterator[Sentence]:
        """The sentences that open in one text, or in any. If there can be none, an error says why."""
        for ladder in ladders(request, self._order, text, random):
            demand = yield from _written(ladder, request, random)
            if not demand or (demand == "unlike" and request.written > request.unlike):
                return  # this text has run out, or another has written all that it could
            if demand in ("unlike", "allow_slurs"):
                break  # there are sentences, so fragments are no answer
        assert demand
        lower = None
        if not self.auto and self.n > 2 and demand in ("original", "max_run", "contains", "end"):
            highest = min(self.n - 1, best_order(request.corpus, request.index))
            with suppress(StopIteration):
                lower = next(_written(falling(request, highest, text, no_fragments=False), request, random)).n
        raise failure(request, demand, 2 if self.auto else self.n, lower)


def _written(
    ladder: Iterable[Rung], request: Request, random: chance.Random
) -> Generator[Sentence, None, str | None]:
    """Draw, test, and step down. If no sentence came at all, this returns the constraint to blame."""
    unused = iter(ladder)  # a rung is made only when it is reached
    rungs: list[Rung] = []
    failed: set[Constraint] = set()
    step = 0  # the rung in use
    best: int | None = None  # the highest that has given a sentence
    descents = 1  # how often it may still come to the bottom with nothing
    while descents:
        if step == len(rungs):
            rungs += islice(unused, 1)
        if step == len(rungs):  # the bottom
            step, descents = 0, descents - 1
        elif sentence := _first_allowed(rungs[step], random, failed):
            best = step if best is None or step < best else best
            if request.auto:
                request.note(sentence.code, sentence.text)
            else:  # sentences may repeat, so a rung that has given one cannot run out: it can only be unlucky
                step, descents = best, _PATIENCE
            yield sentence
        else:
            step += 1
    return blamed(request, rungs[-1], failed) if best is None else None


def _first_allowed(rung: Rung, random: chance.Random, failed: set[Constraint]) -> Sentence | None:
    """The first candidate that meets every constraint. Those that stop one are added to `failed`."""
    source, constraints = rung
    spell = source.origin.speller.text
    for code in source.candidates(random):
        text = ""  # spelling waits until a constraint needs it
        for constraint in constraints:
            if not constraint.allows((text := text or spell(code)) if constraint.of_text else code):
                failed.add(constraint)
                break
        else:
            return Sentence(source.origin, code, text or spell(code))
    return None
