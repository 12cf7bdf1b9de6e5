"""Which order predicts best: perplexity on sentences that the model has not read."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordquilt.analysis.estimating import SmoothingOptions, estimating
from wordquilt.analysis.held import holding_out
from wordquilt.analysis.study import Study, orders_in
from wordquilt.analysis.tally import Tally
from wordquilt.corpus import Corpus
from wordquilt.jobs import Job, Progress
from wordquilt.options import option


class HeldOutOptions(SmoothingOptions):
    orders: str | int | Sequence[int] = option("1-5", "the orders to try, such as 1-5 or 2,3,10")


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
def held_out(corpus: Corpus, options: HeldOutOptions) -> Job[HeldOut]:
    """Perplexity by n, on every tenth sentence, under a model of the others."""
    orders = orders_in(options.orders)
    held = yield from holding_out(corpus, options.tokens)
    index, codes = held.index, held.codes
    rows = []
    for done, n in enumerate(orders):
        tally = Tally(index, (yield from estimating(held.rest, index, n, options)))
        for number, code in enumerate(codes, done * len(codes)):
            yield from tally.adding(code, Progress("Scoring", number, len(orders) * len(codes)))
        rows.append(Perplexity(n, tally.perplexity, tally.zeros))
    return HeldOut(
        options.smoothing,
        index.vocabulary.kind,
        index.words,
        tally.predictions,
        tally.estimator.vocabulary,
        tally.unseen,
        rows,
    )
