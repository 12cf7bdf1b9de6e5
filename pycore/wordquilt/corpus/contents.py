"""What a corpus consists of, apart from its indexes, and how that is joined, extended and cut down."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordquilt.errors import Named, WordquiltError
from wordquilt.reading.document import Document
from wordquilt.reading.options import Split
from wordquilt.reading.tokens import Kind

MESSAGE = "message"  # the unit of a document that more can be added to


class Text(NamedTuple):
    """One input, such as a book or a folder of posts, and how many documents came from it."""

    name: str
    documents: int


class Contents(NamedTuple):
    """`tokens` is the kind that was asked for, if any; `split` is how the text was cut into sentences."""

    documents: Sequence[Document]
    texts: Sequence[Text]
    tokens: Kind | None
    split: Split


def text_of(documents: Sequence[Document]) -> Text:
    """The reader's names are safe to publish; the input's own name may be that of a person in a chat."""
    first = documents[0]
    return Text(
        first.title or first.name if len(documents) == 1 else f"{len(documents):,} documents", len(documents)
    )


def joined(parts: Sequence[Contents]) -> Contents:
    """Several corpora as one, in which each is one text. One that is empty is left out."""
    parts = [part for part in parts if part.documents] or parts[:1]
    if len({part.split == "none" for part in parts}) > 1:
        raise WordquiltError(
            "Running text cannot be mixed with sentences: read every text with ", Named("split", "none"), "."
        )
    kinds = {part.tokens for part in parts}
    return Contents(
        [document for part in parts for document in part.documents],
        [Text(title_of(part), len(part.documents)) for part in parts if part.documents],
        parts[0].tokens if len(kinds) == 1 else "exact" if "exact" in kinds else None,
        parts[0].split if all(part.split == parts[0].split for part in parts) else "auto",
    )


def title_of(contents: Contents) -> str:
    return " + ".join(text.name for text in contents.texts) or "nothing"


def extended(contents: Contents, messages: Sequence[Document]) -> Contents:
    """The contents with more messages in the last text, where each name keeps to one document."""
    documents, numbers = list(contents.documents), by_name(contents)
    for more in messages:
        number = numbers.setdefault(more.name, len(documents))
        if number == len(documents):
            documents.append(more)
        else:
            documents[number] = _continued(documents[number], more)
    *others, last = contents.texts or [Text("messages", 0)]
    last = last._replace(documents=last.documents + len(documents) - len(contents.documents))
    return contents._replace(documents=documents, texts=[*others, last])


def by_name(contents: Contents) -> dict[str, int]:
    """For each name, the number of the document that its next message would be added to."""
    last = list(enumerate(contents.documents))[sum(text.documents for text in contents.texts[:-1]) :]
    return {one.name: number for number, one in last if one.unit == MESSAGE}


def _continued(document: Document, more: Document) -> Document:
    start = len(document.text) + 1
    return replace(
        document,
        text=f"{document.text}\n{more.text}",
        offsets=array("I", document.offsets) + array("I", [start + offset for offset in more.offsets]),
        lines=array("I", document.lines) + array("I", more.lines),
    )


def without_name(contents: Contents, name: str) -> Contents:
    """The contents without the documents of a name. A text that was called after one of them is renamed."""
    texts, documents = [], []
    for text, numbers in numbered(contents):
        own = contents.documents[numbers.start : numbers.stop]
        if kept := [one for one in own if one.name != name]:
            titles = f" + {text.name} + "  # a text that was a blend has several
            is_its = any(f" + {one.title or name} + " in titles for one in own if one.name == name)
            texts.append(text_of(kept) if is_its else Text(text.name, len(kept)))
            documents += kept
    return contents._replace(documents=documents, texts=texts)


def numbered(contents: Contents) -> Iterator[tuple[Text, range]]:
    """Each text, and the numbers of its documents."""
    first = 0
    for text in contents.texts:
        yield text, range(first, first := first + text.documents)
