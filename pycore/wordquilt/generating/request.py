"""What was asked for, worked out against one corpus. Every source and constraint reads it from here."""

from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.generating.blending import blend
from wordquilt.generating.phrases import known_phrase, prompt
from wordquilt.generating.steering import MOST_WORDS, Steering, listed

RUNNING_WORDS = 100  # the length of running text, unless max_words says otherwise

# An original sentence of five words or more copies at most 70% of them in a row, and never over 15.
_ORIGINAL_RUNS = [words if words < 5 else min(15, round(0.7 * words)) for words in range(23)]


class Request:
    """`start`, `contains` and `end` are phrases, and `limit` is the most tokens.

    A `clipped` text stops at that limit wherever it is: running text does, and a loop at temperature 0.
    `runs` has the longest run that may be copied, by a sentence's length; the last holds from there on.
    """

    def __init__(self, corpus: Corpus, index: Index, steering: Steering, auto: bool = False) -> None:
        if steering.match_tags and index.vocabulary.kind != "words":
            raise WordquiltError("match_tags needs tokens of the kind 'words': leave one of the two out.")
        self.corpus = corpus
        self.index = index
        self.steering = steering
        self.auto = auto
        self.blend = blend(corpus, index, steering.weights) if steering.weights else None
        vocabulary = index.vocabulary
        self.start = prompt(vocabulary, steering.start, steering.keep)
        self.end = next((known_phrase(vocabulary, "end", one) for one in listed(steering.end)), None)
        self.contains = [known_phrase(vocabulary, "contains", one) for one in listed(steering.contains)]

        usual = max(RUNNING_WORDS, steering.min_words or 0) if index.stream else MOST_WORDS
        self.limit = steering.max_words or usual
        self.clipped = index.stream or steering.temperature == 0
        self.original = not (steering.allow_copies or self.clipped)
        self.runs = _ORIGINAL_RUNS if self.original and vocabulary.kind != "letters" else []
        if steering.max_run:
            self.runs = [steering.max_run]
        self.written: set[str] = set()  # the texts that may not come again

    def shares(self) -> list[float]:
        """For each text, the share of sentences that are to open in it. Empty if that is left to chance."""
        is_anchored = self.start or self.contains or self.end
        return list(self.blend.shares) if self.blend and not (self.clipped or is_anchored) else []
