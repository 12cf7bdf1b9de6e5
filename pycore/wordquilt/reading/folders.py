"""A folder on disk or in a zip, as a tree that is listed only where it is looked into."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from typing import BinaryIO, NamedTuple, TypeAlias

_LONGEST_INDEX = 30_000_000  # bytes


class Member(NamedTuple):
    """A file. `open` is told how many bytes are wanted, so that a zip need unpack no more."""

    size: int
    open: Callable[[int], BinaryIO]

    def text(self, most: int = _LONGEST_INDEX) -> str:
        """The start of a program's own file, which is always UTF-8."""
        with self.open(most) as file:
            return file.read(most).decode("utf-8-sig", "replace").replace("\r\n", "\n")


Entry: TypeAlias = "Member | Folder | str"
"""A string says why the entry cannot be read."""


class Folder:
    def __init__(self, listing: Callable[[], dict[str, Entry]]) -> None:
        self._listing = listing

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By name, in an order that is the same everywhere."""
        entries = self._listing()
        return {name: entries[name] for name in sorted(entries)}

    def find(self, path: str) -> "Entry | None":
        entry: Entry | None = self
        for name in filter(None, path.split("/")):
            entry = entry.entries.get(name) if isinstance(entry, Folder) else None
        return entry

    def has(self, *paths: str) -> bool:
        """Whether any of them is there."""
        return any(self.find(path) is not None for path in paths)

    def names(self, path: str = "") -> list[str]:
        """What a folder inside this one holds."""
        return list(folder.entries) if isinstance(folder := self.find(path), Folder) else []

    def text(self, path: str, most: int = _LONGEST_INDEX) -> str:
        """The text of a file of settings, or nothing if there is none."""
        return member.text(most) if isinstance(member := self.find(path), Member) else ""


def folder_at(path: str) -> Folder:
    return Folder(partial(_listing, path))


def _listing(path: str) -> dict[str, Entry]:
    try:
        with os.scandir(path) as found:
            return {entry.name: _entry(entry) for entry in found}
    except OSError as error:
        return {"": f"it cannot be opened ({error.strerror})"}


def _entry(entry: os.DirEntry[str]) -> Entry:
    if entry.is_symlink():  # It could lead out of the folder, or in a circle.
        return "it is a symbolic link"
    if entry.is_dir():
        return folder_at(entry.path)
    if not entry.is_file():
        return "it is not a file"
    return Member(entry.stat().st_size, lambda _: open(entry.path, "rb"))
