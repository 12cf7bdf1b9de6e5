"""Text, bytes or a path in; documents out."""

import os
import re
from pathlib import Path

from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.reading.document import Document
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Report


class TooLarge(WordquiltError):
    """More text than the reader's limit."""


class Reader:
    """Reads any number of inputs with the same options, under one limit and into one report."""

    def __init__(self, options: ReadingOptions | None = None, limit: int = 500_000_000) -> None:
        self.options = options or ReadingOptions()
        self.limit = limit
        self.report = Report()

    def text(self, text: str, name: str = "text") -> Job[list[Document]]:
        yield Progress("Reading", 0, 1)
        sentences, offsets, lines, at = [], [], [], 0
        for number, line in enumerate(text.splitlines(), 1):
            if words := " ".join(line.split()):
                sentences.append(re.sub(r"(?<=[.!?]) ", "\n", words))
                offsets.append(at)
                lines.append(number)
                at += len(words) + 1
        if not sentences:
            raise WordquiltError(f"{name} has no text: give a file with words in it.")
        return [Document(name, "\n".join(sentences), offsets, lines)]

    def data(self, data: bytes, name: str) -> Job[list[Document]]:
        return self.text(data.decode("utf-8-sig", "replace"), name)

    def path(self, path: str | os.PathLike[str]) -> Job[list[Document]]:
        return self.data(Path(path).read_bytes(), Path(path).name)
