"""Several inputs -> the contents of one corpus. A bad input is skipped and reported if another is good."""

import os
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordquilt.corpus.contents import Contents, Text, joined, numbered, text_of
from wordquilt.corpus.index import Index
from wordquilt.corpus.pack import MAGIC, unpacked
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job
from wordquilt.options import Options, option
from wordquilt.reading import Reader, ReadingOptions, Skipped, TooLarge
from wordquilt.reading.tokens import Kind


class TokenOptions(Options):
    tokens: Kind | None = option(
        None,
        "words: as written, the default for writing; folded: no case or punctuation, the default for "
        "counting; letters; az: runs of a-z; exact: whatever stands between spaces, matched just so",
    )


class CorpusOptions(TokenOptions, ReadingOptions):
    """Everything that a person can choose about making a corpus."""


class Given(NamedTuple):
    """An input that is already in memory: text, or the bytes of a file."""

    name: str
    content: str | bytes


Input = Given | str | os.PathLike[str]
_Part = tuple[Contents, Index | None]


def listed(
    items: Iterable[str | Sequence[str]], name: str, options: CorpusOptions, *, is_split: bool = True
) -> Contents:
    """Messages as one document, or as none if nothing is left of them. Lists of tokens make it exact."""
    from wordquilt.reading.messages import read_messages

    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise WordquiltError("from_sentences takes a list of sentences: for one string use from_text.")
    items = list(items)
    is_exact = not all(isinstance(item, str) for item in items)
    document = read_messages(items, name, options, is_split=is_split and options.split == "auto")
    documents, texts = ([document], [Text(name, 1)]) if document else ([], [])
    return Contents(documents, texts, options.tokens or ("exact" if is_exact else None), options.split)


def name_for(name: str) -> str:
    """A name as documents have it."""
    from wordquilt.reading.task import printable

    if not isinstance(name, str) or not name:
        raise WordquiltError(f"A name cannot be {name!r:.40}: give a string, such as str(user_id).")
    return printable(name)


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


def subset(contents: Contents, left_out: Collection[int]) -> Contents:
    """The contents without the documents of these numbers, from 0."""
    texts, documents = [], []
    for text, numbers in numbered(contents):
        kept = [contents.documents[number] for number in numbers if number not in left_out]
        if not kept:
            raise WordquiltError(
                f"That leaves out all of {text.name}: keep one of its documents.", demand="leave_out"
            )
        texts.append(text if len(kept) == text.documents else text_of(kept))
        documents += kept
    return contents._replace(documents=documents, texts=texts)


def _without_names(parts: list[_Part], reader: Reader) -> Job[list[_Part]]:
    kept = []
    for contents, index in parts:
        documents = yield from reader.without_names(list(contents.documents))
        if len(documents) == len(contents.documents):
            kept.append((contents._replace(documents=documents), index))
        elif documents:
            kept.append((contents._replace(documents=documents, texts=[text_of(documents)]), None))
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
    return Contents(documents, [text_of(documents)], None, options.split), None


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
        f"{name} was packed with ",
        Named("split", contents.split),
        ": read the original text to split it another way.",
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
