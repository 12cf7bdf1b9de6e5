"""Turns steering into an endless run of draws: which chain, grown from which seed, into which shape."""

from collections.abc import Iterator
from itertools import repeat

from wordquilt.corpus import Corpus, Index
from wordquilt.generating.anchors import Anchor, Phrase, bounded, known_phrase, prompted
from wordquilt.generating.chain import Chain, Random, Runs
from wordquilt.generating.shapes import Cut, Whole
from wordquilt.generating.skewed import SkewedChain, blend
from wordquilt.generating.steering import MOST_WORDS, Steering, phrases
from wordquilt.generating.walk import plain_chain
from wordquilt.reading.tokens import END

RUNNING_WORDS = 100  # the length of running text, unless max_words says otherwise


class Drawing:
    """`lead` holds the words of a prompt that come before anything that the chain can write.

    With `text`, every draw opens as a sentence of that text of the blend does.
    """

    def __init__(
        self, corpus: Corpus, index: Index, n: int, steering: Steering, full: bool, text: int | None
    ) -> None:
        self._text = text
        self._steering = steering
        self._blend = blend(corpus, index, steering.weights) if steering.weights else None
        if self._blend or steering.temperature != 1 or steering.stride != 1:
            chain: Chain = SkewedChain(index, n, steering.temperature, steering.stride, self._blend)
        else:
            chain = plain_chain(index, n)
        self.lead, start = _start(chain, steering)
        end = _end(chain, steering)
        inner = [known_phrase(index.vocabulary, "contains", typed) for typed in phrases(steering.contains)]
        self.anchors = [*start, *(Anchor(chain, phrase) for phrase in inner), *end]
        self.cuts = index.stream or steering.temperature == 0

        usual = max(RUNNING_WORDS, steering.min_words or 0) if index.stream else MOST_WORDS
        limit = (steering.max_words or usual) - len(self.lead)
        self.shape: Whole
        if self.cuts:
            self.shape = Cut(chain, limit, bool(start or not self.anchors), bool(end), full and index.stream)
        else:
            self.shape = Whole(chain, limit, any(one.phrase.pattern[0] != END for one in start), False)

    def required(self) -> list[Phrase]:
        """The phrases that a draw may lack, and so must be tested for."""
        phrases = [anchor.phrase for anchor in self.anchors[bool(self.anchors and self.shape.fixed_start) :]]
        open_end = bool(phrases) and phrases[-1].demand == "end" and phrases[-1].pattern[-1] != END
        return (
            [*phrases[:-1], phrases[-1]._replace(pattern=[*phrases[-1].pattern, END])]
            if open_end
            else phrases
        )

    def seed(self, random: Random) -> str:
        """What a draw with no anchor grows from."""
        chain = self.shape.chain
        if self._blend and self._text is not None:
            return self._blend.opening(self._text, chain.n if self._steering.temperature == 1 else 2, random)
        return "" if chain.index.stream else END

    def draws(self, random: Random, runs: Runs) -> Iterator[str]:
        """Codes, of which some may be incomplete. None that copies more than `runs` allows is wanted."""
        shape = self.shape
        if self.anchors:
            return self._around_an_anchor(random)
        if self.cuts or self._text is not None:
            return map(shape.grown, map(self.seed, repeat(random)), repeat(random))
        return shape.chain.sentences(random, shape.limit + 1, runs)

    def _around_an_anchor(self, random: Random) -> Iterator[str]:
        shape = self.shape
        if shape.fixed_start or shape.fixed_end:
            anchor = self.anchors[0 if shape.fixed_start else -1]
        else:
            anchor = min(self.anchors, key=lambda anchor: anchor.frequency)
        finder = anchor.phrase.finder() if anchor.phrase.demand == "contains" and not self.cuts else None
        while True:
            code = shape.grown(anchor.draw(random, commonest=self._steering.temperature == 0), random)
            # A sentence that has the phrase k times is drawn k times as often, so spoil all but one in k.
            times = len(finder.findall(code)) if finder else 1
            yield code if times < 2 or random() * times < 1 else code.strip(END)


def _start(chain: Chain, steering: Steering) -> tuple[list[str], list[Anchor]]:
    vocabulary = chain.index.vocabulary
    if steering.keep:
        words = vocabulary.retyped(steering.keep)
        lead, anchor = prompted(chain, "keep", words, list(map(vocabulary.exactly, words)))
    elif phrases(steering.start):
        words = vocabulary.typed(steering.start or "") or [steering.start or ""]
        lead, anchor = prompted(chain, "start", words, list(map(vocabulary.matching, words)))
    else:
        return [], []
    return lead, [anchor]


def _end(chain: Chain, steering: Steering) -> list[Anchor]:
    ends = [known_phrase(chain.index.vocabulary, "end", typed) for typed in phrases(steering.end)]
    return [Anchor(chain, end) if chain.index.stream else bounded(chain, end) for end in ends]
