"""Which sources a request may use, the best first. The model steps down this ladder as they run out."""

from collections.abc import Iterable, Iterator

from wordquilt.corpus import Index
from wordquilt.generating.chain.drawing import Drawing
from wordquilt.generating.chain.search import Search
from wordquilt.generating.constraints import constraints
from wordquilt.generating.habits import whole_sentences
from wordquilt.generating.request import Request
from wordquilt.generating.source import Rung

# The steps that one sentence may take. An order that `auto` can step down from gets fewer.
_DRAWING, _SEARCHING = 60_000, 40_000
_BRIEF_DRAWING, _BRIEF_SEARCHING = 6_000, 1_500


def ladders(request: Request, n: int, text: int | None) -> Iterator[Iterable[Rung]]:
    """The usual ladder, and then one that is better than nothing: fragments, or running text cut short."""
    if request.auto:
        yield falling_ladder(request, n, text)
        yield chain_rungs(request, 2, text, _DRAWING // 4, _SEARCHING, full=False)
    else:
        for full in (True, False) if request.index.stream else (True,):
            yield chain_rungs(request, n, text, _DRAWING, _SEARCHING, full=full)


def falling_ladder(request: Request, highest: int, text: int | None, whole: bool = True) -> Iterator[Rung]:
    """The chain at each order from the highest down."""
    for n in range(highest, 2, -1):
        yield from chain_rungs(request, n, text, _BRIEF_DRAWING, _BRIEF_SEARCHING, whole)
    yield from chain_rungs(request, 2, text, _DRAWING // 4, _SEARCHING, whole)


def chain_rungs(
    request: Request,
    n: int,
    text: int | None,
    drawing: int,
    searching: int,
    whole: bool = False,
    full: bool = True,
) -> list[Rung]:
    """Drawing from the chain, and then searching it. With `whole`, fragments are turned down."""
    cost = request.index.derived("step cost", lambda: _step_cost(request.index))
    source = Drawing(request, n, text, drawing // cost, full)
    tests = [*constraints(request, source.origin.speller.vocabulary, [*source.required()])]
    if whole and not request.clipped:
        tests[:0] = whole_sentences(request, n)
    tests.sort(key=lambda test: test.of_text)
    return [Rung(source, tests), Rung(Search(source, tests, searching // cost), tests)]


def _step_cost(index: Index) -> int:
    """1, unless tokens are huge, as in a text without spaces: then a step is that much more work."""
    return 1 + sum(len(document.text) for document in index.places.documents) // (30 * index.words)
