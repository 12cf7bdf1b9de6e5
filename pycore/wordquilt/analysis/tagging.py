"""The grammar of generated sentences against that of real ones, as far as a corpus's tags show it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from wordquilt.analysis.sparseness import SamplingOptions
from wordquilt.analysis.study import Study, orders_in
from wordquilt.corpus import Corpus
from wordquilt.generating import BatchOptions, Model, Sentence
from wordquilt.generating.steering import some_seed
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END

# The verbs and auxiliaries of the Brown, Penn and Universal tag sets, also inside a tag such as ppss+bem.
_VERB = re.compile(r"(?:^|\+)(?:vb|be|hv|do|md|verb|aux)", re.IGNORECASE)


class StructureOptions(SamplingOptions):
    length: int = option(3, "how many tags a pattern has", least=1, most=10)
    top: int = option(10, "how many of the commonest patterns to list", least=0)
    examples: int = option(1, "show this many of the sentences of each sample", least=0, most=100)


@dataclass(frozen=True)
class Pattern:
    tags: list[str]
    count: int
    share: float


@dataclass(frozen=True)
class Shape:
    """The shares of sentences with no verb, one and several, and the commonest tag patterns.

    `n` is None for the corpus's own sentences.
    """

    n: int | None
    match_tags: bool
    sentences: int
    no_verb: float
    one_verb: float
    several_verbs: float
    patterns: list[Pattern]
    examples: list[Sentence]


@dataclass(frozen=True)
class Structure:
    seed: int
    rows: list[Shape]


@Study
def structure(corpus: Corpus, options: StructureOptions) -> Job[Structure]:
    """Verbs and tag patterns in real sentences, and in generated ones with and without matching on tags."""
    orders, seed = orders_in(options.orders), some_seed(options.seed)
    yield from corpus.indexing("words")
    real = [sentence.split() for sentence in " ".join(corpus.tags).split(END)[1:-1]]
    rows = [(yield from _shape(None, False, real, [], options))]
    for n in orders:
        for match_tags in (False, True):
            sampling = BatchOptions(count=options.count, seed=seed, allow_copies=True, match_tags=match_tags)
            sample = yield from Model(corpus, n, tokens="words").writing(sampling)
            tags: list[list[str]] = []
            for sentence in sample:
                if len(tags) % 100 == 0:
                    yield Progress(f"Tagging n={n}", len(tags), len(sample))
                tags.append(sentence.tags)
            rows.append((yield from _shape(n, match_tags, tags, sample[: options.examples], options)))
    return Structure(seed, rows)


def _shape(
    n: int | None,
    match_tags: bool,
    tagged: Sequence[list[str]],
    examples: list[Sentence],
    options: StructureOptions,
) -> Job[Shape]:
    verbs = [0, 0, 0]
    patterns: Counter[tuple[str, ...]] = Counter()
    for done, tags in enumerate(tagged):
        if done % 2000 == 0:
            yield Progress("Counting patterns", done, len(tagged))
        verbs[min(2, sum(map(_is_verb, tags)))] += 1
        patterns.update(zip(*(tags[skip:] for skip in range(options.length)), strict=False))
    total = patterns.total()
    commonest = [
        Pattern(list(tags), count, count / total) for tags, count in patterns.most_common(options.top)
    ]
    none, one, several = (count / len(tagged) for count in verbs)
    return Shape(n, match_tags, len(tagged), none, one, several, commonest, examples)


@cache
def _is_verb(tag: str) -> bool:
    return bool(_VERB.search(tag))
