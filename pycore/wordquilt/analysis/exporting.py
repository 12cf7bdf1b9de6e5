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
    model, n = KneserNey(index, options.n, options.discount), options.n
    names = ["</s>", *map(escaped, index.vocabulary.tokens[1:])]
    opening = [] if index.stream or n == 1 else [(END, "<s>")]
    unknown = log10(model.probability("", chr(len(names))))
    marks = [
        f"{unknown:.7f}\t<unk>\n",
        f"{_NEVER}\t<s>" + f"\t{log10(model.spared(END)):.7f}" * len(opening) + "\n",
    ]
    if index.stream:
        marks.append(f"{_NEVER}\t</s>\n")
    sizes, sections = [], []
    contexts = [("", "")]  # each as a code and as words
    for order in range(
        1, max(n, 2) + 1
    ):  # KenLM reads no file without a section of bigrams, if only an empty one
        lines, longer = (marks, opening) if order == 1 else ([], [])
        for done, (context, words) in enumerate(contexts):
            if done % 200 == 0:
                yield Progress(f"Listing {order}-grams", done, len(contexts))
            for token in sorted(model.followers(context).counts):
                ngram = f"{words} {names[ord(token)]}" if words else names[ord(token)]
                line = f"{log10(model.probability(context, token)):.7f}\t{ngram}"
                if order < n and token != END:
                    longer.append((context + token, ngram))
                    line += f"\t{log10(model.spared(context + token)):.7f}"
                lines.append(line + "\n")
        sizes.append(len(lines))
        sections.append(f"\n\\{order}-grams:\n{''.join(lines)}")
        contexts = longer
    counts = [f"ngram {order}={size}\n" for order, size in enumerate(sizes, 1)]
    return ArpaFile(
        n, index.vocabulary.kind, sizes[:n], "".join(["\\data\\\n", *counts, *sections, "\n\\end\\\n"])
    )


def escaped(token: str) -> str:
    r"""A token as the file spells it: `<s>` -> `\u003cs>`, and a space -> `\u0020`."""
    return _ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", token)
