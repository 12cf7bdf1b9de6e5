"""Hugo: the pages under `content`, as sections, bundles and cascades govern them."""

import re
from functools import cache

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.loose import why_not_file, why_not_folder
from wordquilt.reading.origins.origin import (
    EXCLUDED,
    PAGES,
    Origin,
    as_folder,
    folders_above,
    matches,
    name_of,
)
from wordquilt.reading.publicity import why_not_public
from wordquilt.reading.settings import Settings, group_of, list_of, text_of
from wordquilt.reading.task import Task

_LANGUAGES = ("toml", "yaml", "yml", "json")
_FILES = [f"{stem}.{language}" for stem in ("hugo", "config") for language in _LANGUAGES]
_CONFIGS = [*_FILES, *(f"config/_default/{name}" for name in _FILES)]
_OWN_CONFIGS = _FILES[: len(_LANGUAGES)]  # Other programs have a config.toml too.
_ENDINGS = [*PAGES, "adoc", "asciidoc", "org", "rst"]


class Hugo(Origin):
    """A `content` folder given by itself is known by its `_index.md`."""

    name = "Hugo"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        self._config: Settings = {}
        for path in filter(root.has, reversed(_CONFIGS)):
            self._config |= group_of(self.settings(path))
        languages = group_of(self._config, "languages") or self._part("languages")
        given = [group_of(one).get("contentdir") for one in (self._config, *languages.values())]
        self._is_site = root.has(*_OWN_CONFIGS) or (root.has(*_CONFIGS) and root.has("content"))
        usual = "content" if self._is_site else ""
        self._content = [as_folder(folder) for folder in given if folder] or [as_folder(usual)]
        markup = group_of(self._config, "markup") or self._part("markup")
        self._shows_html = bool(group_of(markup, "goldmark", "renderer").get("unsafe")) or not self._is_site
        self._index = cache(self._index_in)

    @staticmethod
    def fits(root: Folder) -> bool:
        has_parts = root.has("content") and root.has(
            "layouts", "themes", "archetypes", "config", "config.toml"
        )
        is_site = root.has(*_OWN_CONFIGS) or (root.has(*_CONFIGS) and has_parts)
        return is_site or (root.has("_index.md") and not root.has(".obsidian"))

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, self._content, _ENDINGS):
            return reason
        by_name = why_not_folder if path.endswith("/") else why_not_file
        if not self._is_site and (reason := by_name(name_of(path))):  # It may be no part of a site after all.
            return reason
        if any(self._is_ignored(path, pattern) for pattern in list_of(self._config.get("ignorefiles"))):
            return EXCLUDED
        if path.endswith("/"):  # In some versions, a section that is not published takes its pages with it.
            section = self._index(path, "_index")[1]
            own = {key: value for key, value in section.items() if key not in ("build", "_build", "headless")}
            return why_not_public(own)
        for folder in folders_above(path):
            bundle = self._index(folder, "index")[0] if folder not in self._content else ""
            if bundle and not self._index(folder, "_index")[0] and not path.startswith(f"{folder}index."):
                return "it is a resource of a page, not a page"
        return None

    def prepare(self, path: str, task: Task) -> None:
        task.shows_html = self._shows_html
        content = max((folder for folder in self._content if path.startswith(folder)), key=len)
        page = re.sub(r"(?:/_?index)?\.\w+$", "", "/" + path.removeprefix(content)).lower()
        sections = [self._index(folder, "_index")[1] for folder in folders_above(path)]
        for rule in (rule for one in (self._config, *sections) for rule in list_of(one.get("cascade"))):
            target = group_of(rule, "target") or group_of(rule, "_target")
            kind = "section" if name_of(path).startswith("_index.") else "page"
            if kind in text_of(target.get("kind", kind)) and _is_target(page, text_of(target.get("path"))):
                task.defaults |= group_of(rule)

    def _part(self, name: str) -> Settings:
        return group_of(self.settings(*(f"config/_default/{name}.{language}" for language in _LANGUAGES)))

    def _index_in(self, folder: str, stem: str) -> tuple[str, Settings]:
        """The name and settings of a folder's own page, if it has one."""
        pattern = rf"{stem}(?:\.[\w-]+)?\.(?:{'|'.join(_ENDINGS)})"
        is_content = any(map(folder.startswith, self._content))
        name = min(
            (one for one in self.root.names(folder) if is_content and re.fullmatch(pattern, one)),
            key=len,
            default="",
        )
        return name, group_of(self.front_matter(folder + name)) if name and stem == "_index" else {}

    def _is_ignored(self, path: str, pattern: object) -> bool:
        try:
            return bool(re.search(text_of(pattern), f"/{path}"))
        except re.error:
            raise self.task.error("a pattern in its ignoreFiles is not understood; mend it") from None


def _is_target(page: str, glob: str) -> bool:
    """A cascade with no path is for every page. Several paths stand in braces."""
    globs = glob.lower()[1:-1].split(",") if glob.startswith("{") else [glob.lower()]
    return not glob or matches(page, ["/" + one.lstrip("/") for one in globs])
