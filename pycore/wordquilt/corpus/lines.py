"""Looks sentences up in all the layers of a corpus. Each layer numbers its tokens in its own way."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.corpus import Corpus
from wordquilt.corpus.index import Index
from wordquilt.corpus.places import Place, Places
from wordquilt.corpus.sorting import sorted_suffixes
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.jobs import finish
from wordquilt.reading.tokens import END


class Line(NamedTuple):
    """The sentence at the positions `start:end` of one layer's index."""

    layer: Index
    start: int
    end: int

    @property
    def tokens(self) -> list[str]:
        return self.layer.vocabulary.decode(self.layer.code[self.start : self.end])


def line_at(layer: Index, position: int) -> Line:
    """The sentence at a position, or the one that an END there opens."""
    return Line(layer, layer.code.rindex(END, 0, position + 1) + 1, layer.code.index(END, position + 1))


def vocabulary_of(tokens: Sequence[str], like: Index) -> Vocabulary:
    return Vocabulary(list(dict.fromkeys([END, *tokens])), like.vocabulary.kind)


class Sources(Corpus):
    """Just enough of a corpus to trace some tokens: for each, a sentence with the longest run from there on.

    So they have the same patches here as in the whole. Their ids are those of `vocabulary_of(tokens)`.
    """

    def __init__(self, whole: Corpus, layers: Sequence[Index], tokens: Sequence[str]) -> None:
        lines = dict.fromkeys(_longest(layers, tokens[start:]) for start in range(len(tokens)))
        in_order = sorted(lines, key=lambda line: (layers.index(line.layer), line.start))
        index = _IndexOfLines(layers, in_order, tokens)
        super().__init__(Contents([], [Text("sources", 0)], index.vocabulary.kind, whole.split), index)
        self._whole = whole

    def text_of(self, document: int) -> int:
        return self._whole.text_of(document)


def _longest(layers: Sequence[Index], tokens: Sequence[str]) -> Line:
    codes = [(layer, layer.vocabulary.code(tokens)) for layer in layers]
    layer, run = max(
        ((one, code[: one.longest(code)]) for one, code in codes), key=lambda found: len(found[1])
    )
    return line_at(layer, min(layer.positions(run)))


class _IndexOfLines(Index):
    def __init__(self, layers: Sequence[Index], lines: Sequence[Line], first: Sequence[str]) -> None:
        tokens = [END, *(token for line in lines for token in (*line.tokens, END))]
        vocabulary = vocabulary_of([*first, *tokens], layers[0])
        code = vocabulary.code(tokens)
        suffixes, shared = finish(sorted_suffixes(code, len(vocabulary.tokens)))
        super().__init__(vocabulary, code, suffixes, shared, _PlacesOfLines(lines, layers[0]))
        self._layers = layers

    def has_sentence(self, text: str) -> bool:
        return any(layer.has_sentence(text) for layer in self._layers)


class _PlacesOfLines(Places):
    """Asks the layer that each line came from."""

    def __init__(self, lines: Sequence[Line], oldest: Index) -> None:
        self.documents, self.stream = [], False
        self._lines = lines
        self._oldest = oldest
        self._starts = list(accumulate((line.end - line.start + 1 for line in lines), initial=1))

    def place(self, code: str, position: int, length: int = 1) -> Place:
        number = bisect_right(self._starts, position) - 1
        layer, start, _ = self._lines[number]
        place = layer.places.place(layer.code, start + position - self._starts[number], length)
        if layer is self._oldest:
            return place
        return place._replace(number=len(self._oldest.places.documents))  # what is added is of the last text
