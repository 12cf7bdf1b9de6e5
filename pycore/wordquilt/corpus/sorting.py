"""Sorts the suffixes of a text of token ids, so that the places of any phrase stand side by side.

For `abab` the order is ab, abab, b, bab: the positions 2, 0, 3, 1, of which each shares 0, 2, 0, 1
tokens with the one before. Suffixes are compared for `DEPTH` tokens and no further, which is enough
for every n and keeps the work linear on repetitive text.

There are three rounds, each dearer than the last and for fewer suffixes: by about four tokens, which
settles nine in ten; by `_NEAR` tokens; and by `DEPTH`.
"""

import re
import sys
from array import array
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain, compress, count, islice, pairwise, repeat
from operator import ne

from wordquilt.corpus.keys import TIED, Keys, Numbers
from wordquilt.jobs import Job, Progress

DEPTH = TIED
UTF32 = f"utf-32-{sys.byteorder[0]}e"

_NEAR = 12
_SLICE = 1 << 13  # positions handled between two reports of progress


def sorted_suffixes(code: str, kinds: int) -> Job[tuple[Numbers, bytes]]:
    """The positions in the order of their suffixes, and how many tokens each shares with the one before."""
    suffixes, shared = yield from _by_keys(code, kinds)
    yield from _by_near_tokens(code, suffixes, shared)
    yield from _by_all_tokens(code, suffixes, shared)
    return suffixes, bytes(shared)


def common_length(one: str, other: str) -> int:
    """How many tokens two phrases have in common at their start."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _by_keys(code: str, kinds: int) -> Job[tuple[Numbers, bytearray]]:
    """Put each position's key in the bucket of its first token, and sort the buckets."""
    keys = Keys(len(code), kinds)
    buckets = [array("d") for _ in range(0, kinds, keys.crowd)]  # lists would take four times the memory
    puts = [bucket.append for bucket in buckets]
    put_for = list(chain.from_iterable(map(repeat, puts, repeat(keys.crowd))))
    for start in range(0, len(code), keys.block):
        yield _progress(code, 0, start)
        ids = array("I", code[start : start + keys.block + keys.width].encode(UTF32, "surrogatepass"))
        made = keys.made(ids, start)[: len(ids)]
        if len(buckets) == 1:
            buckets[0] += made
            continue
        for token, key in zip(ids, made, strict=False):
            put_for[token](key)

    suffixes, shared = array("I"), bytearray(1)
    in_order = chain.from_iterable(map(sorted, buckets))
    block = [next(in_order)]
    while len(suffixes) < len(code):
        yield _progress(code, 1, len(suffixes))
        block = [block[-1], *islice(in_order, keys.block)]  # it ends with the first key of the next
        positions, with_next = keys.taken_apart(block)
        suffixes += positions
        shared += with_next
    for first in accumulate(map(len, buckets[:-1])):
        shared[first] = 0
    return suffixes[: len(code)], shared[: len(code)]


def _by_near_tokens(code: str, suffixes: Numbers, shared: bytearray) -> Job[None]:
    """Most ties are of two or three suffixes, so many are sorted together, as integers."""
    size, number = 4 * _NEAR, int.from_bytes
    data = code.encode("utf-32-be", "surrogatepass") + bytes(size)
    # The highest bit in which two neighbours differ tells how many of their tokens agree.
    agreeing = [TIED] * 33 + [tokens for tokens in reversed(range(_NEAR)) for _ in range(32)]
    ties = (tie for tie in _ties(shared) if len(tie) < _SLICE // 2)
    while ranks := list(chain.from_iterable(islice(ties, 64))):
        yield _progress(code, 2, ranks[0])
        positions = map(suffixes.__getitem__, ranks)
        keys = sorted([number(data[4 * at : 4 * at + size]) << 32 | at for at in positions])
        for rank, key, before in zip(ranks, keys, [0, *keys], strict=False):
            suffixes[rank] = key & 0xFFFFFFFF
            if shared[rank] == TIED:
                shared[rank] = agreeing[(key ^ before).bit_length()]


def _by_all_tokens(code: str, suffixes: Numbers, shared: bytearray) -> Job[None]:
    reported = 0
    for tie in _ties(shared):
        at = tie.start
        places = defaultdict(list)  # a text that repeats itself has many places but few different phrases
        for start in tie[::_SLICE]:
            if start > reported + _SLICE // 2:
                reported = start
                yield _progress(code, 3, start)
            for position in suffixes[start : min(start + _SLICE, tie.stop)]:
                places[code[position : position + DEPTH]].append(position)
        for before, phrase in pairwise(["", *sorted(places)]):
            if before:
                shared[at] = common_length(before, phrase)
            same = places[phrase]
            suffixes[at : at + len(same)] = array("I", same)
            at += len(same)


def _ties(shared: bytearray) -> Iterator[range]:
    """The ranks of each group of suffixes that no round has told apart yet."""
    # `re` finds a pattern that starts with a plain character many times faster than one such as `x+`.
    return (range(run.start() - 1, run.end()) for run in re.finditer(b"%c%c*" % (TIED, TIED), bytes(shared)))


def _progress(code: str, stage: int, done: int) -> Progress:
    return Progress("Indexing", stage * len(code) + done, 4 * len(code))
