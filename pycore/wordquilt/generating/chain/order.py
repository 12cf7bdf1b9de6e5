"""Chooses n: the longest context that still gives plenty of different original sentences.

The choice is a trial with a fixed seed, so it is the same everywhere. It takes a few hundred draws an order.
"""

from itertools import islice
from random import Random

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.blending import whole
from wordquilt.generating.chain.drawing import Drawing
from wordquilt.generating.constraints import constraints
from wordquilt.generating.habits import whole_sentences
from wordquilt.generating.request import Request
from wordquilt.generating.steering import Steering

_ENOUGH = 30  # original sentences, after which their share of the draws is known well enough
_LEAST_SHARE = 0.09
_LEAST_OPENINGS = 120  # that share of the source's sentences: below this, the same few keep coming back
_STRETCH = 20  # the words of running text that are tried as one sentence


def best_order(corpus: Corpus, index: Index) -> int:
    index.order = index.order or _best_order(corpus, index)
    # One letter of context makes no word, so a short list starts at two and steps down as names run out.
    return max(index.order, 3) if index.vocabulary.kind == "letters" else index.order


def _best_order(corpus: Corpus, index: Index) -> int:
    sentences = index.words / _STRETCH if index.stream else index.sentences
    steering = Steering(max_words=_STRETCH, max_run=round(0.7 * _STRETCH)) if index.stream else Steering()
    share = max(_LEAST_SHARE, _LEAST_OPENINGS / sentences)
    n = 2
    while share <= 1 and (higher := n + 1 + n // 8) <= 100:
        if not _succeeds(Request(corpus, index, steering), higher, int(_ENOUGH / share)):
            break
        n = higher
    return n


def _succeeds(request: Request, n: int, draws: int) -> bool:
    """Whether enough of so many draws are original sentences."""
    drawing, random = Drawing(request, n, None, effort=0), Random(0).random
    tests = [*constraints(request, request.index.vocabulary, [])]
    tests += [] if request.clipped else whole_sentences(request, whole(request.index), n)
    spell = drawing.origin.speller.text
    good = (
        code
        for code, _ in (drawing.draw(random) for _ in range(draws))
        if code and all(test.allows(spell(code) if test.of_text else code) for test in tests)
    )
    return len(list(islice(good, _ENOUGH))) == _ENOUGH
