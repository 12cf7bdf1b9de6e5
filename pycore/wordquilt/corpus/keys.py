"""Sort keys: the tokens at a position, and then the position itself, in the 64 bits of a float.

Floats are what `sorted` compares fastest, and positive floats are in the order of their bits. Keys are made
and taken apart a block at a time. A block is one huge integer with a *lane* of 64 bits for each key, so one
shift, sum or mask works on every key, at a few nanoseconds each.
"""

import struct
from array import array
from typing import TypeAlias

Numbers: TypeAlias = "array[int]"

TIED = 255  # what two keys share if only their positions differ

_BITS = 62  # the most that always reads as a positive, finite float
_BUCKET = 32  # keys, on average: most words are rare, and a bucket for each costs more than their sorting
_ONE_BUCKET = 1 << 16  # tokens: a shorter text sorts faster whole, if that leaves room for three in a key


class Keys:
    """The keys of a text of `length` tokens with ids below `kinds`, in blocks of `block`.

    A key has just enough of its first token to tell apart the ids of one *bucket*: `crowd` ids in a row.
    """

    def __init__(self, length: int, kinds: int) -> None:
        self.block = min(1 << 12, max(64, length // 8))
        bits = max(6, (kinds - 1).bit_length())
        low = max(bits, length.bit_length())
        has_room = length < _ONE_BUCKET and 3 * bits + low <= _BITS
        first = bits if has_room else (_BUCKET * kinds // length).bit_length()
        self.crowd = 1 << first
        # The lowest bit of each token in a key. The position, in the `low` bits, may cut into the last one.
        self._shifts = range(_BITS - first, low - bits, -bits)
        self.width = len(self._shifts)
        self._ones = ones = _whole(array("Q", [1]) * self.block)
        self._counting = _whole(array("Q", range(self.block)))
        self._first = (ones << first) - ones
        self._carries = ones << _BITS
        self._position = (ones << low) - ones
        self._tokens = self._carries - (ones << low)
        self._carrying = [self._carries - (ones << max(shift, low)) for shift in self._shifts]
        self._shared = bytes([TIED, *reversed(range(self.width))]).ljust(256)

    def made(self, ids: Numbers, start: int) -> "array[float]":
        """The block from position `start` on. `ids` begin there too, and after the last come zeros."""
        lanes = array("I", [0, 0]) * len(ids)
        lanes[::2] = ids
        whole = _whole(lanes)
        tokens = (whole & self._first) << self._shifts[0]
        for ahead, shift in enumerate(self._shifts[1:], 1):
            tokens |= whole >> 64 * ahead - shift
        keys = tokens & self._tokens | self._counting + start * self._ones
        return array("d", keys.to_bytes(8 * self.block, "little"))

    def taken_apart(self, keys: list[float]) -> tuple[Numbers, bytes]:
        """A block's positions, and what each shares with the next if that is of the same bucket."""
        whole = _whole(struct.pack(f"{len(keys)}d", *keys))
        changes = whole ^ whole >> 64
        # Each sum carries out of the key if a key differs from the next in one token or in an earlier one.
        differing = sum((changes + carrying) & self._carries for carrying in self._carrying)
        data = (whole & self._position | differing >> _BITS - 56).to_bytes(8 * self.block, "little")
        return array("I", data)[::2], data[7::8].translate(self._shared)


def _whole(numbers: "Numbers | bytes") -> int:
    return int.from_bytes(numbers, "little")
