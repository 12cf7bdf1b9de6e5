"""Folders on disk: their files, in an order that is the same everywhere, and those to pass over."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from wordquilt.reading.formats.detect import extension
from wordquilt.reading.report import Skipped
from wordquilt.reading.text.characters import word_set

ARCHIVES = ("zip", "epub", "docx")
_NOT_WRITING = word_set(
    """7z avi bin bmp bz2 class css db dll doc eot exe gif gz heic ico jar jpeg jpg less lock m4a map mkv
    mov mp3 mp4 odt ogg opus otf pdf png pptx psd pyc quilt rar sass scss so sqlite svg tar tif tiff ttf
    vcf wasm wav webm webp woff woff2 xls xlsx xz c cfg cpp go h ini java js jsx mjs php py rb rs sh
    toml ts tsx yaml yml conf env pem properties"""
)
_DEEPEST = 100
_ABOUT = r"(?:readme|licen[cs]e|copying|changelog|contributing|code_of_conduct|robots)(?:[-.]\w+){0,2}"
_SETTINGS = r"""(?x)
    (?: (?:.*[._-])? (?:[tj]s|app)? (?:config|settings|manifest|credentials|secrets) (?:\.\w+)?
      | package (?:-lock)? | composer | vercel | firebase
      | (?:org_)? users | channels | groups | dms | mpims | canvases | integration_logs  # Slack
      | (?:autofill|profile|personal|account)_information | secret_(?:conversations|groups)  # Meta
      | actor | likes | bookmarks  # Mastodon
    ) \.json
  | (?: (?:(?:dev|test|docs)[_-])? requirements (?:[._-]\w+)? | constraints | runtime | cmakelists ) \.txt
  | (?:make|docker|gem|rake|proc|pip)file | cname | your\ archive\.html
"""
_SITE_PARTS = ("node_modules", "__macosx", "__pycache__", "_site", "_layouts", "_includes", "archetypes")


class Member(NamedTuple):
    """A file in a folder or a zip, named by its path inside that."""

    name: str
    size: int
    open: Callable[[], BinaryIO]


def members_of(folder: str, skipped: list[Skipped], inside: str = "") -> Iterator[Member]:
    """The files under a folder. Links are not followed, since they can lead out of it or in a circle."""
    try:
        with os.scandir(folder) as found:
            entries = sorted(found, key=lambda entry: entry.name)
        for entry in entries:
            name = inside + entry.name
            if entry.is_symlink():
                skipped.append(Skipped(name, "it is a symbolic link"))
            elif entry.is_dir():
                too_deep = "it is nested too deeply" if name.count("/") > _DEEPEST else None
                if reason := why_not_folder(entry.name) or too_deep:
                    skipped.append(Skipped(name + "/", reason))
                else:
                    yield from members_of(entry.path, skipped, name + "/")
            elif entry.is_file():
                yield Member(name, entry.stat().st_size, partial(open_file, entry.path))
    except OSError as error:
        skipped.append(Skipped(inside or ".", f"it cannot be opened ({error.strerror})"))


def open_file(path: str) -> BinaryIO:
    return open(path, "rb")


def why_not_folder(name: str) -> str | None:
    """Why a folder inside the one given is not read."""
    if name.startswith(".") and name not in (".", ".."):
        return "it is hidden"
    if name.lower().strip("_") in ("drafts", "draft", "private", "trash"):
        return f"it is a folder of unpublished writing ({name})"
    return "it holds a program's files, not writing" if name.lower() in _SITE_PARTS else None


def why_not_file(path: str) -> str | None:
    """Why a file inside a folder or zip is not read. Given by itself, any file is tried."""
    name = path.rpartition("/")[2].lower()
    if name.startswith((".", "~$")) or name.endswith(("~", ".bak")):
        return "it is hidden, or a backup"
    if name.startswith("draft_") and extension(name) == "html":
        return "it is a draft"
    if extension(name) in _NOT_WRITING and name not in ("tweets.js", "tweet.js"):
        return f"a .{extension(name)} file is not text to learn from"
    if re.fullmatch(_ABOUT, name) and extension(name) in ("", "txt", "md", "rst"):
        return "it is about the folder, not part of it"
    if re.fullmatch(_SETTINGS, name):
        return "it holds settings or an index, not writing"
    return None
