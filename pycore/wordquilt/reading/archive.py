"""Zip files, which EPUB and DOCX files also are, opened so that no member can outgrow its stated size."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import takewhile
from typing import BinaryIO

from wordquilt.reading.folders import Member, why_not_folder
from wordquilt.reading.report import Skipped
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
        return (self._unpack(name, self._task.name).read() for name in names)

    def members(self, skipped: list[Skipped]) -> Iterator[Member]:
        """The files of a zipped folder, less the path that leads to them all, such as `Users/me/blog/`."""
        passed_over: dict[str, str] = {}
        paths: dict[str, list[str]] = {}
        for name in sorted(self.entries, key=lambda name: name.split("/")):
            *above, last = name.split("/")
            folders = [folder for folder in above if folder not in ("", ".", "..")]
            for depth, folder in enumerate(folders, 1):
                if reason := why_not_folder(folder):
                    passed_over["/".join(folders[:depth]) + "/"] = reason
                    break
            else:
                if last:
                    paths[name] = [*folders, last]
        # Hidden files, such as the .DS_Store beside a zipped folder, say nothing of where the writing is.
        parents = [path[:-1] for path in paths.values() if not path[-1].startswith(".")]
        shared = list(takewhile(lambda level: len(set(level)) == 1, zip(*parents, strict=False)))
        prefix = "".join(f"{level[0]}/" for level in shared)
        for name, path in paths.items():
            inside = "/".join(path).removeprefix(prefix)
            yield Member(inside, self.entries[name].file_size, partial(self._unpack, name, inside))
        skipped.extend(Skipped(*folder) for folder in passed_over.items())

    def _unpack(self, name: str, blame: str) -> BinaryIO:
        entry = self.entries[name]
        if entry.flag_bits & 1:
            raise Unreadable(blame, "it is locked with a password; unzip it first")
        # The other methods unpack all that they are given at once, whatever size was stated.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(blame, "it is packed by an unusual method; unzip it first")
        try:
            with self._zip.open(entry) as packed:
                return BytesIO(packed.read(entry.file_size))
        except _DAMAGE:
            raise Unreadable(blame, _BROKEN) from None
