"""Chooses what a reply is to have, and judges each draft against every layer."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property

from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.lines import Sources, vocabulary_of
from wordquilt.corpus.wording import wording
from wordquilt.generating.blending import whole
from wordquilt.generating.chance import Random
from wordquilt.generating.constraints import constraints
from wordquilt.generating.habits import of_usual_length
from wordquilt.generating.ladder import can_sew
from wordquilt.generating.replies.gathering import hosts
from wordquilt.generating.replies.sewing import drafts
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Origin, Sentence
from wordquilt.generating.steering import BatchOptions, Steering
from wordquilt.generating.topics import topics
from wordquilt.jobs import finish
from wordquilt.options import as_list, declared_in
from wordquilt.reading.tokens import Kind
from wordquilt.spelling import Speller, speller

_LEAST = 12_000  # characters. A smaller corpus is as quickly indexed whole
_MOST = 100  # sentences. For a longer batch that is worth it too
_ROUNDS = 5  # of looking for hosts, where any will do


def replies(corpus: Corpus, kind: Kind | None, steering: Steering, random: Random) -> Iterator[Sentence]:
    """Different sentences, as long as they are easily found. None if the request needs the whole index."""
    oldest = corpus.layers[0]
    phrases = [*as_list(steering.start), *as_list(steering.contains)]
    is_long = isinstance(steering, BatchOptions) and (steering.count > _MOST or steering.paragraph)
    needs_all = steering.weights or steering.mix or steering.end or steering.keep or is_long
    is_of_words = oldest.kind in ("words", "exact") and kind in (None, oldest.kind)
    if needs_all or len(phrases) + bool(steering.about) > 1 or oldest.size < _LEAST or not is_of_words:
        return
    layers = [finish(layer.indexing(oldest.kind)) for layer in corpus.layers]
    asked = {one.name: getattr(steering, one.name) for one in declared_in(Steering)}
    base = layers[0].derived("corpus", lambda: Corpus(oldest.contents, layers[0]))
    request = Request(base, layers[0], Steering(**asked | {"start": None, "contains": None}), auto=True)
    if not can_sew(request):
        return
    subjects = phrases or [*topics(request, steering.about or "", among=layers), *[""] * _ROUNDS]
    for subject in subjects:
        words = layers[0].vocabulary.typed(subject)
        while reply := _first(request, corpus, layers, words, bool(steering.start), random):
            request.written.add(reply.text)
            yield reply


def _first(
    request: Request, corpus: Corpus, layers: Sequence[Index], words: list[str], opening: bool, random: Random
) -> Sentence | None:
    found = hosts(layers, words, opening, random)
    unjudged = copy(request)
    unjudged.runs, unjudged.original = [], False  # that is for all the layers to say
    for tokens in drafts(request, layers, found, opening, random) if found else ():
        own = Speller(vocabulary_of(tokens, request.index))
        code = own.vocabulary.code(tokens)
        text = own.text(code)
        tests = [
            *of_usual_length(request, whole(request.index), 2),
            *constraints(unjudged, own.vocabulary, ()),
        ]
        if all(test.allows(text if test.of_text else code) for test in tests) and not any(
            _copies(layer, tokens, request) for layer in reversed(layers)
        ):
            return _Reply(corpus, layers, request, text, tokens, own.pieces(code))
    return None


def _copies(layer: Index, tokens: list[str], request: Request) -> bool:
    if request.runs and wording(layer).has_run_of(tokens, request.runs):
        return True
    # From five words up, the usual limit on runs has caught any whole sentence.
    is_caught = len(request.runs) > 1 and sum(any(map(str.isalnum, token)) for token in tokens) > 4
    return request.original and not is_caught and layer.has_sentence(" ".join(tokens))


class _Reply(Sentence):
    """A sentence that no one index has all the words of. It is traced when its patches are asked for."""

    def __init__(
        self,
        corpus: Corpus,
        layers: Sequence[Index],
        request: Request,
        text: str,
        tokens: list[str],
        pieces: list[str],
    ) -> None:
        self.text, self.tokens, self.pieces = text, tokens, pieces
        self._corpus, self._layers, self._slurs = corpus, layers, request.slurs

    @cached_property
    def origin(self) -> Origin:  # type: ignore[override]
        sources = Sources(self._corpus, self._layers, self.tokens)
        index = sources.index()
        return Origin(sources, index, speller(index), 2, index, self._slurs, sewn=True)

    @cached_property
    def code(self) -> str:  # type: ignore[override]
        return self.origin.lookup.vocabulary.code(self.tokens)

    @property
    def copy(self) -> bool:
        return any(layer.has_sentence(self.text) for layer in self._layers)
