"""Zip files, which EPUB and DOCX files also are, opened so that no member can outgrow its stated size."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import takewhile
from typing import BinaryIO

from wordquilt.reading.folders import Entry, Folder, Member
from wordquilt.reading.task import Task, Unreadable

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_BROKEN = "it is a cut-off or damaged zip; download or save it again"


class Archive:
    """`spend` is told of the bytes about to be unpacked, and raises if they are too many."""

    def __init__(self, file: BinaryIO, task: Task, spend: Callable[[int], None]) -> None:
        try:
            self._zip = zipfile.ZipFile(file)
        except _DAMAGE:
            raise task.error(_BROKEN) from None
        self._task = task
        self._spend = spend
        self.entries = {one.filename.replace("\\", "/"): one for one in self._zip.infolist()}

    def part(self, name: str) -> bytes:
        return next(self.parts([name]))

    def parts(self, names: list[str]) -> Iterator[bytes]:
        """The contents of members that make up one document."""
        for name in names:
            if name not in self.entries:
                raise self._task.error(f"its part {name!r:.60} is missing; download or save it again")
        self._spend(sum(self.entries[name].file_size for name in names))
        return (self._unpack(name, self._task.name, self.entries[name].file_size).read() for name in names)

    def folder(self) -> Folder:
        paths = [(_steps(name), name) for name in self.entries]
        return Folder(partial(self._listing, [(steps, name) for steps, name in paths if steps]))

    def shared_path(self) -> str:
        """The path that leads to all the writing, such as `Users/me/blog/`. It is no part of any name."""
        from wordquilt.reading.origins.loose import why_not_folder  # A book is read without `origins`.

        paths = [_steps(name) for name in self.entries if not name.endswith("/")]
        # Hidden files, such as the .DS_Store beside a zipped folder, say nothing of where the writing is.
        parents = [path[:-1] for path in paths if path and not any(map(why_not_folder, path))]
        levels = takewhile(lambda level: len(set(level)) == 1, zip(*parents, strict=False))
        return "".join(f"{level[0]}/" for level in levels)

    def _listing(self, paths: list[tuple[list[str], str]]) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        below: dict[str, list[tuple[list[str], str]]] = {}
        for (first, *rest), name in paths:
            if rest or name.endswith("/"):
                below.setdefault(first, []).extend([(rest, name)] if rest else [])
            else:
                entries[first] = Member(self.entries[name].file_size, partial(self._unpack, name, first))
        return entries | {name: Folder(partial(self._listing, inner)) for name, inner in below.items()}

    def _unpack(self, name: str, blame: str, most: int) -> BinaryIO:
        entry = self.entries[name]
        if entry.flag_bits & 1:
            raise Unreadable(blame, "it is locked with a password; unzip it first")
        # The other methods unpack all that they are given at once, whatever size was stated.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(blame, "it is packed by an unusual method; unzip it first")
        try:
            with self._zip.open(entry) as packed:
                return BytesIO(packed.read(min(most, entry.file_size)))
        except _DAMAGE:
            raise Unreadable(blame, _BROKEN) from None


def _steps(name: str) -> list[str]:
    return [step for step in name.split("/") if step not in ("", ".", "..")]
