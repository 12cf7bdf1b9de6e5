"""The grammar of generated sentences against that of real ones, as far as their tags show it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial

from wordquilt.analysis.parts_of_speech import guessed_tags, is_verb
from wordquilt.analysis.sparseness import SamplingOptions
from wordquilt.analysis.study import Study, orders_in
from wordquilt.corpus import Corpus
from wordquilt.english.parsing import Parser
from wordquilt.errors import Named, WordquiltError
from wordquilt.generating import BatchOptions, Model, Sentence
from wordquilt.generating.language import all_english
from wordquilt.generating.steering import some_seed
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tags import word_tags
from wordquilt.reading.tokens import END


class StructureOptions(SamplingOptions):
    length: int = option(3, "how many tags a pattern has", least=1, most=10)
    top: int = option(10, "how many of the commonest patterns to list", least=0)
    examples: int = option(1, "show this many of the sentences of each sample", least=0, most=100)

    def check(self) -> None:
        super().check()
        if self.tokens not in (None, "words"):
            raise WordquiltError(
                "Only words as they are written have tags: leave out ",
                Named("tokens"),
                ".",
                demand="tokens",
                relax={"tokens": None},
            )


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
    """The tags are the corpus's own, unless they were `guessed` by the generator's tagger."""

    seed: int
    guessed: bool
    rows: list[Shape]


class _Guessed(Sentence):
    """A sentence with the tags that the tagger gives it as it stands."""

    def __init__(self, sentence: Sentence, parser: Parser) -> None:
        super().__init__(sentence.origin, sentence.code, sentence.text)
        self._parser = parser

    @cached_property
    def tags(self) -> list[str]:
        return guessed_tags(self._parser, self.tokens)

    @property
    def extras(self) -> tuple[str, ...]:
        return (*super().extras, "tags")


@Study
def structure(corpus: Corpus, options: StructureOptions) -> Job[Structure]:
    """Verbs and tag patterns in real sentences and generated ones. Where the corpus has tags of its own,
    a second sample matches on them too."""
    orders, seed = orders_in(options.orders), some_seed(options.seed)
    index = yield from corpus.indexing("words")
    parser = None
    real: Iterable[list[str]]
    if corpus.tagged:
        real = map(str.split, " ".join(corpus.tags).split(END)[1:-1])
    elif all_english(corpus, index):
        parser = Parser()
        real = map(partial(guessed_tags, parser), map(index.vocabulary.decode, index.code.split(END)[1:-1]))
    else:
        raise WordquiltError(
            "The text has no tags, and Wordquilt can tag only English: use a tagged corpus, in word/TAG or "
            "CoNLL-U form."
        )
    rows = [(yield from _shape(None, False, real, index.sentences, [], options))]
    for n in orders:
        for match_tags in (False,) if parser is not None else (False, True):
            sampling = BatchOptions(count=options.count, seed=seed, allow_copies=True, match_tags=match_tags)
            sample: list[Sentence] = yield from Model(corpus, n, tokens="words").writing(sampling)
            if parser is not None:
                sample = [_Guessed(sentence, parser) for sentence in sample]
            tags = (sentence.tags for sentence in sample)
            rows.append(
                (yield from _shape(n, match_tags, tags, len(sample), sample[: options.examples], options))
            )
    return Structure(seed, not corpus.tagged, rows)


def _shape(
    n: int | None,
    match_tags: bool,
    tagged: Iterable[list[str]],
    sentences: int,
    examples: list[Sentence],
    options: StructureOptions,
) -> Job[Shape]:
    verbs = [0, 0, 0]
    patterns: Counter[tuple[str, ...]] = Counter()
    for done, tags in enumerate(map(word_tags, tagged)):
        if done % 100 == 0:
            yield Progress(f"Tagging n={n}" if n else "Tagging the text", done, sentences)
        verbs[min(2, sum(map(is_verb, tags)))] += 1
        patterns.update(zip(*(tags[skip:] for skip in range(options.length)), strict=False))
    total = patterns.total()
    commonest = [
        Pattern(list(tags), count, count / total) for tags, count in patterns.most_common(options.top)
    ]
    none, one, several = (count / sentences for count in verbs)
    return Shape(n, match_tags, sentences, none, one, several, commonest, examples)
