"""Mash-ups: a sentence is *mixed* if two texts each give a real share of its words."""

from collections import Counter
from collections.abc import Iterator

from wordquilt.corpus.patches import patch_spans
from wordquilt.generating.blending import Blend
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.request import Request

_LEAST_WORDS = 3
_LEAST_SHARE = 0.2  # of the words, however light a text's weight is
_LEEWAY = 0.25  # how far below its weight's share a text may stay


def mixed(request: Request, n: int) -> Iterator[Constraint]:
    """The constraint, if the request has `mix`. It goes by the patches that are shown at this order."""
    if not (request.steering.mix and (blend := request.blend)):
        return
    usual = request.index.words // request.index.sentences
    least = min(_LEAST_WORDS, max(1, usual // 3))  # messages and names have few to give

    def allows(code: str) -> bool:
        most = _own_words(blend, code, n).most_common(2)
        if len(most) < 2 or most[1][1] < least:
            return False
        both = sum(blend.weights[text] for text, _ in most)
        return all(
            own / len(code) >= max(_LEAST_SHARE, blend.weights[text] / both - _LEEWAY) for text, own in most
        )

    yield Constraint("mix", allows)


def _own_words(blend: Blend, code: str, n: int) -> Counter[int]:
    """How many tokens each text gives. A seam between two texts, or a patch that both have, is neither's."""
    givers: list[set[int]] = [set() for _ in code]
    for start, end in patch_spans(blend.used, code, n):
        texts = set(map(blend.text_at, blend.used.positions(code[start:end])))
        for giver in givers[start:end]:
            giver |= texts
    return Counter(min(giver) for giver in givers if len(giver) == 1)
