"""Shorthands for the tests of reading."""

import io
import unicodedata
import zipfile
from itertools import pairwise

import pytest

from wordquilt.jobs import finish
from wordquilt.reading import Reader, ReadingOptions
from wordquilt.reading.tokens import tokenise


class Read:
    """The result of reading text, bytes or a path, checked against all that a document promises."""

    def __init__(self, given, name="text", limit=500_000_000, **options):
        reader = Reader(ReadingOptions(**options), limit)
        if isinstance(given, str):
            job = reader.text(given, name)
        else:
            job = reader.data(given, name) if isinstance(given, bytes) else reader.path(given)
        self.progress = []
        self.documents = finish(job, self.progress.append)
        self.document = self.documents[0]
        self.report = reader.report
        self.text = "\n".join(document.text for document in self.documents)
        self.sentences = self.text.split("\n")
        self.skipped = {one.name: one.reason for one in reader.report.skipped}
        done = [step.done for step in self.progress]
        assert done == sorted(done) and all(0 <= step.done <= step.total for step in self.progress)
        for document in self.documents:
            check(document)

    def line_of(self, words):
        return self.document.line_at(self.document.text.index(words))


def check(document):
    lines = document.text.split("\n")
    assert all(line and line == " ".join(line.split()) for line in lines)
    assert unicodedata.is_normalized("NFC", document.text)
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, set(document.text) - {"\n"}))
    assert len(document.offsets) == len(document.lines)
    assert document.offsets[0] == 0 and document.offsets[-1] < len(document.text)
    assert all(before < after for before, after in pairwise(document.offsets))
    assert min(document.lines) >= 1
    if document.tags:
        assert [len(line.split()) for line in document.tags.split("\n")] == [
            len(tokenise(line, "words")) for line in lines
        ]


@pytest.fixture(scope="session")
def read():
    return Read


@pytest.fixture(scope="session")
def zipped():
    def pack(files):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    return pack
