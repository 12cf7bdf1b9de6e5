"""Tells a whole sentence from a fragment, such as a heading, a bare number or "said he."

What counts as whole is learnt from the corpus, so a list of names or a chat without capitals still works.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordquilt.corpus import Index
from wordquilt.generating.blending import Extent, sample
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.request import Request
from wordquilt.generating.steering import MOST_WORDS

_LETTER = re.compile(r"[^\W\d_]")
_FINAL = re.compile(r"[.!?…。！？।؟][\W_]{0,6}$")


class Habits(NamedTuple):
    """The fewest and the most tokens of a whole sentence, and the tests that most of the text's own pass.

    `lengths` are those of a sample of its sentences.
    """

    least: int
    most: int
    tests: Sequence[Callable[[str], bool]]
    lengths: tuple[int, ...]


def whole_sentences(request: Request, text: Extent, n: int) -> Iterator[Constraint]:
    """The constraints that keep to the habits of a text. What a person asked for is let through."""
    yield from of_usual_length(request, text, n)
    spared = (request.start and opens_properly, request.end and closes_properly)
    for test in habits(request.index, text).tests:
        if test not in spared:
            yield Constraint("fragment", test, of_text=True)


def of_usual_length(request: Request, text: Extent, n: int) -> Iterator[Constraint]:
    """Within the lengths of the text's own sentences, and not from going round in circles."""
    least, most, _, _ = habits(request.index, text)
    asked = len(request.start.words) if request.start else 0
    steering = request.steering
    if steering.max_words or steering.max_chars:
        least = min(least, 5)
    least = min(max(least, asked), request.limit)
    most = MOST_WORDS if steering.min_words or steering.max_words else most + asked
    yield Constraint("fragment", lambda code: least <= len(code) <= most, lambda part, _: len(part) > most)
    if request.index.vocabulary.kind != "letters":
        yield Constraint("fragment", lambda code: not stutters(code[asked:], n))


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
    if len(set(code)) > len(code) - length:
        return False
    starts = range(len(code) - length + 1)
    return len({code[at : at + length] for at in starts}) < len(starts)


def habits(index: Index, text: Extent) -> Habits:
    return index.derived(("habits", text.start, text.end), lambda: _learnt(index, sample(index, text)))


def _learnt(index: Index, codes: list[str]) -> Habits:
    ends = (index.vocabulary.decode(code if len(code) < 12 else code[:6] + code[-6:]) for code in codes)
    texts = [f"{text[:100]} {text[-100:]}" for text in map("".join, ends)]
    tests = (has_words, opens_properly, closes_properly)
    lengths = sorted(map(len, codes))
    usual = lengths[len(codes) // 2]
    least, most = min(5, (usual + 1) // 2 + 1, usual), MOST_WORDS  # prose has sentences of a word or two
    if len(codes) >= 10:  # enough to show a habit, such as names and lines of verse have
        least, most = max(least, lengths[len(codes) // 20]), lengths[-1]
    passed = [test for test in tests if sum(map(test, texts)) >= 0.7 * len(texts)]
    return Habits(least, most, passed, tuple(lengths))
