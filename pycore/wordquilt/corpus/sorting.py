"""Sorts the suffixes of a text of token ids, so that the places of any phrase stand side by side.

For `abab` the order is ab, abab, b, bab: the positions 2, 0, 3, 1, of which each shares 0, 2, 0, 1
tokens with the one before. Suffixes are compared for `DEPTH` tokens and no further, which is enough
for every n and keeps the work linear on repetitive text.
"""

import re
import sys
from array import array
from collections import defaultdict
from itertools import compress, count, pairwise
from operator import ne, xor
from typing import TypeAlias

from wordquilt.jobs import Job, Progress

Numbers: TypeAlias = "array[int]"

DEPTH = 255
UTF32 = f"utf-32-{sys.byteorder[0]}e"

_SLICE = 1 << 15  # positions handled between two reports of progress
_KEY_BITS = 62  # the most that still reads as a positive, finite float


def sorted_suffixes(code: str, kinds: int) -> Job[tuple[Numbers, bytes]]:
    """The positions in the order of their suffixes, and how many tokens each shares with the one before."""
    bits = max(kinds - 1, 1).bit_length()
    width = _KEY_BITS // bits
    buckets = [array("I") for _ in range(kinds)]  # lists take ten times the memory, and are no quicker
    keys = array("Q")
    for start in range(0, len(code), _SLICE):
        yield Progress("Indexing", start, 4 * len(code))
        ids = array("I", code[start : start + _SLICE + width].encode(UTF32, "surrogatepass"))
        for position, token in enumerate(ids[:_SLICE], start):
            buckets[token].append(position)
        keys += _keys(ids[1:], bits, width)[: min(_SLICE, len(code) - start)]

    # Floats are what `sorted` compares fastest, and positive floats are in the order of their bits.
    by_key = memoryview(keys).cast("B").cast("d").__getitem__
    suffixes, reported = array("I"), 0
    for bucket in buckets:
        suffixes.fromlist(sorted(bucket, key=by_key))
        if len(suffixes) > reported + _SLICE:
            reported = len(suffixes)
            yield Progress("Indexing", len(code) + reported, 4 * len(code))

    shared = yield from _shared_by_keys(suffixes, keys, bits, width)
    first = 0
    for bucket in buckets:
        shared[first] = 0
        first += len(bucket)
    yield from _untie(code, suffixes, shared, width + 1)
    return suffixes, bytes(shared)


def common_length(one: str, other: str) -> int:
    """How many tokens two phrases have in common at their start."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _keys(ids: Numbers, bits: int, width: int) -> Numbers:
    """For each position, the `width` ids from there on as one number; after the last id come zeros.

    All the ids stand in one huge integer, 64 bits apart, so that each shift moves every one of them.
    """
    lanes = array("I", [0, 0]) * (len(ids) + 1)
    lanes[:-2:2] = ids
    whole, keys = int.from_bytes(lanes, "little"), 0
    for ahead in range(width):
        keys = keys << bits | whole >> 64 * ahead
    return array("Q", keys.to_bytes(4 * len(lanes), "little"))


def _shared_by_keys(suffixes: Numbers, keys: Numbers, bits: int, width: int) -> Job[bytearray]:
    """The highest bit in which two neighbours' keys differ tells how many of their tokens agree."""
    agreeing = bytes(max(0, 1 + (width * bits - highest) // bits) for highest in range(256))
    shared = bytearray(1)
    for start in range(0, len(suffixes), _SLICE):
        yield Progress("Indexing", 2 * len(suffixes) + start, 4 * len(suffixes))
        block = [keys[position] for position in suffixes[start : start + _SLICE + 1]]
        shared += bytes(map(int.bit_length, map(xor, block, block[1:]))).translate(agreeing)
    return shared


def _untie(code: str, suffixes: Numbers, shared: bytearray, depth: int) -> Job[None]:
    """Put in order the few suffixes that agree in all of their first `depth` tokens."""
    tie = re.escape(bytes([depth]))
    reported = 0
    for run in re.finditer(tie + tie + b"*", bytes(shared)):
        at = run.start() - 1
        places = defaultdict(list)  # a text that repeats itself has many places but few different keys
        for start in range(at, run.end(), _SLICE):
            if start > reported + _SLICE // 2:
                reported = start
                yield Progress("Indexing", 3 * len(code) + start, 4 * len(code))
            for position in suffixes[start : min(start + _SLICE, run.end())]:
                places[code[position : position + DEPTH]].append(position)
        for before, key in pairwise(["", *sorted(places)]):
            if before:
                shared[at] = common_length(before, key)
            same = places[key]
            suffixes[at] = same[0]
            if len(same) > 1:
                suffixes[at : at + len(same)] = array("I", same)
                shared[at + 1 : at + len(same)] = bytes([DEPTH]) * (len(same) - 1)
            at += len(same)
