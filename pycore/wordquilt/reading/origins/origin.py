"""What every known site and export answers, and what the sites have in common."""

import re
from fnmatch import fnmatchcase
from posixpath import normpath

from wordquilt.reading.folders import Folder
from wordquilt.reading.formats.detect import EXTENSIONS, extension
from wordquilt.reading.formats.front_matter import front_matter
from wordquilt.reading.settings import Settings, list_of, parsed_settings, text_of
from wordquilt.reading.task import Task, printable

MARKDOWN = EXTENSIONS["markdown"].split()
PAGES = [*MARKDOWN, "html", "htm"]
EXCLUDED = "the site's settings leave it out"
UNDERSCORED = "the site leaves out names that start with an underscore"


class Origin:
    """A folder whose layout is known. Paths are relative to it, and a folder's ends in a slash."""

    name = ""
    warning = ""

    def __init__(self, root: Folder, task: Task) -> None:
        self.root = root
        self.task = task

    @staticmethod
    def fits(root: Folder) -> bool:
        raise NotImplementedError

    def why_not(self, path: str) -> str | None:
        """Why a file is not public writing, or a folder holds none."""
        raise NotImplementedError

    def prepare(self, path: str, task: Task) -> None:
        """Tell the task of a chosen file what the rest of the folder says of it."""

    def why_outside(self, path: str, folders: list[str], endings: list[str]) -> str | None:
        """Why a path is no file with one of the endings in one of the folders, and leads to none."""
        if not any(
            path.startswith(folder) or (path.endswith("/") and folder.startswith(path)) for folder in folders
        ):
            return f"it is not where {self.name} keeps its writing"
        return None if path.endswith("/") or extension(path) in endings else "it is not a post or a page"

    def settings(self, *paths: str) -> Settings:
        """Those of the first of these files that is there."""
        path = next(filter(self.root.has, paths), "")
        try:
            return parsed_settings(self.settings_text(path), extension(path))
        except ValueError as error:
            cause = printable(str(error))[:80].replace(";", ",")
            raise self.task.error(
                f"{path} cannot be parsed ({cause}), so what is public is unknown; mend it"
            ) from None

    def settings_text(self, path: str) -> str:
        return self.root.text(path, 1_000_000)

    def front_matter(self, path: str) -> Settings:
        return front_matter(self.root.text(path, 100_000), Task(path, self.task.options))[0]


def as_folder(setting: object, usual: str = "") -> str:
    """ "./content" -> "content/", and "." -> ""."""
    folder = normpath(text_of(setting) or usual or ".").strip("/")
    return "" if folder == "." else f"{folder}/"


def folders_above(path: str) -> list[str]:
    """ "a/b/c.md" -> ["", "a/", "a/b/"]."""
    return ["", *(path[: slash.end()] for slash in re.finditer("/", path))]


def name_of(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


def matches(path: str, globs: object) -> bool:
    """Whether a glob names the path or a folder above it. One with no slash may name them anywhere."""
    path = "/" + path.strip("/")
    for written in filter(None, map(text_of, list_of(globs))):
        glob = written.removeprefix("./").rstrip("/").removesuffix("/**")
        rooted = ("/" if "/" in glob else "*/") + glob.lstrip("/")
        for one in _without_braces(rooted.replace("/**/", "{/,/*/}")):
            if fnmatchcase(path, one) or fnmatchcase(path, f"{one}/*"):
                return True
    return False


def _without_braces(glob: str) -> list[str]:
    """ "*.{md,txt}" -> ["*.md", "*.txt"]."""
    globs = [glob]
    for choices in re.findall(r"\{[^{}]*\}", glob)[:4]:
        globs = [one.replace(choices, choice, 1) for one in globs for choice in choices[1:-1].split(",")[:20]]
    return globs
