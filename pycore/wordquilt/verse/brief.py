"""What was asked of a poem, worked out against one corpus."""

from bisect import bisect_right
from itertools import accumulate

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.blending import texts_in
from wordquilt.generating.chance import Random, weighted
from wordquilt.generating.constraints import Constraint, constraints
from wordquilt.generating.language import in_english
from wordquilt.generating.phrases import known_phrase
from wordquilt.generating.request import ORIGINAL_RUNS, Request
from wordquilt.generating.topics import topics
from wordquilt.reading.tokens import bare
from wordquilt.verse.options import PoemOptions
from wordquilt.verse.pieces import shears
from wordquilt.verse.words import Token

ECHO = 3  # words: two lines that open or end with the same so many are heard as alike


class Brief:
    """`wanted` has the phrases of `contains`, then the topics of `about`. A set of them is a number, with a
    bit for each, and `needed` is the set of those that a poem must have.

    `shares` has each text's share of the lines, and `english` the same with 0 for other languages.
    """

    def __init__(self, corpus: Corpus, index: Index, options: PoemOptions) -> None:
        self.options = options
        self.form = options.shape()
        self.index = index
        self.shears = shears(index)
        self.words = self.shears.words
        self.request = request = Request(corpus, index, options.steering(), auto=True)
        request.original, request.runs = True, ORIGINAL_RUNS  # also in a text that was read as one stream

        about = topics(request, options.about) if options.about else []
        self.wanted = [*request.contains, *(known_phrase(index.vocabulary, "about", word) for word in about)]
        self.needed = (1 << len(request.contains)) - 1
        self._finders = [(1 << number, phrase.finder().search) for number, phrase in enumerate(self.wanted)]

        several = texts_in(index, corpus.first_documents)
        self.texts = request.blend.texts if request.blend else several
        self._starts = [text.start for text in self.texts]
        self.shares = list(
            request.blend.weights if request.blend else (one.end - one.start for one in several)
        )
        self.english = [
            share and share * in_english(index, text)
            for share, text in zip(self.shares, self.texts, strict=True)
        ]

        self._tests = list(constraints(request, index.vocabulary, ()))
        self._verdicts: dict[str, bool] = {}
        self._written: set[bytes] = set()
        self._heard: set[tuple[str, ...]] = set()
        for line in options.unlike:
            self.note(line)
        for line in options.recent:
            self._hear(line)

    def allows(self, code: str) -> bool:
        """Whether a line is new and original, and has no slur and no word to avoid."""
        if code not in self._verdicts:
            self._verdicts[code] = self._passes(code, self._tests)
        return self._verdicts[code] and bare(self._text(code)) not in self._written

    def avoids(self, code: str) -> bool:
        return not self._passes(code, [test for test in self._tests if test.name == "avoid"])

    def _passes(self, code: str, tests: list[Constraint]) -> bool:
        return all(test.allows(self._text(code) if test.of_text else code) for test in tests)

    def _text(self, code: str) -> str:
        return " ".join(self.index.vocabulary.decode(code))

    def note(self, line: str) -> None:
        """Remember a line's text, so that it does not come again with whatever punctuation."""
        self._written.add(bare(" ".join(self.index.vocabulary.typed(line))))
        self._hear(line)

    def _hear(self, line: str) -> None:
        self._heard.update(_edges([Token(word).plain for word in self.index.vocabulary.typed(line)]))

    def echoes(self, code: str) -> int:
        """How many of a line's two ends are those of a line that was written before."""
        if not self._heard:
            return 0
        return sum(map(self._heard.__contains__, _edges([self.words[token].plain for token in code])))

    def wants(self, code: str) -> int:
        """The set of the wanted phrases that a code has."""
        wants = 0
        for bit, finds in self._finders:
            if finds(code):
                wants |= bit
        return wants

    def text_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def some_text(self, random: Random) -> int:
        return weighted(list(accumulate(self.shares)), random)


def _edges(words: list[str]) -> list[tuple[str, ...]]:
    """A line's first words and its last, if they are English."""
    return [edge for edge in (tuple(words[:ECHO]), tuple(words[-ECHO:])) if any(edge)]
