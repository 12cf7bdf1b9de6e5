"""How a pack stores runs of bytes and lists of numbers."""

import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator

from wordquilt.corpus.keys import Numbers
from wordquilt.reading import TooLarge

_SECTION = struct.Struct("<II")  # size as stored, size unpacked; they are equal if it is not compressed


def require(holds: bool) -> None:
    if not holds:
        raise ValueError("the parts of the pack do not fit together")


def planes(numbers: Iterable[int]) -> list[bytes]:
    """The first byte of every number, then the second, and so on: the high bytes compress to nothing."""
    data = array("I", numbers).tobytes()
    return [data[byte::4] for byte in range(4)]


def numbers_in(sections: Iterator[bytes]) -> Numbers:
    """The numbers whose planes are the next four sections."""
    four = [next(sections) for _ in range(4)]
    data = bytearray(4 * len(four[0]))
    for byte, plane in enumerate(four):
        data[byte::4] = plane
    return array("I", data)


def stored(section: bytes) -> bytes:
    # In the planes of numbers, repeats are chance, and looking only for runs does better.
    runs = zlib.compressobj(strategy=zlib.Z_RLE)
    small = min(zlib.compress(section), runs.compress(section) + runs.flush(), key=len)
    data = small if len(small) < 0.7 * len(section) else section  # a small gain is not worth the time to open
    return _SECTION.pack(len(data), len(section)) + data


def sections_of(body: memoryview, name: str, limit: int) -> Iterator[bytes]:
    at = 0
    while at < len(body):
        length, size = _SECTION.unpack_from(body, at)
        check_size(size, name, limit)
        at += _SECTION.size + length
        data = body[at - length : at]
        section = bytes(data) if length == size else zlib.decompressobj().decompress(data, size + 1)
        require(len(section) == size)
        yield section


def check_size(size: int, name: str, limit: int) -> None:
    if size > limit:
        raise TooLarge(f"{name} holds over {limit / 1e6:g} MB of text, which is the limit: use less of it.")
