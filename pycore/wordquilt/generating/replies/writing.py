"""Chooses what a reply is to have, and judges each draft against every layer."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial

from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.lines import Sources, vocabulary_of
from wordquilt.corpus.runs import Runs
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.corpus.wording import wording
from wordquilt.generating.blending import whole
from wordquilt.generating.chance import Random
from wordquilt.generating.constraints import Constraint, constraints
from wordquilt.generating.habits import of_usual_length
from wordquilt.generating.ladder import can_sew
from wordquilt.generating.replies.gathering import hosts
from wordquilt.generating.replies.sewing import drafts
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Origin, Sentence
from wordquilt.generating.slurs import Slurs
from wordquilt.generating.steering import BatchOptions, Steering
from wordquilt.generating.topics import topics
from wordquilt.jobs import finish
from wordquilt.options import as_list
from wordquilt.reading.tokens import Kind
from wordquilt.spelling import Speller

_LEAST = 12_000  # characters. A smaller corpus is as quickly indexed whole
_MOST = 100  # sentences. For a longer batch that is worth it too
_ROUNDS = 5  # of looking for hosts, where any will do


def replies(corpus: Corpus, kind: Kind | None, steering: Steering, random: Random) -> Iterator[Sentence]:
    """Different sentences, as long as they are easily found. None if the request needs the whole index."""
    stack = corpus.layers  # read once: another thread may index the whole, which then takes their place
    oldest = stack[0]
    phrases = [*as_list(steering.start), *as_list(steering.contains)]
    is_long = isinstance(steering, BatchOptions) and (steering.count > _MOST or steering.paragraph)
    needs_all = steering.weights or steering.mix or steering.end or steering.keep or is_long
    is_of_words = oldest.kind in ("words", "exact") and kind in (None, oldest.kind)
    if needs_all or len(phrases) + bool(steering.about) > 1 or oldest.size < _LEAST or not is_of_words:
        return
    layers = [finish(layer.indexing(oldest.kind)) for layer in stack]
    base = layers[0].derived("corpus", lambda: Corpus(oldest.contents, layers[0]))
    request = Request(base, layers[0], steering.changed(start=None, contains=None), auto=True)
    if not can_sew(request):
        return
    subjects = phrases or [*topics(request, steering.about or "", among=layers), *[""] * _ROUNDS]
    for subject in subjects:
        words = layers[0].vocabulary.typed(subject, [layer.vocabulary for layer in layers])
        while reply := _first(request, corpus, layers, words, bool(steering.start), random):
            request.written.add(reply.text)
            yield reply


def _first(
    request: Request, corpus: Corpus, layers: Sequence[Index], words: list[str], opening: bool, random: Random
) -> Sentence | None:
    found = hosts(layers, words, opening, random)
    for tokens in drafts(request, layers, found, opening, random) if found else ():
        own = Speller(vocabulary_of(tokens, request.index))  # no one layer need have all its words
        code = own.vocabulary.code(tokens)
        text = own.text(code)
        tests = _constraints(request, layers, own.vocabulary)
        if all(test.allows(text if test.of_text else code) for test in tests):
            return Sentence(partial(_origin, corpus, layers, own, tokens, request.slurs), code, text)
    return None


def _constraints(request: Request, layers: Sequence[Index], vocabulary: Vocabulary) -> Iterator[Constraint]:
    """The usual ones, but with every layer as the source that may not be copied."""
    unjudged = copy(request)
    unjudged.runs, unjudged.original = [], False
    yield from of_usual_length(request, whole(request.index), 2)
    yield from constraints(unjudged, vocabulary, ())
    yield Constraint("original", lambda code: not _copies(request, layers, vocabulary.decode(code)))


def _copies(request: Request, layers: Sequence[Index], tokens: list[str]) -> bool:
    for layer in reversed(layers) if request.runs else ():
        if Runs(layer, request.runs).are_in(layer.vocabulary.code(tokens), wording(layer).words_of(tokens)):
            return True
    # From five words up, the usual limit on runs has caught any whole sentence.
    is_caught = len(request.runs) > 1 and sum(any(map(str.isalnum, token)) for token in tokens) > 4
    return request.original and not is_caught and any(one.has_sentence(" ".join(tokens)) for one in layers)


def _origin(
    corpus: Corpus, layers: Sequence[Index], own: Speller, tokens: list[str], slurs: Slurs | None
) -> Origin:
    sources = Sources(corpus, layers, tokens)
    return Origin(sources, sources.index(), own, 2, sources.index(), slurs, sewn=True)
