"""What was asked for, worked out against one corpus. Every source and constraint reads it from here."""

from collections.abc import Sequence
from copy import copy
from itertools import compress

from wordquilt.corpus import Corpus, Index
from wordquilt.errors import Named, WordquiltError
from wordquilt.generating.blending import Extent, blend
from wordquilt.generating.language import has_english
from wordquilt.generating.phrases import Phrase, known_phrase, prompt
from wordquilt.generating.slurs import Slurs
from wordquilt.generating.steering import MOST_WORDS, BatchOptions, Steering
from wordquilt.options import as_list
from wordquilt.reading.tokens import END

RUNNING_WORDS = 100  # the length of running text, unless max_words says otherwise

# An original sentence of five words or more copies at most 70% of them in a row, and never over 15.
ORIGINAL_RUNS = [words if words < 5 else min(15, round(0.7 * words)) for words in range(23)]


class Request:
    """`start`, `contains` and `end` are phrases, and `limit` is the most tokens.

    A `clipped` text stops at that limit wherever it is: running text does, and a loop at temperature 0.
    `runs` has the longest run that may be copied, by a sentence's length; the last holds from there on.
    """

    def __init__(self, corpus: Corpus, index: Index, steering: Steering, auto: bool = False) -> None:
        if steering.match_tags and index.vocabulary.kind != "words":
            raise WordquiltError(
                Named("match_tags"), " needs ", Named("tokens", "words"), ": leave one of the two out."
            )
        self.corpus = corpus
        self.index = index
        self.steering = steering
        self.auto = auto
        self.count = steering.count if isinstance(steering, BatchOptions) else 1
        weights = _weights(corpus, steering)
        self.blend = blend(corpus, index, weights) if weights else None
        if steering.mix and self.blend and not self.blend.shares_a_word:
            raise _unmixable("two texts that have a word in common: choose others")
        vocabulary = index.vocabulary
        self.start = prompt(vocabulary, steering.start, steering.keep)
        self.end = next((known_phrase(vocabulary, "end", one) for one in as_list(steering.end)), None)
        self.contains = [known_phrase(vocabulary, "contains", one) for one in as_list(steering.contains)]

        usual = max(RUNNING_WORDS, steering.min_words or 0) if index.stream else MOST_WORDS
        self.limit = steering.max_words or usual
        self.clipped = index.stream or steering.temperature == 0
        self.original = not (steering.allow_copies or self.clipped)
        self.runs = ORIGINAL_RUNS if self.original and vocabulary.kind != "letters" else []
        if steering.max_run:
            self.runs = [steering.max_run]
        self.used = self.blend.used if self.blend else index  # the texts that a sentence may come from
        self.unlike = frozenset(map(str.strip, as_list(steering.unlike)))
        self.written = set(self.unlike)  # the sentences that may not come, or not again
        self.openings: dict[str, int] = {}  # how often each two tokens have opened a sentence
        named = (word for phrase in (self.start, self.end, *self.contains) if phrase for word in phrase.words)
        self.slurs = None if steering.allow_slurs else Slurs(named, has_english(corpus, index))
        self.topic: str | None = None  # the word of `about` that is among `contains`
        self.earlier: Sequence[str] = ()  # the codes of its paragraph so far
        self._places: dict[tuple[str, ...], list[int]] = {}

    def on(self, topic: str | None) -> "Request":
        """The same request, with one more word to contain. What either writes, both remember."""
        if not topic:
            return self
        narrower = copy(self)
        narrower.topic = topic
        narrower.contains = [*self.contains, known_phrase(self.index.vocabulary, "contains", topic)]
        return narrower

    def note(self, code: str, text: str) -> None:
        """Remember a sentence that has been written."""
        self.written.add(text)
        self.openings[code[:2]] = self.openings.get(code[:2], 0) + 1

    def name_of(self, text: int) -> str:
        """That of one text of the blend. Weights may also be given to the documents of a single text."""
        if len(self.corpus.texts) > 1:
            return self.corpus.texts[text].name
        return self.corpus.documents[text].title or self.corpus.documents[text].name

    def partners(self, text: Extent) -> list[Extent]:
        """The texts that one is to be mixed with, if any."""
        if not (self.steering.mix and self.blend):
            return []
        return [other for other in compress(self.blend.texts, self.blend.shares) if other is not text]

    def places(self, pattern: Sequence[str]) -> list[int]:
        """Where a pattern stands, found from the places of its rarest word."""
        if (key := tuple(pattern)) not in self._places:
            counts = [sum(map(self.index.count, tokens)) for tokens in pattern]
            rarest = counts.index(min(counts))
            starts = [place - rarest for token in pattern[rarest] for place in self.used.positions(token)]
            if starts:
                matches = Phrase("", (), pattern).finder().match
                starts = [start for start in starts if start >= 0 and matches(self.index.code, start)]
            self._places[key] = starts
        return self._places[key]

    def closing(self) -> Phrase:
        """The phrase `end`, with what ends a sentence after it: END, or a mark that stands alone."""
        assert self.end
        pattern, marks = self.end.pattern, self.index.vocabulary.by_key.get("")
        between = [marks] if marks and not self.places([*pattern, END]) else []
        return self.end._replace(pattern=[*pattern, *between, END])


def _weights(corpus: Corpus, steering: Steering) -> Sequence[float] | None:
    """Texts that are mixed have equal shares, unless others were asked for."""
    if not steering.mix:
        return steering.weights
    weights = steering.weights or [1] * len(corpus.texts)
    if sum(map(bool, weights)) < 2:
        raise _unmixable(f"two texts: give {'two of them a share' if len(weights) > 1 else 'another'}")
    return weights


def _unmixable(needed: str) -> WordquiltError:
    return WordquiltError(
        Named("mix"), f" needs {needed}, or leave it out.", demand="mix", relax={"mix": None}
    )
