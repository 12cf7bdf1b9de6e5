"""Several inputs -> the contents of one corpus. A bad input is skipped and reported if another is good."""

import os
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordquilt.corpus.contents import Contents, Text
from wordquilt.corpus.index import Index
from wordquilt.corpus.pack import MAGIC, unpacked
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job
from wordquilt.options import Options, option
from wordquilt.reading import Document, Reader, ReadingOptions, Skipped, TooLarge
from wordquilt.reading.tokens import Kind


class TokenOptions(Options):
    tokens: Kind | None = option(
        None,
        "words: as written, the default for writing; folded: no case or punctuation, the default for "
        "counting; letters; az: runs of a-z",
    )


class CorpusOptions(TokenOptions, ReadingOptions):
    """Everything that a person can choose about making a corpus."""


class Given(NamedTuple):
    """An input that is already in memory: text, or the bytes of a file."""

    name: str
    content: str | bytes


Input = Given | str | os.PathLike[str]
_Part = tuple[Contents, Index | None]


def loaded(
    inputs: Sequence[Input], options: CorpusOptions, reader: Reader
) -> Job[tuple[Contents, Index | None]]:
    """The contents, and an index if the one input is a pack that has it ready."""
    if not inputs:
        raise WordquiltError("There is nothing to read: give a text, a file or a folder.")
    parts: list[_Part] = []
    errors: list[WordquiltError] = []
    for given in inputs:
        try:
            parts.append((yield from _one(given, options, reader, is_alone=len(inputs) == 1)))
        except TooLarge:
            raise
        except WordquiltError as error:
            errors.append(error)
            reader.report.skipped.append(Skipped(_name(given), str(error)))
    if len(parts) > 1:  # Someone who speaks in one chat may be named in another.
        parts = yield from _without_names(parts, reader)
    if not parts:
        raise (
            errors[0] if errors else WordquiltError("Every sentence holds a speaker's name: give more text.")
        )
    reader.check_speakers()
    contents, index = parts[0] if len(parts) == 1 else (joined([part for part, _ in parts]), None)
    return contents._replace(tokens=options.tokens or contents.tokens), index


def joined(parts: Sequence[Contents]) -> Contents:
    """Several corpora as one, in which each is one text."""
    if len({part.split == "none" for part in parts}) > 1:
        raise WordquiltError(
            "Running text cannot be mixed with sentences: read every text with split 'none'."
        )
    return Contents(
        [document for part in parts for document in part.documents],
        [Text(" + ".join(text.name for text in part.texts), len(part.documents)) for part in parts],
        parts[0].tokens if all(part.tokens == parts[0].tokens for part in parts) else None,
        parts[0].split if all(part.split == parts[0].split for part in parts) else "auto",
    )


def subset(contents: Contents, left_out: Collection[int]) -> Contents:
    """The contents without the documents of these numbers, from 0."""
    texts, documents, first = [], [], 0
    for text in contents.texts:
        numbers = range(first, first := first + text.documents)
        kept = [contents.documents[number] for number in numbers if number not in left_out]
        if not kept:
            raise WordquiltError(
                f"That leaves out all of {text.name}: keep one of its documents.", demand="leave_out"
            )
        texts.append(text if len(kept) == text.documents else _text_of(kept))
        documents += kept
    return contents._replace(documents=documents, texts=texts)


def _text_of(documents: Sequence[Document]) -> Text:
    """The reader's names are safe to publish; the input's own name may be that of a person in a chat."""
    first = documents[0]
    return Text(
        first.title or first.name if len(documents) == 1 else f"{len(documents):,} documents", len(documents)
    )


def _without_names(parts: list[_Part], reader: Reader) -> Job[list[_Part]]:
    kept = []
    for contents, index in parts:
        documents = yield from reader.without_names(list(contents.documents))
        if len(documents) == len(contents.documents):
            kept.append((contents._replace(documents=documents), index))
        elif documents:
            kept.append((contents._replace(documents=documents, texts=[_text_of(documents)]), None))
    return kept


def _one(given: Input, options: CorpusOptions, reader: Reader, *, is_alone: bool) -> Job[_Part]:
    name = _name(given)
    if pack := _pack_in(given):
        contents, index = yield from _opened(pack, name, options, reader)
        if not is_alone:  # By itself a pack keeps to the limit, and need not spell its text out.
            reader.budget.spend(sum(len(document.text.encode()) for document in contents.documents), name)
        return contents, index
    if not isinstance(given, Given):
        documents = yield from reader.path(given)
    elif isinstance(given.content, str):
        documents = yield from reader.text(given.content, name)
    else:
        documents = yield from reader.data(given.content, name)
    return Contents(documents, [_text_of(documents)], None, options.split), None


def _opened(pack: bytes, name: str, options: CorpusOptions, reader: Reader) -> Job[_Part]:
    contents, index = yield from unpacked(pack, name, reader.budget.limit)
    for chosen, kept in (("speaker", "speakers"), ("without_speaker", "speakers"), ("field", "fields")):
        if getattr(options, chosen):
            raise WordquiltError(f"{name} is a pack, which keeps no {kept}: read the original file instead.")
    if options.split in ("auto", contents.split) or (options.split, contents.split) == ("sentences", "auto"):
        return contents, index
    if options.split == "none":
        return contents._replace(split="none"), None
    raise WordquiltError(
        f"{name} was packed with split {contents.split!r}: read the original text to split it another way.",
        demand="split",
        relax={"split": None},
    )


def _pack_in(given: Input) -> bytes | None:
    """The bytes of an input if it is a pack, or is named as one."""
    named_so = _name(given).lower().endswith(".quilt")
    if isinstance(given, Given):
        content = given.content
        return content if isinstance(content, bytes) and (named_so or content.startswith(MAGIC)) else None
    if not os.path.isfile(given):
        return None
    try:
        with open(given, "rb") as file:
            start = file.read(len(MAGIC))
            return start + file.read() if named_so or start == MAGIC else None
    except OSError as error:
        raise WordquiltError(
            f"{_name(given)} cannot be read ({error.strerror}): check its permissions."
        ) from error


def _name(given: Input) -> str:
    return given.name if isinstance(given, Given) else os.path.basename(os.path.abspath(given))
