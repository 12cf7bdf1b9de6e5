"""Writes sentences of one order that meet the steering: by drawing until one does, or else by searching.

Throwing away the draws that fail leaves exactly the chain's own distribution, given the demands.
"""

from collections.abc import Iterator
from itertools import islice

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.chain import Random
from wordquilt.generating.demands import NARROWING, Demands, Test
from wordquilt.generating.drawing import Drawing
from wordquilt.generating.fragments import closes_properly, habits, opens_properly, stutters
from wordquilt.generating.rendering import renderer
from wordquilt.generating.search import Search
from wordquilt.generating.sentence import Origin, Sentence
from wordquilt.generating.steering import MOST_WORDS, Steering
from wordquilt.reading.tokens import END

_PATIENCE = 30  # once a sentence is known to exist, only this much bad luck in a row ends a batch


class Writer:
    """A `full` writer lets no running text stop short. `avoid_fragments` and `avoid_repeats` add demands."""

    def __init__(
        self,
        corpus: Corpus,
        index: Index,
        n: int,
        steering: Steering,
        full: bool = True,
        text: int | None = None,
    ) -> None:
        self.n = n
        self._index = index
        self._steering = steering
        walked = corpus.pairs() if steering.match_tags else index
        self._drawing = drawing = Drawing(corpus, walked, n, steering, full, text)
        self._as_words = (
            index.derived("pairs", lambda: _as_words(walked, index)) if steering.match_tags else ""
        )
        self._lead, vocabulary = (
            index.vocabulary.encode(drawing.lead) if drawing.lead else ("", index.vocabulary)
        )
        self._origin = Origin(corpus, index, renderer(index, vocabulary), n)
        required = drawing.required()
        if self._as_words:
            required = [
                one._replace(pattern=[self._words(tokens) for tokens in one.pattern]) for one in required
            ]
        self._demands = Demands(index, vocabulary, steering, required)
        self._impossible = next((anchor.phrase.demand for anchor in drawing.anchors if not anchor), None)
        self._step_cost = index.derived("step cost", lambda: _step_cost(index))
        self._failed: set[Test] = set()

    def avoid_fragments(self) -> None:
        steering, drawing = self._steering, self._drawing
        if drawing.cuts:
            return
        least, tests = habits(self._index)
        asked = (
            len(drawing.lead) + len(drawing.anchors[0].phrase.pattern)
            if steering.start or steering.keep
            else 0
        )
        least = min(max(least, asked), len(drawing.lead) + drawing.shape.limit)
        self._demands.of_code.insert(0, ("fragment", lambda code: len(code) >= least))
        if self._index.vocabulary.kind != "letters":
            self._demands.of_code.append(("fragment", lambda code: not stutters(code[asked:], self.n)))
        spared = (
            opens_properly if steering.start or steering.keep else None,
            steering.end and closes_properly,
        )
        self._demands.of_text += [("fragment", test) for test in tests if test not in spared]

    def avoid_repeats(self, seen: set[str]) -> None:
        self._demands.of_text.append(("repeat", lambda text: text not in seen))

    def drawn(self, random: Random, steps: int) -> Iterator[Sentence]:
        """The chain's own sentences that meet the demands, until `steps` tokens in a row bring none."""
        if self._impossible:
            return
        drawing, accepted = self._drawing, self._accepted
        growing_back = drawing.shape.growing_back
        left = steps = steps // self._step_cost
        for code in drawing.draws(random, self._demands.runs):
            if growing_back(code) is None and (sentence := accepted(code)):
                yield sentence
                left = steps
            elif (left := left - len(code) - 1) <= 0:
                return

    def found(self, random: Random, steps: int) -> Iterator[Sentence]:
        """Sentences that meet the demands however unlikely they are, until `steps` of search bring none."""
        drawing = self._drawing
        least = drawing.shape.limit if self._index.stream else self._steering.min_words or 0
        while not self._impossible:
            search = Search(drawing.shape, self._hopeless, random, steps // self._step_cost)
            codes = search.candidates(drawing.seed, drawing.anchors, patience=100 + 4 * least)
            sentence = next(filter(None, map(self._accepted, codes)), None)
            if not sentence:
                return
            yield sentence

    def endless(self, random: Random, drawing: int, searching: int) -> Iterator[Sentence]:
        """Independent sentences for as long as they are wanted, or none if the first cannot be found."""
        misses = _PATIENCE - 1
        can_draw = False
        while misses < _PATIENCE:
            misses += 1
            for sentence in self.drawn(random, drawing):
                misses, can_draw = 0, True
                yield sentence
            # Where drawing has worked, go back to it: only its sentences have the exact odds.
            for sentence in islice(self.found(random, searching), 1 if can_draw else None):
                misses = 0
                yield sentence

    def succeeds(self, random: Random, times: int, draws: int) -> bool:
        """Whether that many of so many draws meet the demands."""
        shape = self._drawing.shape
        complete = (
            code
            for code in islice(self._drawing.draws(random, self._demands.runs), draws)
            if shape.growing_back(code) is None
        )
        return len(list(islice(filter(self._accepted, complete), times))) == times

    def blamed(self) -> str:
        """The demand that stopped the draw which came nearest to meeting them all."""
        if self._impossible:
            return self._impossible
        failed = [test[0] for test in self._demands.of_code + self._demands.of_text if test in self._failed]
        too_long = self._index.words > MOST_WORDS * self._index.sentences or not self._demands.runs
        chosen = [name for name in NARROWING if getattr(self._steering, name)]
        return (failed[-1:] or chosen or ["length" if too_long else "original"])[0]

    def _accepted(self, code: str) -> Sentence | None:
        code = drawn = code.strip(END)
        if not 0 < len(code) <= self._drawing.shape.limit:
            return None
        code = self._lead + (self._words(code) if self._as_words else code)
        if self._drawing.cuts and self._steering.max_chars:
            code = self._shortened(code, self._steering.max_chars)
        for name, test in self._demands.of_code:
            if not test(code):
                self._failed.add((name, test))
                return None
        text = self._origin.renderer.text(code)
        for name, test in self._demands.of_text:
            if not test(text):
                self._failed.add((name, test))
                return None
        sentence = Sentence(self._origin, code, text)
        if self._as_words and len(code) == len(drawn):
            corpus = self._origin.corpus
            pairs = corpus.pairs()
            sentence.tags = [corpus.tags[pairs.suffixes[pairs.span(token)[0]]] for token in drawn]
        return sentence

    def _hopeless(self, code: str, backward: bool) -> bool:
        return self._demands.hopeless(self._words(code) if self._as_words else code, backward)

    def _words(self, code: str) -> str:
        return code.translate(self._as_words)

    def _shortened(self, code: str, most: int) -> str:
        while len(code) > 1 and (excess := len(self._origin.renderer.text(code)) - most) > 0:
            cut = min(1 + excess // 20, len(code) - 1)
            code = code[cut:] if self._drawing.shape.fixed_end else code[:-cut]
        return code


def _step_cost(index: Index) -> int:
    """1, unless tokens are huge, as in a text without spaces: then a step is that much more work."""
    return 1 + sum(document.size for document in index.places.documents) // (30 * index.words)


def _as_words(pairs: Index, words: Index) -> str:
    """A table for `str.translate` from each word with its tag to the word alone."""
    return words.vocabulary.encode(pairs.vocabulary.tokens)[0]
