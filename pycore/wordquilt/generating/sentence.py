"""A sentence, and where it came from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordquilt.corpus import Corpus, Index
from wordquilt.corpus.excerpt import Lookup
from wordquilt.corpus.patches import break_positions, patch_spans
from wordquilt.corpus.places import Passage, Place
from wordquilt.errors import WordquiltError
from wordquilt.generating.language import has_english
from wordquilt.generating.seams.reasons import Seam, seams
from wordquilt.generating.slurs import Slurs
from wordquilt.reading.tokens import count_words
from wordquilt.spelling import Speller


@dataclass(frozen=True)
class Patch:
    """The tokens `start:end` of a sentence, and the first place where they stand together in the source.

    `place` is the line in words, and `source` the number of the text among those of the corpus.
    """

    start: int
    end: int
    document: str
    line: int
    title: str
    place: str
    source: int
    _found: Place = field(repr=False, compare=False)
    _slurs: Slurs | None = field(repr=False, compare=False)

    @property
    def passage(self) -> Passage:
        """The patch as the source has it, with the text before and after."""
        before, match, after = self._found.passage()
        mask = self._slurs.masked if self._slurs else str
        return Passage(mask(before), match, mask(after))


class Origin(NamedTuple):
    """What the sentences of one source have in common.

    Patches are credited to the texts that are `used`, and `slurs` are masked in the passages around them.
    """

    corpus: Corpus
    lookup: Index
    speller: Speller
    n: int
    used: Lookup
    slurs: Slurs | None
    sewn: bool = False


class Tagged(str):
    """A code that was drawn together with its tags."""

    tags: list[str]


class Sentence:
    """`text` is ready to show. Everything else is worked out on first use, and so may `origin` be."""

    def __init__(self, origin: Origin | Callable[[], Origin], code: str, text: str) -> None:
        self._origin = origin
        self.code = code
        self.text = text

    @property
    def origin(self) -> Origin:
        if not isinstance(origin := self._origin, Origin):
            origin = self._origin = origin()
        return origin

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and (self.text, self.tokens) == (other.text, other.tokens)

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def n(self) -> int:
        """The order that it was made at."""
        return self.origin.n

    @cached_property
    def tokens(self) -> list[str]:
        return self.origin.speller.vocabulary.decode(self.code)

    @cached_property
    def pieces(self) -> list[str]:
        """How each token is shown in `text`, with mended quotes and the space after it."""
        return self.origin.speller.pieces(self.code)

    @cached_property
    def patches(self) -> list[Patch]:
        corpus, index = self.origin.corpus, self.origin.lookup
        patches = []
        for start, end, position in self._runs:
            found = index.places.place(index.code, position, end - start)
            name, title, source = found.document.name, found.document.title, corpus.text_of(found.number)
            patches.append(
                Patch(
                    start, end, name, found.line, title or name, found.label, source, found, self.origin.slurs
                )
            )
        return patches

    @property
    def sewn(self) -> bool:
        """Whether `auto` chose its seams. If not, the chain wrote it, a token at a time."""
        return self.origin.sewn

    @cached_property
    def seams(self) -> list[Seam]:
        """Where each patch meets the next, and why that holds if grammar can tell."""
        corpus, index = self.origin.corpus, self.origin.lookup
        by_grammar = not index.stream and index.vocabulary.kind != "letters" and has_english(corpus, index)
        return seams(corpus, index, self.code, [run[:2] for run in self._runs], by_grammar)

    @property
    def words(self) -> int:
        """Its length as `max_words` counts it."""
        return count_words(self.tokens) if self.origin.lookup.vocabulary.kind == "words" else len(self.code)

    @cached_property
    def breaks(self) -> int:
        """How many continuity breaks it has."""
        return sum(1 for _ in break_positions(self.origin.lookup, self.code, self.n))

    @property
    def copy(self) -> bool:
        """Whether it is a whole sentence of the source, apart from case and punctuation."""
        return self.origin.lookup.has_sentence(self.text)

    @cached_property
    def tags(self) -> list[str]:
        """In a tagged corpus, the tag that each word has in its patch; empty for a word in no patch."""
        if isinstance(self.code, Tagged):
            return self.code.tags
        if self.origin.lookup.vocabulary.kind != "words":
            raise WordquiltError(
                "Only tokens of the kind 'words' have tags: leave tokens out.", demand="tokens"
            )
        tags = self.origin.corpus.tags
        return [tags[position] if position else "" for position in self._positions()]

    def places(self) -> list[Place]:
        """Where each word of a patch stands in the source."""
        index = self.origin.lookup
        return [index.places.place(index.code, position) for position in self._positions() if position]

    def _positions(self) -> list[int]:
        positions = [0] * len(self.code)
        for start, end, position in reversed(self._runs):
            positions[start:end] = range(position, position + end - start)
        return positions

    @cached_property
    def _runs(self) -> list[tuple[int, int, int]]:
        """Each patch's start and end, and its first position in the source."""
        index, code = self.origin.used, self.code
        spans = patch_spans(index, code, self.n)
        return [(start, end, min(index.positions(code[start:end]))) for start, end in spans]

    @property
    def extras(self) -> tuple[str, ...]:
        """The names of what a reply gives beside its text, tokens and patches."""
        is_tagged = self.origin.corpus.tagged and self.origin.lookup.vocabulary.kind == "words"
        return ("words", "sewn", *["seams"] * self.sewn, *["tags"] * is_tagged)
