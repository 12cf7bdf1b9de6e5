"""Messages from a program -> a document. A string is cleaned; a list of tokens is kept as it is."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate

from wordquilt.errors import WordquiltError
from wordquilt.jobs import finish
from wordquilt.reading.document import Document
from wordquilt.reading.formats.records import paragraphs_in
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.source import Blocks
from wordquilt.reading.task import Task, Unreadable
from wordquilt.reading.text.pipeline import document_of
from wordquilt.reading.tokens import INNER_SPACE

Message = str | Sequence[str]

_UNFIT = re.compile(f"[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff{INNER_SPACE}]")


def read_messages(
    messages: Iterable[Message], name: str, options: ReadingOptions, *, is_split: bool
) -> Document | None:
    """The document, whose lines number the messages from 1; or None if nothing is left of them.

    With `is_split`, each string is known to be one sentence.
    """
    task, blocks = Task(name, options), Blocks()
    task.is_chat = True
    rows: list[tuple[int, str]] = []  # each sentence, after the number of its message
    for number, message in enumerate(messages, 1):
        if isinstance(message, str):
            paragraphs = finish(paragraphs_in(message, task))
            for paragraph in ["\n".join(paragraphs)] if is_split else paragraphs:
                blocks.add(paragraph, number)
        elif line := _line_of(message):
            rows.append((number, line))
    cleaned = _cleaned(blocks, task, is_split)
    if not rows:
        return cleaned
    rows = sorted([*rows, *_rows_of(cleaned)], key=lambda row: row[0])
    numbers, lines = zip(*rows, strict=True)
    return Document(task.name, "\n".join(lines), _starts(lines), array("I", numbers), unit="message")


def _cleaned(blocks: Blocks, task: Task, is_split: bool) -> Document | None:
    source = blocks.source("records", "message")
    source.is_split = is_split
    try:
        return finish(document_of(source, task, book=False))
    except Unreadable:  # a link by itself, say, which is an everyday message
        return None


def _line_of(tokens: object) -> str:
    if not isinstance(tokens, list | tuple):
        raise WordquiltError(f"A message cannot be {tokens!r:.40}: give a string, or a list of tokens.")
    for token in tokens:
        if not isinstance(token, str) or not token or _UNFIT.search(token):
            raise WordquiltError(
                f"A token cannot be {token!r:.40}: give a string that is not empty, "
                "and has no line end, control character or figure space."
            )
    return " ".join([token.replace(" ", INNER_SPACE) for token in tokens])


def _rows_of(document: Document | None) -> list[tuple[int, str]]:
    if not document:
        return []
    lines = document.text.split("\n")
    return list(zip(map(document.line_at, _starts(lines)), lines, strict=True))


def _starts(lines: Sequence[str]) -> "array[int]":
    return array("I", accumulate((len(line) + 1 for line in lines[:-1]), initial=0))
