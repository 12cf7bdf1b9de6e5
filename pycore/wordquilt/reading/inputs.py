"""The walk from one input, through folders and zips, to the files in it."""

import os
from collections.abc import Iterable
from io import BytesIO
from typing import BinaryIO, TypeAlias

from wordquilt.reading.decoding import decoded
from wordquilt.reading.document import Document
from wordquilt.reading.folders import ARCHIVES, Member, members_of, why_not_file
from wordquilt.reading.formats.detect import extension
from wordquilt.reading.one_file import read_source, read_text
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.report import Skipped
from wordquilt.reading.task import Steps, Task, TooLarge, Unreadable, portion, printable

Learnt: TypeAlias = list[tuple[Document, Task]]
_DEEPEST = 3  # zips inside one another: enough for a book in a zip in a zip


class Inputs:
    """Reads one input, counting the bytes `spent` against the limit and listing the files `skipped`."""

    def __init__(self, options: ReadingOptions, limit: int, spent: int) -> None:
        self.options = options
        self.limit = limit
        self.spent = spent
        self.skipped: list[Skipped] = []

    def text(self, text: str, name: str) -> Steps[Learnt]:
        task = Task(name, self.options)
        self._check(len(text), task)
        self._spend(len(text) if text.isascii() else len(text.encode(errors="replace")), task)
        return [((yield from read_text(text, task)), task)]

    def data(self, data: bytes, name: str) -> Steps[Learnt]:
        return self._file(BytesIO(data), Task(name.replace("\\", "/").rpartition("/")[2], self.options))

    def path(self, path: str) -> Steps[Learnt]:
        task = Task(os.path.basename(os.path.abspath(path)), self.options)
        if path.startswith(("http://", "https://")):
            raise Task(path, self.options).error("it is a web address; download the page and give the file")
        if not os.path.exists(path):
            raise Task(path or "''", self.options).error("there is no such file or folder; check the path")
        if os.path.isdir(path):
            return (yield from self._folder(members_of(path, task.skipped), task))
        try:
            with open(path, "rb") as file:
                # A pipe does not know its size, and cannot go back to its start.
                whole = file if os.path.isfile(path) else BytesIO(file.read(self.limit + 1))
                return (yield from self._file(whole, task))
        except OSError as error:
            raise _cannot_open(task, error) from None

    def _file(self, file: BinaryIO, task: Task, depth: int = 0, inside: str = "") -> Steps[Learnt]:
        """`depth` counts the zips around the file; `inside` goes before the names of files within it."""
        if file.read(4) in (b"PK\3\4", b"PK\5\6"):
            return (yield from self._zip(file, task, depth + 1, inside))
        size = file.seek(0, os.SEEK_END)
        if size and extension(task.name) in ARCHIVES:
            raise task.error("it is cut-off, damaged or locked with a password; download or save it again")
        self._spend(size, task)
        yield 0
        file.seek(0)
        return [((yield from read_text(decoded(file.read(), task), task)), task)]

    def _zip(self, file: BinaryIO, task: Task, depth: int, inside: str) -> Steps[Learnt]:
        from wordquilt.reading.archive import Archive

        if depth > _DEEPEST:
            raise task.error("it is a zip nested too deeply in other zips; unzip them first")
        archive = Archive(file, task, lambda size: self._spend(size, task))
        if "META-INF/container.xml" in archive.entries:
            from wordquilt.reading.formats.epub import read
        elif "[Content_Types].xml" in archive.entries or "word/document.xml" in archive.entries:
            from wordquilt.reading.formats.docx import read
        elif "mimetype" in archive.entries and "content.xml" in archive.entries:
            raise task.error("it is an OpenDocument file, which cannot be read; save it as DOCX or CSV")
        else:
            return (yield from self._folder(archive.members(task.skipped), task, depth, inside))
        source = yield from portion(read(archive, task), 0, 0.8)
        return [((yield from portion(read_source(source, task), 0.8, 1)), task)]

    def _folder(
        self, members: Iterable[Member], task: Task, depth: int = 0, inside: str = ""
    ) -> Steps[Learnt]:
        wanted = []
        for index, member in enumerate(members):
            if index % 1000 == 0:
                yield 0
            if reason := why_not_file(member.name):
                task.skipped.append(Skipped(member.name, reason))
            else:
                wanted.append(member)
        # On disk a book's pictures are never loaded. In a zip they have to be unpacked with it.
        self._check(sum(one.size for one in wanted if depth or extension(one.name) not in ARCHIVES), task)
        total, done = sum(member.size for member in wanted) or 1, 0
        learnt: Learnt = []
        errors: list[Unreadable] = []
        for member in wanted:
            steps = self._member(member, Task(inside + member.name, self.options), depth)
            try:
                learnt += yield from portion(steps, done / total, (done + member.size) / total)
            except Unreadable as error:
                errors.append(error)
                task.skipped.append(Skipped(member.name, error.reason))
            done += member.size
        if not learnt:
            raise _nothing_in(task, errors)
        self.skipped += (Skipped(inside + printable(one.name), one.reason) for one in task.skipped)
        return self._without_strays(learnt)

    def _member(self, member: Member, task: Task, depth: int) -> Steps[Learnt]:
        yield 0
        if depth and extension(member.name) == "zip":  # Else zips of zips could be unpacked without end.
            self._spend(member.size, task)
        try:
            with member.open() as file:
                return (yield from self._file(file, task, depth, f"{task.name}/"))
        except OSError as error:
            raise _cannot_open(task, error) from None

    def _without_strays(self, learnt: Learnt) -> Learnt:
        """Beside the many files of a tagged corpus, the few untagged ones are its index and its notes."""
        tagged = [(document, task) for document, task in learnt if document.tags]
        if len(tagged) < 0.75 * len(learnt):
            return learnt
        reason = "it is not tagged like the rest of the corpus"
        self.skipped += (Skipped(task.name, reason) for document, task in learnt if not document.tags)
        return tagged

    def _spend(self, size: int, task: Task) -> None:
        self._check(size, task)
        self.spent += size

    def _check(self, size: int, task: Task) -> None:
        if self.spent + size > self.limit:
            limit = f"{self.limit / 1e6:g} MB" if self.limit >= 100_000 else f"{self.limit:,} bytes"
            raise TooLarge(f"{task.name}: it takes the text past the limit of {limit}; give less text.")


def _cannot_open(task: Task, error: OSError) -> Unreadable:
    return task.error(f"it cannot be opened ({error.strerror}); check its permissions")


def _nothing_in(task: Task, errors: list[Unreadable]) -> Unreadable:
    """The error for a folder or zip of which no file was learnt. An option to blame is passed on."""
    if errors:
        first = next((error for error in errors if error.demand), errors[0])
        reason = f"none of its files can be learnt; {str(first).removesuffix('.')}"
        return task.error(reason, first.demand, first.suggestions)
    why = f" ({printable(task.skipped[0].name)}: {task.skipped[0].reason})" if task.skipped else ""
    return task.error(f"it holds no files of text{why}; give a folder or zip with writing in it")
