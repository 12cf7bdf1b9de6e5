"""The walk from one input, through folders and zips, to the files in it."""

import os
import re
from io import BytesIO
from typing import BinaryIO, TypeAlias

from wordquilt.needs import needed
from wordquilt.reading.document import Document
from wordquilt.reading.folders import Folder, Member, folder_at
from wordquilt.reading.formats.detect import extension
from wordquilt.reading.one_file import read_source, read_text
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.reader import Budget
from wordquilt.reading.report import Skipped
from wordquilt.reading.task import Steps, Task, Unreadable, portion, printable

Learnt: TypeAlias = list[tuple[Document, Task]]
_ARCHIVES = ("zip", "epub", "docx")
_DEEPEST = 3  # zips inside one another: enough for a book in a zip in a zip


class Inputs:
    """Reads one input within a `budget`, listing the files `skipped`."""

    def __init__(self, options: ReadingOptions, budget: Budget) -> None:
        self.options = options
        self.budget = budget
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []

    def text(self, text: str, name: str) -> Steps[Learnt]:
        task = Task(name, self.options)
        self.budget.check(len(text), task.name)
        self.budget.spend(len(text) if text.isascii() else len(text.encode(errors="replace")), task.name)
        return [((yield from read_text(text, task)), task)]

    def data(self, data: bytes, name: str) -> Steps[Learnt]:
        return self._file(BytesIO(data), Task(name.replace("\\", "/").rpartition("/")[2], self.options))

    def path(self, path: str) -> Steps[Learnt]:
        task = Task(os.path.basename(os.path.abspath(path)), self.options)
        if path.startswith(("http://", "https://")):
            raise Task(path, self.options).error("it is a web address; download the page and give the file")
        if not os.path.exists(path):
            raise Task(path or "''", self.options).error("there is no such file or folder; check the path")
        try:
            if os.path.isdir(path):
                return (yield from self._folder(folder_at(path), task))
            with open(path, "rb") as file:
                # A pipe does not know its size, and cannot go back to its start.
                whole = file if os.path.isfile(path) else BytesIO(file.read(self.budget.limit + 1))
                return (yield from self._file(whole, task))
        except OSError as error:
            raise _cannot_open(task, error) from None

    def _file(self, file: BinaryIO, task: Task, depth: int = 0, inside: str = "") -> Steps[Learnt]:
        """`depth` counts the zips around the file; `inside` goes before the names of files within it."""
        start = file.read(5)
        if start.startswith((b"PK\3\4", b"PK\5\6")):
            return (yield from self._zip(file, task, depth + 1, inside))
        size = file.seek(0, os.SEEK_END)
        if size and extension(task.name) in _ARCHIVES:
            raise task.error("it is cut-off, damaged or locked with a password; download or save it again")
        self.budget.spend(size, task.name)
        yield 0
        file.seek(0)
        if start == b"%PDF-" or (size and extension(task.name) == "pdf"):
            pdf = yield from needed("wordquilt.reading.formats.pdf")
            source = yield from portion(pdf.read(file.read(), task), 0, 0.9)
            return [((yield from portion(read_source(source, task), 0.9, 1)), task)]
        yield from needed("wordquilt.reading.decoding")
        from wordquilt.reading.decoding import decoded

        return [((yield from read_text(decoded(file.read(), task), task)), task)]

    def _zip(self, file: BinaryIO, task: Task, depth: int, inside: str) -> Steps[Learnt]:
        yield from needed("wordquilt.reading.archive")
        from wordquilt.reading.archive import Archive

        if depth > _DEEPEST:
            raise task.error("it is a zip nested too deeply in other zips; unzip them first")
        archive = Archive(file, task, lambda size: self.budget.spend(size, task.name))
        if "META-INF/container.xml" in archive.entries:
            reader = yield from needed("wordquilt.reading.formats.epub")
        elif "[Content_Types].xml" in archive.entries or "word/document.xml" in archive.entries:
            reader = yield from needed("wordquilt.reading.formats.docx")
        elif "mimetype" in archive.entries and "content.xml" in archive.entries:
            raise task.error("it is an OpenDocument file, which cannot be read; save it as DOCX or CSV")
        else:
            yield from needed("wordquilt.reading.origins")
            return (yield from self._folder(archive.folder(), task, depth, inside, archive.shared_path()))
        source = yield from portion(reader.read(archive, task), 0, 0.8)
        return [((yield from portion(read_source(source, task), 0.8, 1)), task)]

    def _folder(
        self, folder: Folder, task: Task, depth: int = 0, inside: str = "", shared: str = ""
    ) -> Steps[Learnt]:
        yield from needed("wordquilt.reading.origins")
        from wordquilt.reading.origins import Survey

        survey = Survey(task, inside, shared)
        yield from survey.look_into(folder)
        # Only a book's text counts, and not the pictures that are zipped up with it.
        sizes = (member.size for member, one in survey.chosen if extension(one.name) not in _ARCHIVES)
        self.budget.check(sum(sizes), task.name)
        total, done = sum(member.size for member, _ in survey.chosen) or 1, 0
        learnt: Learnt = []
        errors = survey.refusals
        for member, one in survey.chosen:
            try:
                learnt += yield from portion(
                    self._member(member, one, depth), done / total, (done + member.size) / total
                )
            except Unreadable as error:
                errors.append(error)
                task.skipped.append(Skipped(one.name, error.reason))
            done += member.size
        learnt = _without_conversations(_without_strays(learnt, task), task, errors)
        if not learnt:
            raise _nothing_in(task, errors)
        self.skipped += task.skipped
        self.warnings += survey.warnings
        return learnt

    def _member(self, member: Member, task: Task, depth: int) -> Steps[Learnt]:
        yield 0
        if depth and extension(task.name) in _ARCHIVES:
            # It is unpacked whole. Unless that had a price, zips of zips could be unpacked without end.
            self.budget.spend(member.size // 20, task.name)
        try:
            with member.open(member.size) as file:
                return (yield from self._file(file, task, depth, f"{task.name}/"))
        except OSError as error:
            raise _cannot_open(task, error) from None


def _without_strays(learnt: Learnt, folder: Task) -> Learnt:
    """Beside the many files of a tagged corpus, the few untagged ones are its index and its notes."""
    tagged = [(document, task) for document, task in learnt if document.tags]
    if len(tagged) < 0.75 * len(learnt):
        return learnt
    reason = "it is not tagged like the rest of the corpus"
    folder.skipped += (Skipped(task.name, reason) for document, task in learnt if not document.tags)
    return tagged


def _without_conversations(learnt: Learnt, folder: Task, errors: list[Unreadable]) -> Learnt:
    """A conversation is learnt only if it is all that was given, perhaps in numbered or dated parts."""
    wholes = {(task.name.rpartition("/")[0], re.sub(r"\d", "", task.name)) for _, task in learnt}
    if len(wholes) == 1:
        return learnt
    kept = []
    for document, task in learnt:
        if task.is_direct and task.is_loose:
            errors.append(
                task.error("it is a conversation, which may be private; give it by itself to learn it")
            )
            folder.skipped.append(Skipped(task.name, errors[-1].reason))
        else:
            kept.append((document, task))
    return kept


def _cannot_open(task: Task, error: OSError) -> Unreadable:
    return task.error(f"it cannot be opened ({error.strerror}); check its permissions")


def _nothing_in(task: Task, errors: list[Unreadable]) -> Unreadable:
    """The error for a folder or zip of which no file was learnt. An option to blame is passed on."""
    if errors:
        first = next((error for error in errors if error.demand), errors[0])
        if str(first).startswith(f"{task.name}: "):
            return first
        reason = f"none of its files can be learnt; {str(first).removesuffix('.')}"
        return task.error(reason, first.demand, first.suggestions)
    why = f" ({printable(task.skipped[0].name)}: {task.skipped[0].reason})" if task.skipped else ""
    return task.error(f"it holds no files of public writing{why}; give a folder or zip with writing in it")
