"""What can come next: the probability table of a context, and the tree that grows from it."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from wordquilt.analysis.marks import unmarked
from wordquilt.analysis.phrases import PhraseOptions
from wordquilt.analysis.study import Study, only_with
from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.generating.chance import tempered, weighted
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller

_TWIGS = 3  # how many branches of each the tree shows


class NextOptions(PhraseOptions):
    n: int | None = option(
        None, "look at the last n-1 tokens only, not at all of the text", least=1, most=100
    )
    opening: bool = option(False, "the text is how a sentence opens; with no text, that is taken for granted")
    no_backoff: bool = option(False, "if nothing follows the context, give no rows, and try no shorter one")
    temperature: float = option(1.0, "below 1 favours common words, above 1 rare ones", least=0, most=100)
    top: int | None = option(None, "list only this many of the likeliest", least=0)
    depth: int = option(0, "also give the tree of continuations, this many tokens deep", least=0, most=6)
    roll: bool = option(False, "also pick one token by its probability")
    seed: int | None = option(None, "the same seed gives the same pick")

    def check(self) -> None:
        super().check()
        only_with(self, "seed", "roll", True)


@dataclass
class Next:
    """`token` is None for the end of the sentence. `probability` is its `share` after the temperature."""

    token: str | None
    count: int
    share: float
    probability: float


@dataclass(frozen=True)
class Branch:
    token: str | None
    count: int
    probability: float
    branches: list["Branch"]


@dataclass(frozen=True)
class Level:
    """How many different continuations are `depth` tokens long, and how many that is for each one shorter."""

    depth: int
    branches: int
    branching: float


@dataclass(frozen=True)
class Continuations:
    """`context` stands `count` times, before `choices` different tokens.

    If nothing follows the context that was `asked` for, the table has `backed_off` to its longest ending
    that something does follow. `unknown` are the words of it that the corpus lacks. `words` are all the
    tokens given, and `text` is how they read.
    """

    text: str
    words: list[str]
    asked: list[str]
    asked_opening: bool
    context: list[str]
    opening: bool
    backed_off: bool
    unknown: list[str]
    tokens: str
    temperature: float
    count: int
    choices: int
    rows: list[Next]
    rolled: Next | None
    tree: list[Branch]
    levels: list[Level]


@Study
def next_words(corpus: Corpus, options: NextOptions) -> Job[Continuations]:
    """The tokens that follow a context, each with its probability."""
    index = yield from corpus.indexing(options.tokens, "folded")
    words, given = options.words(corpus, index), unmarked(corpus, options.text)
    if given.closes:
        raise WordquiltError("Nothing follows the end of a sentence: leave out </s>.", demand="text")
    code, vocabulary = index.vocabulary.encode(words)
    asked = END + code if (options.opening or given.opens or not code) and not index.stream else code
    context = asked = asked[max(0, len(asked) - (options.n or 200) + 1) :]
    while not options.no_backoff and not range(*index.onward_span(context)):
        context = context[1:]
    table = _Table(index, context, options.temperature)
    rolled = None
    if options.roll and table.total:
        rolled = table.row(weighted(list(accumulate(table.weights)), Random(options.seed).random))
    return Continuations(
        text=speller(index, vocabulary).text(code),
        words=words,
        asked=vocabulary.decode(asked.lstrip(END)),
        asked_opening=asked.startswith(END),
        context=vocabulary.decode(context.lstrip(END)),
        opening=context.startswith(END),
        backed_off=context != asked,
        unknown=[
            word for word in dict.fromkeys(vocabulary.decode(asked)) if word not in index.vocabulary.ids
        ],
        tokens=vocabulary.kind,
        temperature=options.temperature,
        count=table.total,
        choices=len(table.counts),
        rows=table.likeliest(options.top),
        rolled=rolled,
        tree=_tree(index, context, options.depth),
        levels=_levels(index, context, options.depth),
    )


class _Table:
    """The tokens after a context. Only those that are asked for are spelt out. A stream has no end mark."""

    def __init__(self, index: Index, context: str, temperature: float = 1) -> None:
        self._index = index
        self._length = len(context)
        lo, hi = index.onward_span(context)
        self._firsts, self.counts = index.branches(lo, hi, len(context) + 1)
        self.total = hi - lo
        self.weights = tempered(self.counts, temperature)
        self._weight = sum(self.weights)

    def row(self, at: int) -> Next:
        index = self._index
        token = index.code[index.suffixes[self._firsts[at]] + self._length]
        shown = None if token == END else index.vocabulary.tokens[ord(token)]
        return Next(shown, self.counts[at], self.counts[at] / self.total, self.weights[at] / self._weight)

    def likeliest(self, top: int | None) -> list[Next]:
        return list(
            map(self.row, sorted(range(len(self.counts)), key=self.counts.__getitem__, reverse=True)[:top])
        )


def _tree(index: Index, context: str, depth: int) -> list[Branch]:
    branches = []
    for row in _Table(index, context).likeliest(_TWIGS) if depth else ():
        further = _tree(index, context + index.vocabulary.ids[row.token], depth - 1) if row.token else []
        branches.append(Branch(row.token, row.count, row.probability, further))
    return branches


def _levels(index: Index, context: str, depth: int) -> list[Level]:
    if not depth:
        return []
    code, suffixes, skip = index.code, index.suffixes, len(context)
    lo, hi = index.span(context)
    # A place opens a new branch from the depth at which it parts from the rank before, until its sentence
    # ends. So it is enough to count places by those two numbers, where `depth` stands for no end in sight.
    shared = b"\0" + index.shared[lo + 1 : hi]
    lefts = [code[at + skip : at + skip + depth].find(END) % (depth + 1) for at in suffixes[lo:hi]]
    shapes = Counter(zip(shared, lefts, strict=False))
    levels, unfinished = [], 1
    for level in range(1, depth + 1):
        new = [(left, count) for (common, left), count in shapes.items() if common < skip + level]
        if branches := sum(count for left, count in new if left >= level - (not index.stream)):
            levels.append(Level(level, branches, branches / unfinished))
            unfinished = sum(count for left, count in new if left >= level)
    return levels
