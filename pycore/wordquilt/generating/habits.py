"""Tells a whole sentence from a fragment, such as a heading, a bare number or "said he."

What counts as whole is learnt from the corpus, so a list of names or a chat without capitals still works.
"""

import re
from collections.abc import Callable, Iterator

from wordquilt.corpus import Index
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.request import Request
from wordquilt.reading.tokens import END

_LETTER = re.compile(r"[^\W\d_]")
_FINAL = re.compile(r"[.!?…。！？।؟][\W_]{0,6}$")
_SAMPLE = 100


def whole_sentences(request: Request, n: int) -> Iterator[Constraint]:
    """The constraints that keep to the habits of a text. What a person asked for is let through."""
    least, tests = _habits(request.index)
    asked = len(request.start.words) if request.start else 0
    least = min(max(least, asked), request.limit)
    yield Constraint("fragment", lambda code: len(code) >= least)
    if request.index.vocabulary.kind != "letters":
        yield Constraint("fragment", lambda code: not stutters(code[asked:], n))
    spared = (request.start and opens_properly, request.end and closes_properly)
    yield from (Constraint("fragment", test, of_text=True) for test in tests if test not in spared)


def opens_properly(text: str) -> bool:
    letter = _LETTER.search(text)
    return bool(letter and not letter[0].islower())


def closes_properly(text: str) -> bool:
    return bool(_FINAL.search(text[-7:]))


def has_words(text: str) -> bool:
    return bool(_LETTER.search(text)) and not text.isupper()


def stutters(code: str, n: int) -> bool:
    """Whether the chain has gone round a loop, so that the same run of tokens comes twice."""
    length = max(n, 3)
    starts = range(len(code) - length + 1)
    return len({code[at : at + length] for at in starts}) < len(starts)


def _habits(index: Index) -> tuple[int, list[Callable[[str], bool]]]:
    """The fewest tokens of a whole sentence, and the tests that most of the corpus's own sentences pass."""
    return index.derived("habits", lambda: _learnt(index))


def _learnt(index: Index) -> tuple[int, list[Callable[[str], bool]]]:
    starts = index.suffixes[1 : index.sentences + 1 : index.sentences // _SAMPLE + 1]
    codes = [index.code[start + 1 : index.code.find(END, start + 1)] for start in starts]
    ends = (index.vocabulary.decode(code if len(code) < 12 else code[:6] + code[-6:]) for code in codes)
    texts = [f"{text[:100]} {text[-100:]}" for text in map("".join, ends)]
    tests = (has_words, opens_properly, closes_properly)
    usual = sorted(map(len, codes))[len(codes) // 2]
    return min(5, (usual + 1) // 2 + 1, usual), [
        test for test in tests if sum(map(test, texts)) >= 0.7 * len(texts)
    ]
