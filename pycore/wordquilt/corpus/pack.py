"""The .quilt file: the text as it was learnt, and one index of it. docs/packs.md gives the layout."""

import json
import struct
import zlib
from array import array
from collections.abc import Iterator
from itertools import chain
from typing import Any, get_args

from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.index import Index
from wordquilt.corpus.places import Places
from wordquilt.corpus.sections import check_size, numbers_in, planes, require, sections_of, stored
from wordquilt.corpus.sorting import UTF32, sorted_suffixes
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job
from wordquilt.reading import Document
from wordquilt.reading.nesting import DEEPEST_JSON, json_depths
from wordquilt.reading.options import Split
from wordquilt.reading.tokens import END, Kind

MAGIC = b"\x89QUILT\r\n"
FORMAT = 2
# Raise this when tokenising or sorting changes: older indexes are then rebuilt from the text.
INDEX_FORMAT = 1

_HEAD = struct.Struct("<8sII")  # magic, format, CRC-32 of the rest
_LONGEST_SPELT = 100  # characters in a token
_BLOCK = 1 << 12
_NAMES = ("name", "title", "unit")  # not the author, whom a file may name without its owner knowing


def packed(contents: Contents, index: Index | None, *, lean: bool = False) -> bytes:
    """A `lean` pack leaves out the order of the suffixes. An empty corpus has no index, and only a header."""
    header: dict[str, object] = {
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
            for document in contents.documents
        ],
    }
    if index:
        formats = {"format": None, "lean": INDEX_FORMAT} if lean else {"format": INDEX_FORMAT}
        header["index"] = {"tokens": index.vocabulary.kind, "order": index.order} | formats
    sections = [
        json.dumps(header, separators=(",", ":")).encode(),
        *(_sections(index, lean) if index else ()),
    ]
    body = b"".join(map(stored, sections))
    version = 1 if index and contents.tokens != "exact" else FORMAT  # the lowest, for older readers
    return _HEAD.pack(MAGIC, version, zlib.crc32(body)) + body


def _sections(index: Index, lean: bool) -> Iterator[bytes]:
    documents = index.places.documents
    text = "\n".join(document.text for document in documents)
    yield "\n".join(index.vocabulary.tokens).encode()
    yield from planes(array("I", index.code.encode(UTF32, "surrogatepass")))
    for numbers in (index.places.positions, index.places.numbers, index.places.offsets):
        yield from planes(numbers)
    yield b"" if _spelt(index.vocabulary.tokens, index.code, len(text)) == text else text.encode()
    yield "\0".join(document.tags for document in documents).encode()
    yield from planes(chain.from_iterable(document.offsets for document in documents))
    yield from planes(chain.from_iterable(document.lines for document in documents))
    if not lean:
        yield from (*planes(index.suffixes), index.shared, *planes(index.checksums))


def unpacked(data: bytes, name: str, limit: int) -> Job[tuple[Contents, Index | None]]:
    """A pack's contents, and its index if this version can use it."""
    damaged = WordquiltError(f"{name} is a damaged or cut-off pack: download it or pack the text again.")
    if len(data) < _HEAD.size or not data.startswith(MAGIC):
        raise damaged
    _, version, checksum = _HEAD.unpack_from(data)
    if not 1 <= version <= FORMAT:
        raise WordquiltError(
            f"{name} is a pack of format {version}, and this Wordquilt reads up to {FORMAT}: upgrade it."
        )
    body = memoryview(data)[_HEAD.size :]
    if zlib.crc32(body) != checksum:
        raise damaged
    try:
        sections = sections_of(body, name, limit)
        header = _header(next(sections).decode())
        if not header["documents"]:
            return _contents(header, []), None
        check_size(sum(about["size"] for about in header["documents"]), name, limit)
        vocabulary, code, places = _coded(header, sections)
        places.documents.extend(_documents(header, vocabulary.tokens, code, sections))
        contents = _contents(header, places.documents)
        return contents, (yield from _index(header["index"], vocabulary, code, places, sections))
    except (
        ValueError,
        OverflowError,
        LookupError,
        TypeError,
        StopIteration,
        struct.error,
        zlib.error,
    ) as error:
        raise damaged from error


def _header(text: str) -> Any:
    require(max(json_depths(text)) <= DEEPEST_JSON)
    return json.loads(text)


def _coded(header: Any, sections: Iterator[bytes]) -> tuple[Vocabulary, str, Places]:
    listed, ids = next(sections).decode(), numbers_in(sections)
    tokens = listed.split("\n")
    require(listed.count(END) == 1 and all(tokens))
    code = str(ids, UTF32, "surrogatepass")
    positions, numbers, offsets = numbers_in(sections), numbers_in(sections), numbers_in(sections)
    require(tokens[0] == code[0] == code[-1] == END and chr(len(tokens) - 1) in code)
    require(len(positions) == len(numbers) == len(offsets) and positions[0] == 1)
    require(positions.tolist() == sorted(positions) and numbers.tolist() == sorted(numbers))
    require(set(numbers) == set(range(len(header["documents"]))))
    kind = header["index"]["tokens"]
    return (
        Vocabulary(tokens, kind),
        code,
        Places([], kind, header["split"] == "none", positions, numbers, offsets),
    )


def _documents(header: Any, tokens: list[str], code: str, sections: Iterator[bytes]) -> list[Document]:
    whole, tags = next(sections).decode(), next(sections).decode().split("\0")
    offsets, lines = numbers_in(sections), numbers_in(sections)
    require(not whole or ord(max(code)) < len(tokens))  # or else spelling it finds an id that is too high
    whole = whole or _spelt(tokens, code, sum(about["size"] + 1 for about in header["documents"]))
    documents: list[Document] = []
    start = first = 0
    for about, tagged in zip(header["documents"], tags, strict=True):
        size, last = about["size"], first + about["marks"]
        require(isinstance(size, int) and size > 0 and first < last <= len(offsets) == len(lines))
        document = Document(
            text=whole[start : start + size],
            offsets=offsets[first:last],
            lines=lines[first:last],
            places={int(line): str(label) for line, label in about["places"]},
            tags=tagged,
            **{name: str(about[name]) for name in _NAMES},
        )
        documents.append(document)
        start, first = start + size + 1, last
    require(start == len(whole) + 1)
    return documents


def _spelt(tokens: list[str], code: str, most: int) -> str:
    """A code's words with spaces between them. That is usually the text, which a pack then leaves out.

    It is empty if it would be far over `most` characters: a small pack must not unfold into a vast text.
    """
    if max(map(len, tokens)) > _LONGEST_SPELT:
        return ""
    words, ids, parts = ["\n", *tokens[1:]], array("I", code[1:-1].encode(UTF32, "surrogatepass")), []
    for start in range(0, len(ids), _BLOCK):
        parts.append(" ".join([words[number] for number in ids[start : start + _BLOCK]]))
        if (most := most - len(parts[-1]) // 2) < 0:
            return ""
    return "\n".join(" ".join(parts).split(" \n "))


def _contents(header: Any, documents: list[Document]) -> Contents:
    inputs = [Text(str(name), count) for name, count in header["texts"]]
    require(all(isinstance(one.documents, int) and one.documents > 0 for one in inputs))
    require(sum(one.documents for one in inputs) == len(documents))
    require(header["tokens"] in (None, *get_args(Kind)) and header["split"] in get_args(Split))
    return Contents(documents, inputs, header["tokens"], header["split"])


def _index(
    about: Any, vocabulary: Vocabulary, code: str, places: Places, sections: Iterator[bytes]
) -> Job[Index | None]:
    is_lean, order = "lean" in about, about["order"]
    if about["lean" if is_lean else "format"] != INDEX_FORMAT:
        return None
    if is_lean:
        suffixes, shared = yield from sorted_suffixes(code, len(vocabulary.tokens))
    else:
        suffixes, shared = numbers_in(sections), next(sections)
    require(vocabulary.kind in get_args(Kind))
    require(order is None or (isinstance(order, int) and 2 <= order <= 100))
    require(2 < len(code) == len(suffixes) == len(shared) and shared.count(0) == len(vocabulary.tokens))
    # The positions, each once, have a known sum. As in casting out nines, a remainder checks it quickly.
    require((int.from_bytes(suffixes, "little") - len(code) * (len(code) - 1) // 2) % 0xFFFF == 0)
    require(ord(code[suffixes[-1]]) == len(vocabulary.tokens) - 1)
    index = Index(vocabulary, code, suffixes, shared, places)
    index.order = order
    if not is_lean:
        index.checksums = numbers_in(sections)
    return index
