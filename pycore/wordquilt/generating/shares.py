"""Each text of a blend has its own ladder, so it gets its share of sentences whatever its size."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

from wordquilt.errors import WordquiltError
from wordquilt.generating.blending import Extent, extents
from wordquilt.generating.chance import Random, weighted
from wordquilt.generating.ladder import can_sew
from wordquilt.generating.language import in_english
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Sentence
from wordquilt.reading.tokens import END

_FAILURES = 2  # texts with nothing at all, after which the request is put to the whole blend instead


def in_shares(
    request: Request,
    opening_in: Callable[[Extent | None], Iterator[Sentence]],
    random: Random,
    short: list[int],
) -> Iterator[Sentence]:
    """Sentences from each text in turn, by chance. The numbers of those that run out are added to `short`."""
    texts, shares = _shares(request)
    if not shares:
        yield from opening_in(None)
        return
    for text in _lacking_the_start(request, texts):
        if shares[text] and not request.steering.keep:  # kept words are no request for a text's share
            short.append(text)
        shares[text] = 0
    supplies = list(map(opening_in, texts))
    has_written, failures = False, 0
    while any(shares) and (has_written or failures < _FAILURES):
        text = weighted(list(accumulate(shares)), random)
        try:
            yield next(supplies[text])
            has_written = True
            continue
        except StopIteration:
            pass
        except WordquiltError:
            failures += 1
        shares[text] = 0
        short.append(text)
    if not has_written:  # that finds a sentence, or says why there is none
        yield from opening_in(None)


def _shares(request: Request) -> tuple[list[Extent], list[float]]:
    """The texts that each get a ladder, and the share of sentences that open in each. Or none, for one."""
    if request.clipped:
        return [], []
    if request.blend:
        return request.blend.texts, list(request.blend.shares)
    if request.auto and len(request.corpus.texts) > 1 and can_sew(request):  # each language has its own seams
        texts = extents(request.index, request.corpus.first_documents)
        if len({in_english(request.index, text) for text in texts}) > 1:
            return texts, [len(text.openings) for text in texts]
    return [], []


def _lacking_the_start(request: Request, texts: list[Extent]) -> list[int]:
    """If some texts open a sentence with the prompt, or else have its longest ending: all the others."""
    pattern = request.start.pattern if request.start else []
    endings = [pattern[first:] for first in range(max(0, len(pattern) - 15), len(pattern))]
    starts = [text.start for text in texts]
    for places in filter(None, map(request.places, [[END, *pattern], *endings] if pattern else [])):
        having = {bisect_right(starts, place) - 1 for place in places}
        return [text for text in range(len(texts)) if text not in having]
    return []
