"""The .quilt file: the text as it was learnt, and one index of it. docs/packs.md gives the layout."""

import json
import struct
import zlib
from array import array
from collections.abc import Iterator
from itertools import accumulate, chain, pairwise
from operator import itemgetter
from typing import Any, get_args

from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.index import Index
from wordquilt.corpus.places import Places
from wordquilt.corpus.sections import check_size, numbers_in, planes, require, sections_of, stored
from wordquilt.corpus.sorting import UTF32, Numbers
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.errors import WordquiltError
from wordquilt.reading import Document
from wordquilt.reading.tokens import END, Kind

MAGIC = b"\x89QUILT\r\n"
FORMAT = 1
# Raise this when tokenising or sorting changes: older indexes are then rebuilt from the text.
INDEX_FORMAT = 1

_HEAD = struct.Struct("<8sII")  # magic, format, CRC-32 of the rest
_LONGEST_SPELT = 100  # characters in a token
_PIECE = 1 << 15  # tokens spelt at a time
_NAMES = ("name", "title", "unit")  # not the author, whom a file may name without its owner knowing


def packed(contents: Contents, index: Index) -> bytes:
    documents, tokens = contents.documents, index.vocabulary.tokens
    text = "\n".join(document.text for document in documents)
    # Words with spaces between them are usually just the text, and leaving that out saves a third.
    ids = array("I", index.code.encode(UTF32, "surrogatepass"))
    is_spelt = _spelt(tokens, ids, len(text)) == text
    header = {
        "tokens": contents.tokens,
        "split": contents.split,
        "texts": contents.texts,
        "documents": [
            {name: getattr(document, name) for name in _NAMES}
            | {
                "places": list(document.places.items()),
                "marks": len(document.offsets),
                "size": len(document.text),
            }
            for document in documents
        ],
        "index": {"format": INDEX_FORMAT, "tokens": index.vocabulary.kind, "order": index.order},
    }
    sections = [
        json.dumps(header, separators=(",", ":")).encode(),
        "\n".join(tokens).encode(),
        *planes(ids),
        b"" if is_spelt else text.encode(),
        "\0".join(document.tags for document in documents).encode(),
        *planes(chain.from_iterable(document.offsets for document in documents)),
        *planes(chain.from_iterable(document.lines for document in documents)),
        *planes(index.suffixes),
        index.shared,
        *planes(index.places.positions),
        *planes(index.places.numbers),
        *planes(index.places.offsets),
        *planes(index.checksums),
    ]
    body = b"".join(map(stored, sections))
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
        sections = sections_of(body, name, limit)
        header = json.loads(next(sections))
        tokens = next(sections).decode().split("\n")
        ids = numbers_in(sections)
        code = str(ids, UTF32, "surrogatepass")
        size = sum(about["size"] for about in header["documents"])
        check_size(size, name, limit)
        text = next(sections).decode()
        require(not text or max(ids) < len(tokens))  # spelling checks this by itself
        text = text or _spelt(tokens, ids, size + len(header["documents"])) or ""
        contents = _contents(header, text, sections)
        usable = header["index"]["format"] == INDEX_FORMAT
        return contents, _index(contents, header["index"], tokens, code, sections) if usable else None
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


def _spelt(tokens: list[str], ids: Numbers, most: int) -> str | None:
    """The text that ids spell, with spaces between tokens and line ends between sentences.

    It is None if that has over `most` characters: a small pack must not unfold into a vast text.
    """
    if max(map(len, tokens)) > _LONGEST_SPELT:
        return None
    pieces, size = [], 0
    for start in range(0, len(ids), _PIECE):
        pieces.append(" ".join(itemgetter(0, *ids[start : start + _PIECE])(tokens)[1:]))
        size += len(pieces[-1])
        if size > 2 * most + 4:  # each end mark takes two more characters here than in the text
            return None
    return " ".join(pieces)[2:-2].replace(f" {END} ", "\n")


def _contents(header: Any, whole: str, sections: Iterator[bytes]) -> Contents:
    starts = list(accumulate((about["size"] + 1 for about in header["documents"]), initial=0))
    require(starts[-1] == len(whole) + 1)
    texts = [whole[start : end - 1] for start, end in pairwise(starts)]
    tags = next(sections).decode().split("\0")
    offsets, lines = numbers_in(sections), numbers_in(sections)
    marks = pairwise(accumulate((about["marks"] for about in header["documents"]), initial=0))
    documents = []
    for about, text, tagged, (first, last) in zip(header["documents"], texts, tags, marks, strict=True):
        require(bool(text) and 0 <= first < last <= len(offsets) == len(lines))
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
    require(all(isinstance(one.documents, int) and one.documents > 0 for one in inputs))
    require(sum(one.documents for one in inputs) == len(documents))
    require(header["tokens"] in (None, *get_args(Kind)))
    return Contents(documents, inputs, header["tokens"], str(header["split"]))


def _index(contents: Contents, about: Any, tokens: list[str], code: str, sections: Iterator[bytes]) -> Index:
    kind, order = about["tokens"], about["order"]
    require(order is None or (isinstance(order, int) and 2 <= order <= 100))
    suffixes, shared = numbers_in(sections), next(sections)
    positions, numbers, offsets = numbers_in(sections), numbers_in(sections), numbers_in(sections)
    require(kind in get_args(Kind) and tokens[0] == code[0] == code[-1] == END)
    require(2 < len(code) == len(suffixes) == len(shared) and shared.count(0) == len(tokens))
    require(len(positions) == len(numbers) == len(offsets) and max(numbers) == len(contents.documents) - 1)
    require(positions[0] == 1 and positions.tolist() == sorted(positions))
    require(max(suffixes) < len(code) and ord(code[suffixes[-1]]) == len(tokens) - 1)
    places = Places(contents.documents, kind, contents.split == "none", positions, numbers, offsets)
    index = Index(Vocabulary(tokens, kind), code, suffixes, shared, places)
    index.order, index.checksums = order, numbers_in(sections)
    return index
