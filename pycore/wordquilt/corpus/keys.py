"""Sort keys: the tokens after a position, and then the position itself, in the 64 bits of a float.

Floats are what `sorted` compares fastest, and positive floats are in the order of their bits. Keys are made
and taken apart a block at a time. A block is one huge integer with a *lane* of 64 bits for each key, so one
shift, sum or mask works on every key, at a few nanoseconds each.
"""

import struct
from array import array
from typing import TypeAlias

Numbers: TypeAlias = "array[int]"

TIED = 255  # what two keys share if only their positions differ

_BITS = 63  # the last would be the float's sign


class Keys:
    """The keys of a text of `length` tokens with ids below `kinds`, in blocks of `block`."""

    def __init__(self, length: int, kinds: int) -> None:
        self.block = min(1 << 12, max(64, length // 8))
        bits = max(6, (kinds + kinds // 1024).bit_length())  # the room to spare keeps a key from being NaN
        low = length.bit_length()
        # The lowest bit of each token in a key. The position, in the `low` bits, may cut into the last one.
        self._shifts = range(_BITS - bits, low - bits, -bits)
        self.width = len(self._shifts)
        self._ones = ones = _whole(array("Q", [1]) * self.block)
        self._counting = _whole(array("Q", range(self.block)))
        self._signs = ones << _BITS
        self._position = (ones << low) - ones
        self._tokens = self._signs - (ones << low)
        self._carrying = [self._signs - (ones << max(shift, low)) for shift in self._shifts]
        self._shared = bytes([TIED, *range(self.width, 0, -1)]).ljust(256)

    def made(self, ids: Numbers, start: int) -> "array[float]":
        """The block from position `start` on. `ids` begin there too, and after the last come zeros."""
        lanes = array("I", [0, 0]) * len(ids)
        lanes[::2] = ids
        whole, tokens = _whole(lanes), 0
        for ahead, shift in enumerate(self._shifts, 1):
            tokens |= whole >> 64 * ahead - shift
        keys = tokens & self._tokens | self._counting + start * self._ones
        return array("d", keys.to_bytes(8 * self.block, "little"))

    def taken_apart(self, keys: list[float]) -> tuple[Numbers, bytes]:
        """A block's positions, and what each shares with the next if their first tokens are the same."""
        whole = _whole(struct.pack(f"{len(keys)}d", *keys))
        changes = whole ^ whole >> 64
        # Each sum carries into the sign if a key differs from the next in one token or in an earlier one.
        differing = sum((changes + carrying) & self._signs for carrying in self._carrying)
        data = (whole & self._position | differing >> 7).to_bytes(8 * self.block, "little")
        return array("I", data)[::2], data[7::8].translate(self._shared)


def _whole(numbers: "Numbers | bytes") -> int:
    return int.from_bytes(numbers, "little")
