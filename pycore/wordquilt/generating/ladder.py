"""Which sources a request may use, the best first. The model steps down this ladder as they run out."""

from collections.abc import Iterable, Iterator
from itertools import chain

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.blending import Extent, whole
from wordquilt.generating.chain.drawing import Drawing
from wordquilt.generating.chain.order import best_order
from wordquilt.generating.chain.search import Search
from wordquilt.generating.chance import Random
from wordquilt.generating.constraints import Constraint, constraints, opening_anew
from wordquilt.generating.habits import closes_properly, habits, of_usual_length, whole_sentences
from wordquilt.generating.language import in_english
from wordquilt.generating.mixing import mixed
from wordquilt.generating.request import Request
from wordquilt.generating.seams.cutter import APT, CHOICE, FREE, LOOSE, SAFE, Way, cutter
from wordquilt.generating.seams.sewing import Sewing
from wordquilt.generating.seams.steered import SteeredSewing
from wordquilt.generating.source import Rung
from wordquilt.generating.steering import Steering
from wordquilt.generating.topics import topics
from wordquilt.spelling import speller

# The steps that one sentence may take. An order that `auto` can step down from gets fewer.
_DRAWING, _SEARCHING = 60_000, 40_000
_BRIEF_DRAWING, _BRIEF_SEARCHING = 6_000, 1_500
_LONGEST_SEWN = 50  # words, with as many pieces as are ever sewn in
_SEWING = 400  # drafts

# Each way to cut, and whether a spare piece may be sewn in.
_ENGLISH = (
    (CHOICE, False),
    (APT, False),
    (SAFE, False),
    (SAFE, True),
    (LOOSE, False),
    (LOOSE, True),
    (FREE, False),
)
_ANY_LANGUAGE = ((Way("", 3, True), False), (Way("", 2, True), False))
_LAST_RESORT = ((Way("", 2), False), (Way("", 1, True), False), (Way("", 1), False))
# In tokens. A shorter text has so few of these seams that separate calls would keep repeating them.
_LEAST_TEXT = {CHOICE: 12_000, APT: 2000}


def ladders(request: Request, n: int | None, text: Extent | None, random: Random) -> Iterator[Iterable[Rung]]:
    """The usual ladder for an order, or for `auto` if there is none. Then one that is better than nothing."""
    on_topic = list(map(request.on, _topics(request)))
    if n is None:
        yield _automatic(on_topic, request, text, random)
        if not text:  # fragments will do, once no text of a blend has anything better
            yield _chain(request, 2, text, _DRAWING // 4, _SEARCHING, full=False)
    else:
        for full in (True, False) if request.index.stream else (True,):  # running text may stop short
            yield chain.from_iterable(
                _chain(one, n, text, _DRAWING, _SEARCHING, full=full) for one in [*on_topic, request]
            )


def _topics(request: Request) -> list[str]:
    """In a paragraph, a word that the corpus has just once or twice would bring back the same passage."""
    about = request.steering.about
    return topics(request, about, least=3 if request.earlier else 1) if about else []


def _automatic(
    on_topic: list[Request], plain: Request, text: Extent | None, random: Random
) -> Iterator[Rung]:
    """Chosen seams, the safest first. After them, or if they do not apply, the chain at each order.

    Both are tried with each word of the topic, before the topic is given up.
    """
    sews = can_sew(plain) and (text or not plain.blend)  # of a blend, only the chain draws from all at once
    for requests in (on_topic, [plain]):
        seams = [_seams(request, text or whole(plain.index), random) for request in requests if sews]
        # In a paragraph any word of the topic will do, so all are tried with safe seams before looser ones.
        yield from chain.from_iterable(zip(*seams, strict=True) if plain.earlier else seams)
        for request in requests:
            yield from falling(request, best_order(plain.corpus, plain.index), text)


def cut_ahead(corpus: Corpus, index: Index) -> None:
    """Cut the bolts that every long batch comes to."""
    if can_sew(Request(corpus, index, Steering())):
        text = whole(index)
        for number in cutter(corpus, index).ahead(text):
            cutter(corpus, index).bolt(ways(index, text)[0][0], text, number)


def can_sew(request: Request) -> bool:
    """Whether there are sentences of words to cut, and no option that asks for the chain's odds."""
    steering, index = request.steering, request.index
    wants_chain = steering.temperature != 1 or steering.stride != 1 or steering.match_tags
    has_sentences = request.corpus.split not in ("none", "paragraphs") and index.vocabulary.kind != "letters"
    return has_sentences and not wants_chain and (steering.min_words or 0) <= _LONGEST_SEWN


def ways(index: Index, *texts: Extent) -> tuple[tuple[Way, bool], ...]:
    """Those for sewing some texts together."""
    if not all(in_english(index, text) for text in texts):
        return _ANY_LANGUAGE + _LAST_RESORT
    size = min(text.end - text.start for text in texts)
    return tuple(one for one in _ENGLISH if size >= _LEAST_TEXT.get(one[0], 0)) + _LAST_RESORT


def is_unchecked(index: Index, text: Extent, way: Way) -> bool:
    """Whether a text is English prose, and a way cuts it without making sure that the clauses are whole."""
    is_prose = in_english(index, text) and closes_properly in habits(index, text).tests
    return is_prose and way not in (CHOICE, APT, SAFE)


def _seams(request: Request, text: Extent, random: Random) -> Iterator[Rung]:
    phrases = [*request.contains, *([request.closing()] if request.end else [])]
    is_steered = request.start or phrases
    make, varied = (SteeredSewing, []) if is_steered else (Sewing, [opening_anew(request)])

    for way, spare in ways(request.index, text, *request.partners(text)):
        source = make(request, text, way, spare, _SEWING, random)
        tests = [*constraints(request, source.origin.speller.vocabulary, phrases), *mixed(request, 2)]
        to_check = is_unchecked(request.index, text, way) and source.origin.speller is speller(request.index)
        # A looser seam is at least held to a verb for every clause.
        whole_clauses = [Constraint("fragment", cutter(request.corpus, request.index).adds_up)] * to_check
        yield Rung(source, _in_order([*whole_clauses, *varied, *of_usual_length(request, text, 2), *tests]))


def falling(request: Request, highest: int, text: Extent | None, no_fragments: bool = True) -> Iterator[Rung]:
    """The chain at each order from the highest down."""
    for n in range(highest, 2, -1):
        yield from _chain(request, n, text, _BRIEF_DRAWING, _BRIEF_SEARCHING, no_fragments)
    yield from _chain(request, 2, text, _DRAWING // 4, _SEARCHING, no_fragments)


def _chain(
    request: Request,
    n: int,
    text: Extent | None,
    drawing: int,
    searching: int,
    no_fragments: bool = False,
    full: bool = True,
) -> list[Rung]:
    """Drawing from the chain, and then searching it."""
    cost = request.index.derived("step cost", lambda: _step_cost(request.index))
    source = Drawing(request, n, text, drawing // cost, full)
    usual = (
        whole_sentences(request, text or whole(request.index), n)
        if no_fragments and not request.clipped
        else ()
    )
    asked = constraints(request, source.origin.speller.vocabulary, [*source.required()])
    tests = _in_order([*usual, *source.opening_in_its_text(), *asked, *mixed(request, n)])
    if request.steering.mix:  # a search cannot aim at another text, and would judge thousands in vain
        return [Rung(source, tests)]
    return [Rung(source, tests), Rung(Search(source, tests, searching // cost), tests)]


def _in_order(tests: list[Constraint]) -> list[Constraint]:
    """Those that need the text come last, since spelling it takes time."""
    return sorted(tests, key=lambda test: test.of_text)


def _step_cost(index: Index) -> int:
    """1, unless tokens are huge, as in a text without spaces: then a step is that much more work."""
    return 1 + sum(len(document.text) for document in index.places.documents) // (30 * index.words)
