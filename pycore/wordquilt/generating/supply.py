"""The sentences for one request: from which writers, in which order, and what is said when there are none."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, chain

from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.generating.chain import Random
from wordquilt.generating.choosing import best_of
from wordquilt.generating.demands import failure
from wordquilt.generating.order import best_order
from wordquilt.generating.sentence import Sentence
from wordquilt.generating.skewed import blend, weighted
from wordquilt.generating.steering import Steering
from wordquilt.generating.walk import walk
from wordquilt.generating.writer import Writer

# How many steps one sentence may take before drawing gives way to searching, and searching gives up.
# An order that `auto` can step down from gets less of both.
_DRAWING, _SEARCHING = 60_000, 40_000
_BRIEF_DRAWING, _BRIEF_SEARCHING = 6_000, 1_500


class Supply:
    """`note` says if a text of a blend could not have its share."""

    def __init__(
        self, corpus: Corpus, index: Index, n: int, auto: bool, steering: Steering, random: Random
    ) -> None:
        if steering.match_tags and index.vocabulary.kind != "words":
            raise WordquiltError("match_tags needs tokens of the kind 'words': leave one of the two out.")
        self.note = ""
        self._corpus = corpus
        self._index = index
        self._n = n
        self._auto = auto
        self._steering = steering
        self._random = random
        self._seen: set[str] = set()

    def sentences(self) -> Iterator[Sentence]:
        """At least one. Only under `auto` do they ever run out."""
        steering = self._steering
        is_anchored = steering.start or steering.keep or steering.contains or steering.end
        if steering.weights and steering.temperature and not (is_anchored or self._index.stream):
            return self._by_share(list(blend(self._corpus, self._index, steering.weights).shares))
        return self._opening_in(None)

    def _by_share(self, shares: list[float]) -> Iterator[Sentence]:
        """Each text has its own supply, so it gets its share even if it needs more draws or a lower n."""
        supplies = [self._opening_in(text) for text in range(len(shares))]
        errors: list[WordquiltError] = []
        wanted = sum(map(bool, shares))
        while any(shares):
            text = weighted(list(accumulate(shares)), self._random)
            try:
                yield next(supplies[text])
                continue
            except StopIteration:
                pass
            except WordquiltError as error:
                errors.append(error)
            shares[text] = 0
            self.note = f"Text {text + 1} of the blend has too few such sentences for its share."
        if len(errors) == wanted:
            raise errors[0]

    def _opening_in(self, text: int | None) -> Iterator[Sentence]:
        return self._stepping_down(self._n, text) if self._auto else self._at_one_order(text)

    def _at_one_order(self, text: int | None) -> Iterator[Sentence]:
        for full in (True, False) if self._index.stream else (True,):
            writer = Writer(self._corpus, self._index, self._n, self._steering, full, text)
            yield from writer.endless(self._random, _DRAWING, _SEARCHING)
        demand, lower = writer.blamed(), None
        if demand in ("original", "max_run", "contains", "end") and self._n > 2:
            highest = min(self._n - 1, best_order(self._corpus, self._index))
            with suppress(WordquiltError):
                lower = next(self._stepping_down(highest, text)).n
        raise failure(demand, self._steering, self._index, self._n, lower)

    def _stepping_down(self, highest: int, text: int | None) -> Iterator[Sentence]:
        has_written = False
        for whole in (True, False):  # a fragment is better than nothing, but only than nothing
            for n in range(highest, 1, -1) if whole else [2]:
                writer = Writer(self._corpus, self._index, n, self._steering, whole, text)
                writer.avoid_repeats(self._seen)
                if whole:
                    writer.avoid_fragments()
                drawn = writer.drawn(self._random, _DRAWING // 4 if n == 2 else _BRIEF_DRAWING)
                found = writer.found(self._random, _SEARCHING if n == 2 else _BRIEF_SEARCHING)
                for sentence in chain(
                    best_of(drawn, walk(self._index, n)) if self._can_choose() else drawn, found
                ):
                    self._seen.add(sentence.text)
                    has_written = True
                    yield sentence
            if has_written or writer.blamed() == "repeat":
                return
        raise failure(writer.blamed(), self._steering, self._index, 2, None)

    def _can_choose(self) -> bool:
        """Whether choosing among sentences is free to change the odds: not if a person has set them."""
        steering = self._steering
        odds_are_set = steering.weights or steering.temperature != 1 or steering.stride != 1
        return not (odds_are_set or self._index.stream or self._index.vocabulary.kind == "letters")
