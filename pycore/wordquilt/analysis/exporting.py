"""The Kneser-Ney model as an ARPA file, which KenLM, SRILM and speech recognisers read.

The file lists each n-gram of the corpus with the log of its probability, and of the weight that it leaves to
a shorter context. An n-gram that is not listed has its context's weight times that shorter probability.
"""

import re
from dataclasses import dataclass
from math import log10

from wordquilt.analysis.estimating import DiscountOptions
from wordquilt.analysis.smoothing import KneserNey
from wordquilt.analysis.study import Study
from wordquilt.corpus import Corpus
from wordquilt.jobs import Job, Progress
from wordquilt.options import option
from wordquilt.reading.tokens import END

_NEVER = -99  # the format's log of 0

# What would part a word, upset a terminal, or pass for one of the format's marks or for an escape.
_ESCAPED = re.compile(
    r"[\s\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|^<(?=(?:/?s|unk|UNK)>\Z)|\\(?=u[0-9a-f]{4})"
)


class ArpaOptions(DiscountOptions):
    n: int = option(3, "the order", least=1, most=10)


@dataclass(frozen=True)
class ArpaFile:
    """`ngrams` says how many of each order the `text` lists."""

    n: int
    tokens: str
    ngrams: list[int]
    text: str


@Study
def arpa(corpus: Corpus, options: ArpaOptions) -> Job[str]:
    """The text of an ARPA file of the Kneser-Ney model that `score` uses."""
    return (yield from arpa_file.job(corpus, options)).text


@Study
def arpa_file(corpus: Corpus, options: ArpaOptions) -> Job[ArpaFile]:
    """That text, with what it holds."""
    index = yield from corpus.indexing(options.tokens, "folded")
    model = KneserNey(index, options.n, options.discount)
    names = ["</s>", *map(escaped, index.vocabulary.tokens[1:])]
    sizes, sections, contexts = [], [], {"": ""}
    # KenLM reads no file without a section of bigrams, if only an empty one.
    for order in range(1, max(model.n, 2) + 1):
        lines, contexts = yield from _section(model, order, contexts, names)
        if order == 1:
            opens = model.n > 1 and not index.stream
            lines[:0] = [
                _line(log10(model.probability("", chr(len(names)))), "<unk>"),
                _line(_NEVER, "<s>", model.spared(END) if opens else None),
                *[_line(_NEVER, "</s>")] * index.stream,
            ]
            contexts = {END: "<s>"} | contexts if opens else contexts
        sizes.append(len(lines))
        sections.append(f"\n\\{order}-grams:\n{''.join(lines)}")
    counts = [f"ngram {order}={size}\n" for order, size in enumerate(sizes, 1)]
    text = "".join(["\\data\\\n", *counts, *sections, "\n\\end\\\n"])
    return ArpaFile(model.n, index.vocabulary.kind, sizes[: model.n], text)


def _section(
    model: KneserNey, order: int, contexts: dict[str, str], names: list[str]
) -> Job[tuple[list[str], dict[str, str]]]:
    """The lines of one order, and the contexts of the next. Those map each code to its words."""
    lines, longer = [], {}
    for done, (context, words) in enumerate(contexts.items()):
        if done % 200 == 0:
            yield Progress(f"Listing {order}-grams", done, len(contexts))
        for token in sorted(model.followers(context).counts):
            ngram, spared = f"{words} {names[ord(token)]}".lstrip(), None
            if order < model.n and token != END:
                longer[context + token], spared = ngram, model.spared(context + token)
            lines.append(_line(log10(model.probability(context, token)), ngram, spared))
    return lines, longer


def _line(log: float, ngram: str, spared: float | None = None) -> str:
    return f"{log:.7f}\t{ngram}\n" if spared is None else f"{log:.7f}\t{ngram}\t{log10(spared):.7f}\n"


def escaped(token: str) -> str:
    r"""A token as the file spells it: `<s>` -> `\u003cs>`, and a space -> `\u0020`."""
    return _ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", token)
