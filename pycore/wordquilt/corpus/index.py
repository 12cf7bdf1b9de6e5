"""One index for every n: the text as token ids, and its suffixes in order.

All the places of a phrase are one *span* `lo:hi` of the sorted suffixes, so its count is `hi - lo`.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar
from zlib import crc32

from wordquilt.corpus.keys import Numbers
from wordquilt.corpus.places import Places, chunks
from wordquilt.corpus.sorting import DEPTH, common_length
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.reading.tokens import END

T = TypeVar("T")


class Index:
    """`code` is END, a sentence, END, a sentence ... END. In a `stream`, END stands only around documents.

    `suffixes` holds the positions in sorted order, `shared` how many tokens each has in common with the
    one before it, and `ranks` where in `suffixes` each position is.
    """

    def __init__(
        self, vocabulary: Vocabulary, code: str, suffixes: Numbers, shared: bytes, places: Places
    ) -> None:
        self.vocabulary = vocabulary
        self.code = code
        self.suffixes = suffixes
        self.shared = shared
        self.places = places
        self.stream = places.stream
        self.sentences = code.count(END) - 1
        self.words = len(code) - self.sentences - 1
        self.order: int | None = None  # the n that suits it, once a model has worked that out; packs keep it
        self._derived: dict[Hashable, Any] = {}

    def __getstate__(self) -> dict[str, Any]:
        """A copy, as `multiprocessing` makes, works out again what was derived."""
        return vars(self) | {"_derived": {}}

    @cached_property
    def ranks(self) -> Numbers:
        ranks = array("I", [0]) * len(self.suffixes)
        for rank, position in enumerate(self.suffixes):
            ranks[position] = rank
        return ranks

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keep something that was worked out from this index for as long as the index lives."""
        if key not in self._derived:
            self._derived[key] = make()
        kept: T = self._derived[key]
        return kept

    def span(self, phrase: str) -> tuple[int, int]:
        """The ranks of all the places of a phrase of up to `DEPTH` tokens."""
        if not phrase:
            return 1, len(self.code)
        lo, hi = self._bucket(phrase)
        if len(phrase) == 1:
            return lo, hi
        code, length = self.code, len(phrase)

        def head(position: int) -> str:
            return code[position : position + length]

        lo = bisect_left(self.suffixes, phrase, lo, hi, key=head)
        if lo == hi or head(self.suffixes[lo]) != phrase:
            return lo, lo
        if lo + 1 == hi or self.shared[lo + 1] < length:
            return lo, lo + 1
        return lo, bisect_right(self.suffixes, phrase, lo, hi, key=head)

    def count(self, phrase: str) -> int:
        if len(phrase) > DEPTH:
            return len(self.positions(phrase))
        lo, hi = self.span(phrase)
        return hi - lo

    def positions(self, phrase: str) -> Sequence[int]:
        """Every place of a phrase, in no useful order."""
        lo, hi = self.span(phrase[:DEPTH])
        if len(phrase) <= DEPTH:
            return self.suffixes[lo:hi]
        return [position for position in self.suffixes[lo:hi] if self.code.startswith(phrase, position)]

    def stands(self, phrase: str) -> bool:
        """Whether the source has this phrase."""
        if len(phrase) > DEPTH:
            return self.stands(phrase[:DEPTH]) and phrase in self.code
        return self.code.startswith(phrase, self.place(phrase))

    def place(self, phrase: str) -> int:
        """One of the positions of a phrase if it stands anywhere, and otherwise some other position."""
        code, length = self.code, len(phrase)
        lo, hi = self._bucket(phrase)
        return self.suffixes[
            bisect_left(self.suffixes, phrase, lo, hi - (hi > lo), key=lambda at: code[at : at + length])
        ]

    def longest(self, phrase: str) -> int:
        """The length of the longest start of a phrase that the source has."""
        code, head = self.code, phrase[:DEPTH]
        lo, hi = self._bucket(head)
        rank = bisect_left(self.suffixes, head, lo, hi, key=lambda at: code[at : at + len(head)])
        beside = self.suffixes[max(lo, rank - 1) : min(hi, rank + 1)]
        length = max((common_length(head, code[at : at + DEPTH]) for at in beside), default=0)
        if length < DEPTH:
            return length
        return bisect_left(range(len(phrase)), True, DEPTH, key=lambda end: phrase[: end + 1] not in code)

    def branches(self, lo: int, hi: int, length: int) -> tuple[list[int], list[int]]:
        """Split a span by the first `length` tokens: the first rank of each part, and its size."""
        if lo >= hi:
            return [], []
        # Cutting bytes at every edge does in C what a loop over the ranks would do.
        parts = self.edges(length, lo + 1, hi).split(b"\1")
        sizes = [len(part) + 1 for part in parts]
        return list(accumulate(sizes[:-1], initial=lo)), sizes

    def edges(self, length: int, lo: int = 0, hi: int | None = None) -> bytes:
        """For each rank, 1 if its first `length` tokens differ from those of the rank before, else 0."""
        return self.shared[lo:hi].translate((b"\1" * length).ljust(256, b"\0"))

    def following(self, context: str) -> tuple[str, list[int]]:
        """The different tokens that follow a context, and how often each does."""
        firsts, sizes = self.branches(*self.span(context), len(context) + 1)
        code, suffixes, length = self.code, self.suffixes, len(context)
        return "".join([code[suffixes[rank] + length] for rank in firsts]), sizes

    def onward_span(self, context: str) -> tuple[int, int]:
        """The span of the places where a token follows a context. A stream has no end mark."""
        lo, hi = self.span(context)
        return lo + self.count(context + END) if self.stream else lo, hi

    def fan(self, context: str) -> tuple[int, int]:
        """How often a token follows a context, and how many different ones do."""
        lo, hi = self.onward_span(context)
        return hi - lo, (hi > lo) + self.edges(len(context) + 1, lo + 1, hi).count(1)

    def has_sentence(self, text: str) -> bool:
        """Whether a text is a whole sentence of the source, apart from case and punctuation."""
        sums, wanted = self.checksums, crc32(self.vocabulary.tokeniser.bare(text))
        at = bisect_left(sums, wanted)
        return at < len(sums) and sums[at] == wanted

    @cached_property
    def checksums(self) -> Numbers:
        """The CRC-32 of each sentence apart from case and punctuation, in order of size."""
        # Four bytes a sentence, where a set of the sentences would double the memory held. A chance
        # match (one in a million on a novel) only turns down a sentence that could have been kept.
        bare, sums = self.vocabulary.tokeniser.bare, array("I")
        for document in self.places.documents:
            for _, text in chunks(document.text, 1 << 18, "\n"):
                sums.extend(map(crc32, bare(text.removeprefix("\n")).split(b"\n")))
        return array("I", sorted(sums, key=float))  # floats compare faster than large integers

    def _bucket(self, phrase: str) -> tuple[int, int]:
        """The span of a phrase's first token."""
        token, buckets = ord(phrase[0]), self.buckets
        return (buckets[token], buckets[token + 1]) if token < len(buckets) - 1 else (0, 0)

    @cached_property
    def buckets(self) -> Numbers:
        """For each token the rank of its first place, and then the end of the last one's."""
        # Rank 0 is the END that closes the text. Nothing follows it, so every span leaves it out.
        firsts, _ = self.branches(1, len(self.code), 1)
        return array("I", [*firsts, len(self.code)])
