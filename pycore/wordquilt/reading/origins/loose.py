"""A folder of no known layout: only the kinds of file that hold writing are read."""

import re

from wordquilt.reading.folders import Folder, Member
from wordquilt.reading.formats.detect import EXTENSIONS, extension, format_of
from wordquilt.reading.text.characters import word_set

_WRITING = word_set(" ".join(EXTENSIONS.values())) | word_set("txt text fountain pos pdf epub docx zip")
_ABOUT = (
    r"(?:readme|licen[cs]e|copying|changelog|contributing|code_of_conduct|robots|notices?)(?:[-.]\w+){0,2}"
)
_SETTINGS = r"""(?x)
    (?: (?:.*[._-])? (?:[tj]s|app)? (?:config|settings|manifest) (?:\.\w+)? | package (?:-lock)? | composer
      | vercel | firebase | (?:org_)? users | channels | contacts | \w+_information ) \.json
  | (?: (?:(?:dev|test|docs)[_-])? requirements (?:[._-]\w+)? | constraints | runtime | cmakelists ) \.txt
  | your\ archive\.html
"""
_KEYS = r"""(?x) (?:.*[\ ._-])?
    (?: passwords? | credentials | secrets | tokens? | (?:api|private)[\ _-]?keys?
      | (?:recovery|backup)[\ _-]?codes ) \.(?:txt|csv|json)
  | (?: wi-?fi | logins? ) \.(?:txt|csv|json)
"""
_FILLER = r"(?:[\W\d_]|old|new|my|more|misc|blog|posts?|notes|writing)*+"
_UNPUBLISHED = rf"{_FILLER}(?:drafts?|private|trash|unpublished){_FILLER}"  # "Drafts 2024", not "draft-beer"
_DRAFT_FILE = r"[.(\[]draft[.)\]]|^draft - | - draft\.|^draft_.*\.html$"
_MESSAGES = word_set("messages conversations inbox dms direct_messages direct-messages")
_PROGRAMS = word_set("node_modules bower_components site-packages __macosx __pycache__")
_SITE_PARTS = word_set("_site _build _layouts _includes archetypes vendor third_party wp-content")
_OUTPUT = word_set("public dist build output out site")
_THEME_PARTS = (
    "layouts",
    "templates",
    "theme.toml",
    "exampleSite",
    "style.css",
    "package.json",
    "_config.yml",
)


def why_not(name: str, entry: Member | Folder, *, is_alone: bool) -> str | None:
    """Why a file or folder is not read. Given by itself, or `is_alone` in what was given, more is."""
    if reason := why_never(name, entry):
        return reason
    if isinstance(entry, Member):
        return why_not_file(name) or _why_not_kind(name, entry)
    if name.lower() in _OUTPUT and entry.has("index.html", "sitemap.xml", "404.html") and not is_alone:
        return "it is a built site, which may hold drafts from a preview"
    if name.lower() in _MESSAGES and not is_alone:
        return f"it is a folder of messages, which may be private ({name})"
    if name.lower() == "themes" and any(
        entry.has(f"{one}/{part}") for one in entry.entries for part in _THEME_PARTS
    ):
        return "it holds themes, not writing"
    return why_not_folder(name)


def why_never(name: str, entry: Member | Folder) -> str | None:
    """What is not writing in any folder, known or not."""
    if name.startswith((".", "~$")) or name.endswith(("~", ".bak")):
        return "it is hidden, or a backup"
    if isinstance(entry, Folder) and (name.lower() in _PROGRAMS or entry.has("pyvenv.cfg")):
        return "it holds a program's files, not writing"
    if (
        isinstance(entry, Folder)
        and entry.has("notices.txt")
        and (name == "wordquilt" or entry.has("embed.js"))
    ):
        return "Wordquilt made it"
    return None


def why_not_folder(name: str) -> str | None:
    """What a folder's name alone says against it."""
    if name.startswith("."):
        return "it is hidden, or a backup"
    if re.fullmatch(_UNPUBLISHED, name.lower()):
        return f"it is a folder of unpublished writing ({name})"
    return "it holds a program's files, not writing" if name.lower() in _SITE_PARTS | _PROGRAMS else None


def why_not_file(name: str) -> str | None:
    """And a file's name."""
    name = name.lower()
    if re.search(_DRAFT_FILE, name):
        return "it is a draft"
    if re.fullmatch(_ABOUT, name) and extension(name) in ("", "txt", "md", "rst"):
        return "it is about the folder, not part of it"
    if re.fullmatch(_KEYS, name):
        return "it is named as a list of passwords or keys"
    return "it holds settings or an index, not writing" if re.fullmatch(_SETTINGS, name) else None


def _why_not_kind(name: str, member: Member) -> str | None:
    if ending := extension(name):
        return None if ending in _WRITING else f"a .{ending} file is not text to learn from"
    # The files of a corpus have no ending. Nor have keys, so no other such file is read.
    kind = format_of(member.text(6_000), name, field=False, speaker=False)
    return (
        None
        if kind in ("tagged", "icame", "conllu")
        else "its name has no ending, such as .txt, to show that it is writing"
    )
