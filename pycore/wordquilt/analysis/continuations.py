"""What can come next: the probability table of a context, and the tree that grows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from wordquilt.analysis.study import PhraseOptions, Study
from wordquilt.corpus import Corpus, Index
from wordquilt.generating.rendering import renderer
from wordquilt.generating.skewed import weighted
from wordquilt.jobs import Job
from wordquilt.options import option
from wordquilt.reading.tokens import END

_TWIGS = 3  # how many branches of each the tree shows


@dataclass(frozen=True)
class NextOptions(PhraseOptions):
    n: int | None = option(
        None, "look at the last n-1 tokens only, not at all of the text", least=1, most=100
    )
    opening: bool = option(False, "the text is how a sentence opens; with no text, that is taken for granted")
    top: int | None = option(None, "list only this many of the likeliest", least=0)
    depth: int = option(0, "also give the tree of continuations, this many tokens deep", least=0, most=6)
    roll: bool = option(False, "also pick one token by its probability")
    seed: int | None = option(None, "the same seed gives the same pick")


@dataclass
class Next:
    """`token` is None for the end of the sentence."""

    token: str | None
    count: int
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
    """`context` stands `count` times, before `choices` different tokens. If it stands nowhere, `known`
    is its longest ending that does. `words` are all the tokens given, and `text` is how they read."""

    text: str
    words: list[str]
    context: list[str]
    opening: bool
    tokens: str
    count: int
    choices: int
    rows: list[Next]
    known: list[str]
    rolled: Next | None
    tree: list[Branch]
    levels: list[Level]


@Study
def next_words(corpus: Corpus, options: NextOptions) -> Job[Continuations]:
    """The tokens that follow a context, each with its probability."""
    index = yield from corpus.indexing(options.tokens, "folded")
    words = options.words(index)
    code, vocabulary = index.vocabulary.encode(words)
    context = END + code if (options.opening or not code) and not index.stream else code
    context = context[max(0, len(context) - (options.n or 200) + 1) :]
    tokens, counts = following(index, context)
    rows = _rows(index, tokens, counts, options.top)
    rolled = None
    if options.roll and tokens:
        at = weighted(list(accumulate(counts)), Random(options.seed).random)
        rolled = Next(_shown(index, tokens[at]), counts[at], counts[at] / sum(counts))
    known = next((context[at:] for at in range(len(context)) if index.stands(context[at:])), "")
    return Continuations(
        text=renderer(index, vocabulary).text(code),
        words=words,
        context=vocabulary.decode(context.lstrip(END)),
        opening=context.startswith(END),
        tokens=vocabulary.kind,
        count=sum(counts),
        choices=len(tokens),
        rows=rows,
        known=vocabulary.decode(known.lstrip(END)),
        rolled=rolled,
        tree=_tree(index, context, options.depth),
        levels=_levels(index, context, options.depth),
    )


def following(index: Index, context: str) -> tuple[str, list[int]]:
    """The tokens after a context and their counts. A stream has no end mark."""
    tokens, counts = index.following(context)
    return (tokens[1:], counts[1:]) if index.stream and tokens[:1] == END else (tokens, counts)


def _rows(index: Index, tokens: str, counts: Sequence[int], top: int | None) -> list[Next]:
    total = sum(counts)
    likeliest = sorted(range(len(counts)), key=counts.__getitem__, reverse=True)[:top]
    return [Next(_shown(index, tokens[at]), counts[at], counts[at] / total) for at in likeliest]


def _shown(index: Index, token: str) -> str | None:
    return None if token == END else index.vocabulary.tokens[ord(token)]


def _tree(index: Index, context: str, depth: int) -> list[Branch]:
    branches = []
    for row in _rows(index, *following(index, context), _TWIGS) if depth else ():
        further = _tree(index, context + index.vocabulary.ids[row.token], depth - 1) if row.token else []
        branches.append(Branch(row.token, row.count, row.probability, further))
    return branches


def _levels(index: Index, context: str, depth: int) -> list[Level]:
    if not depth:
        return []
    code, skip = index.code, len(context)
    tails = {code[at + skip : at + skip + depth].partition(END)[:2] for at in index.positions(context)}
    paths = [words if index.stream else words + end for words, end in tails]
    levels, open_paths = [], 1
    for level in range(1, depth + 1):
        if branches := {path[:level] for path in paths if len(path) >= level}:
            levels.append(Level(level, len(branches), len(branches) / open_paths))
            open_paths = sum(branch[-1] != END for branch in branches)
    return levels
