"""The chain as a source: which chain a request needs, grown from which stem, into which shape.

Draws are independent, so throwing away those that fail a constraint leaves exactly the chain's own odds
among the sentences that meet them all.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from wordquilt.corpus import Index
from wordquilt.corpus.excerpt import Excerpt, Lookup
from wordquilt.generating.blending import Extent
from wordquilt.generating.chain.anchors import Anchor, bounded, prompted
from wordquilt.generating.chain.markov import OWN_ODDS, Chain, Draw, Odds
from wordquilt.generating.chain.shapes import Clipped, Whole
from wordquilt.generating.chain.walk import plain_chain
from wordquilt.generating.chance import Random
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.request import Request
from wordquilt.generating.sentence import Origin, Tagged
from wordquilt.reading.tokens import END, count_words
from wordquilt.spelling import speller


class Drawing:
    """With `text`, every draw opens as a sentence of that text of the blend does.

    A `full` drawing lets no running text stop short.
    """

    def __init__(self, request: Request, n: int, text: Extent | None, effort: int, full: bool = True) -> None:
        corpus, index, steering = request.corpus, request.index, request.steering
        self._request = request
        self._text = text
        # To match tags, the chain runs over pairs of a word and its tag, which become words at the end.
        walked = (
            Request(corpus, corpus.pairs(), steering).on(request.topic) if steering.match_tags else request
        )
        self._as_words = _as_words(walked.index, index) if steering.match_tags else ""
        odds = Odds(steering.temperature, steering.stride, walked.blend)
        chain = plain_chain(walked.index, n) if odds == OWN_ODDS else _bent_chain(walked.index, n, odds)

        # The lead is the words of a prompt that come before anything that the chain can write.
        lead, self.anchors = _anchors(chain, walked, walked.used)
        if text and self.anchors:  # the phrases as this text has them, where it does
            own_lead, own = _anchors(chain, walked, Excerpt(walked.index, [(text.start, text.end)]))
            lead = own_lead if own[0] else lead
            self.anchors = [one or other for one, other in zip(own, self.anchors, strict=True)]
        self._lead, vocabulary = index.vocabulary.encode(lead) if lead else ("", index.vocabulary)
        self.origin = Origin(corpus, index, speller(index, vocabulary), n, request.used, request.slurs)

        limit = request.limit - len(lead)
        self.least = limit if index.stream else steering.min_words or 0
        self.shape: Whole
        if request.clipped:
            fixed_start = bool(request.start or not self.anchors)
            self.shape = Clipped(chain, limit, fixed_start, bool(request.end), full and index.stream)
        else:
            self.shape = Whole(
                chain, limit, bool(request.start and self.anchors[0].phrase.pattern[0] != END), False
            )
        self.impossible = next((anchor.phrase.demand for anchor in self.anchors if not anchor), None)
        self._effort = 0 if self.impossible else effort
        self._is_plain = not (self.anchors or request.clipped) and text is None

    def candidates(self, random: Random) -> Iterator[str]:
        left = self._effort
        while left > 0:
            code, steps = self.draw(random)
            if code:
                yield code
            left -= steps

    def draw(self, random: Random) -> Draw:
        if not self._is_plain:
            return self._grown(random)
        code, steps = self.shape.chain.sentence(random, self.shape.limit, self._request.runs)
        return self.finished(code) if code and self._as_words else code, steps

    def required(self) -> Iterator[Phrase]:
        """The phrases that a draw may lack, and so must be tested for."""
        for anchor in self.anchors[self.shape.fixed_start :]:
            demand, words, pattern = anchor.phrase
            closing = [END] if demand == "end" and pattern[-1] != END else []
            yield Phrase(demand, words, [*map(self.words, pattern), *closing])

    def opening_in_its_text(self) -> Iterator[Constraint]:
        """A draw that grows from an anchor may open anywhere, so it must be tested for that too."""
        if self._text and self.anchors and not self.shape.fixed_start:
            text, width = (
                Excerpt(self._request.index, [(self._text.start, self._text.end)]),
                max(self.origin.n, 2),
            )
            yield Constraint("weights", lambda code: text.stands((END + code)[:width]))

    def stem(self, random: Random) -> str:
        """What a draw with no anchor grows from."""
        chain = self.shape.chain
        if chain.odds.blend and self._text is not None:
            return chain.odds.blend.opening(self._text, chain.n if chain.odds.temperature == 1 else 2, random)
        return "" if chain.index.stream else END

    def words(self, code: str) -> str:
        return code.translate(self._as_words) if self._as_words else code

    def finished(self, grown: str) -> str | None:
        """The candidate that a complete growth stands for, if it fits the limit."""
        drawn = grown.strip(END)
        if not 0 < len(drawn) <= self.shape.limit:
            return None
        code = self._lead + self.words(drawn)
        if self._request.clipped:
            code = self._shortened(code)
        if self._as_words and len(code) == len(drawn):
            code, pairs = Tagged(code), self.shape.chain.index
            code.tags = [self.origin.corpus.tags[pairs.place(token)] for token in drawn]
        return code

    def _grown(self, random: Random) -> Draw:
        shape = self.shape
        anchor = self._anchor()
        stem = anchor.draw(random, shape.chain.odds.temperature == 0) if anchor else self.stem(random)
        code = shape.grown(stem, random)
        if anchor and anchor.phrase.demand == "contains" and not self._request.clipped:
            # A sentence that has the phrase k times is drawn k times as often, so keep one in k.
            times = len(anchor.phrase.finder().findall(code))
            if times > 1 and random() * times >= 1:
                return None, len(code.strip(END)) + 1
        return self.finished(code) if shape.growing_back(code) is None else None, len(code) + 1

    def _anchor(self) -> Anchor | None:
        """The one to grow from: that of an end which is fixed, or else the rarest."""
        if self.anchors and (self.shape.fixed_start or self.shape.fixed_end):
            return self.anchors[0 if self.shape.fixed_start else -1]
        return min(self.anchors, key=lambda anchor: anchor.frequency, default=None)

    def _shortened(self, code: str) -> str:
        """Clipped text, cut further until it has few enough characters, and words where dashes join some."""
        spelling, steering = self.origin.speller, self._request.steering
        most_chars, most_words = steering.max_chars, steering.max_words
        while len(code) > 1:
            chars = len(spelling.text(code)) - most_chars if most_chars else 0
            if chars <= 0 and not (most_words and count_words(spelling.vocabulary.decode(code)) > most_words):
                break
            cut = min(1 + max(0, chars) // 20, len(code) - 1)
            code = code[cut:] if self.shape.fixed_end else code[:-cut]
        return code


def _anchors(chain: Chain, request: Request, within: Lookup) -> tuple[Sequence[str], list[Anchor]]:
    """The lead, and an anchor for each phrase: the start first, and the end last."""
    lead: Sequence[str] = ()
    anchors = [Anchor(chain, phrase, within) for phrase in request.contains]
    if request.start:
        lead, opening = prompted(chain, request.start, within)
        anchors.insert(0, opening)
    if request.end:
        anchors.append((Anchor if chain.index.stream else bounded)(chain, request.end, within))
    return lead, anchors


def _bent_chain(index: Index, n: int, odds: Odds) -> Chain:
    """The last few are kept, so that all the texts of a blend share the odds that have been worked out."""
    return index.derived("bent chains", lambda: lru_cache(4)(partial(Chain, index)))(n, odds)


def _as_words(pairs: Index, words: Index) -> str:
    """A table for `str.translate` from each word with its tag to the word alone."""
    return words.derived("pairs", lambda: words.vocabulary.encode(pairs.vocabulary.tokens)[0])
