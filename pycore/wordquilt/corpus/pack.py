"""The .quilt file: the text as it was learnt, and one index of it. docs/packs.md gives the layout."""

import json
import re
import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, pairwise
from typing import Any, get_args

from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.index import Index
from wordquilt.corpus.places import Places
from wordquilt.corpus.sorting import UTF32, Numbers
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.errors import WordquiltError
from wordquilt.reading import Document, TooLarge
from wordquilt.reading.tokens import END, Kind

MAGIC = b"\x89QUILT\r\n"
FORMAT = 1
INDEX_FORMAT = (
    1  # raise this when tokenising or sorting changes: older indexes are then rebuilt from the text
)

_HEAD = struct.Struct("<8sII")  # magic, format, CRC-32 of the rest
_SECTION = struct.Struct("<II")  # size as stored, size unpacked; they are equal if it is not compressed
_NAMES = ("name", "title", "unit")  # not the author, whom a file may name without its owner knowing


def packed(contents: Contents, index: Index) -> bytes:
    documents = contents.documents
    header = {
        "tokens": contents.tokens,
        "split": contents.split,
        "texts": contents.texts,
        "documents": [
            {name: getattr(document, name) for name in _NAMES}
            | {"places": list(document.places.items()), "marks": len(document.offsets)}
            for document in documents
        ],
        "index": {"format": INDEX_FORMAT, "tokens": index.vocabulary.kind, "order": index.order},
    }
    sections = [
        json.dumps(header, separators=(",", ":")).encode(),
        "\0".join(document.text for document in documents).encode(),
        "\0".join(document.tags for document in documents).encode(),
        *_planes(chain.from_iterable(document.offsets for document in documents)),
        *_planes(chain.from_iterable(document.lines for document in documents)),
        "\n".join(index.vocabulary.tokens).encode(),
        *_planes(array("I", index.code.encode(UTF32, "surrogatepass"))),
        *_planes(index.suffixes),
        index.shared,
        *_planes(index.places.positions),
        *_planes(index.places.numbers),
        *_planes(index.places.offsets),
    ]
    body = b"".join(map(_stored, sections))
    return _HEAD.pack(MAGIC, FORMAT, zlib.crc32(body)) + body


def unpacked(data: bytes, name: str, limit: int) -> tuple[Contents, Index | None]:
    """A pack's contents, and its index if this version can use it."""
    damaged = WordquiltError(f"{name} is a damaged or cut-off pack: download it or pack the text again.")
    if len(data) < _HEAD.size or not data.startswith(MAGIC):
        raise damaged
    _, version, checksum = _HEAD.unpack_from(data)
    if version != FORMAT:
        raise WordquiltError(
            f"{name} is a pack of format {version}, and this Wordquilt reads {FORMAT}: upgrade it."
        )
    body = memoryview(data)[_HEAD.size :]
    if zlib.crc32(body) != checksum:
        raise damaged
    try:
        sections = _sections(body, name, limit)
        header = json.loads(next(sections))
        contents = _contents(header, sections)
        usable = header["index"]["format"] == INDEX_FORMAT
        return contents, _index(contents, header["index"], sections) if usable else None
    except (
        ValueError,
        LookupError,
        TypeError,
        RecursionError,
        StopIteration,
        struct.error,
        zlib.error,
    ) as error:
        raise damaged from error


def _contents(header: Any, sections: Iterator[bytes]) -> Contents:
    texts, tags = next(sections).decode().split("\0"), next(sections).decode().split("\0")
    offsets, lines = _numbers(sections), _numbers(sections)
    marks = pairwise(accumulate((about["marks"] for about in header["documents"]), initial=0))
    documents = []
    for about, text, tagged, (first, last) in zip(header["documents"], texts, tags, marks, strict=True):
        _require(bool(text) and 0 <= first < last <= len(offsets) == len(lines))
        documents.append(
            Document(
                text=text,
                offsets=offsets[first:last],
                lines=lines[first:last],
                places={int(line): str(label) for line, label in about["places"]},
                tags=tagged,
                **{name: str(about[name]) for name in _NAMES},
            )
        )
    inputs = [Text(str(name), count) for name, count in header["texts"]]
    _require(all(isinstance(one.documents, int) and one.documents > 0 for one in inputs))
    _require(sum(one.documents for one in inputs) == len(documents))
    _require(header["tokens"] in (None, *get_args(Kind)))
    return Contents(documents, inputs, header["tokens"], str(header["split"]))


def _index(contents: Contents, about: Any, sections: Iterator[bytes]) -> Index:
    kind, order = about["tokens"], about["order"]
    _require(order is None or (isinstance(order, int) and 2 <= order <= 100))
    tokens = next(sections).decode().split("\n")
    code = _woven(sections).decode(UTF32, "surrogatepass")
    suffixes, shared = _numbers(sections), next(sections)
    positions, numbers, offsets = _numbers(sections), _numbers(sections), _numbers(sections)
    _require(kind in get_args(Kind) and tokens[0] == code[0] == code[-1] == END)
    _require(2 < len(code) == len(suffixes) == len(shared) and shared.count(0) == len(tokens))
    _require(len(positions) == len(numbers) == len(offsets) and max(numbers) == len(contents.documents) - 1)
    _require(not re.search(f"[^\0-{re.escape(chr(len(tokens) - 1))}]", code))
    _require(positions[0] == 1 and positions.tolist() == sorted(positions))
    _require(max(suffixes) < len(code) and ord(code[suffixes[-1]]) == len(tokens) - 1)
    places = Places(contents.documents, kind, contents.split == "none", positions, numbers, offsets)
    index = Index(Vocabulary(tokens, kind), code, suffixes, shared, places)
    index.order = order
    return index


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the parts of the pack do not fit together")


def _planes(numbers: Iterable[int]) -> list[bytes]:
    """The first byte of every number, then the second, and so on: the high bytes compress to nothing."""
    data = array("I", numbers).tobytes()
    return [data[byte::4] for byte in range(4)]


def _woven(sections: Iterator[bytes]) -> bytearray:
    planes = [next(sections) for _ in range(4)]
    data = bytearray(4 * len(planes[0]))
    for byte, plane in enumerate(planes):
        data[byte::4] = plane
    return data


def _numbers(sections: Iterator[bytes]) -> Numbers:
    return array("I", _woven(sections))


def _stored(section: bytes) -> bytes:
    small = zlib.compress(section)
    stored = (
        small if len(small) < 0.7 * len(section) else section
    )  # a small gain is not worth the time to open
    return _SECTION.pack(len(stored), len(section)) + stored


def _sections(body: memoryview, name: str, limit: int) -> Iterator[bytes]:
    at = 0
    while at < len(body):
        stored, size = _SECTION.unpack_from(body, at)
        if size > limit:
            raise TooLarge(
                f"{name} holds over {limit / 1e6:g} MB of text, which is the limit: use less of it."
            )
        at += _SECTION.size + stored
        data = body[at - stored : at]
        section = bytes(data) if stored == size else zlib.decompressobj().decompress(data, size + 1)
        _require(len(section) == size)
        yield section
