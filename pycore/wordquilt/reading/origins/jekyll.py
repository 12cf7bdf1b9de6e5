"""Jekyll: dated posts, pages with front matter, and the collections that are output."""

import re

from wordquilt.reading.folders import Folder
from wordquilt.reading.formats.detect import extension
from wordquilt.reading.origins.origin import (
    EXCLUDED,
    MARKDOWN,
    PAGES,
    UNDERSCORED,
    Origin,
    as_folder,
    matches,
    name_of,
)
from wordquilt.reading.settings import group_of, list_of, text_of
from wordquilt.reading.task import Task

_CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
_ALWAYS_EXCLUDED = ["gemfiles", "vendor/bundle", "vendor/cache", "vendor/gems", "vendor/ruby"]


class Jekyll(Origin):
    name = "Jekyll"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        self._config = config = self.settings(*_CONFIGS)
        self._source = as_folder(config.get("source"))
        self._output = as_folder(config.get("destination"), "_site")
        collections = group_of(config, "collections").items()
        self._shown = {"_posts", *(f"_{name}" for name, one in collections if group_of(one).get("output"))}

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has(*_CONFIGS)

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, [self._source], PAGES):
            return reason
        inner, name = path.removeprefix(self._source), name_of(path)
        if path == self._output:
            return "it is a built site, which may hold drafts from a preview"
        excluded = [*list_of(self._config.get("exclude")), *_ALWAYS_EXCLUDED]
        is_included = matches(inner, self._config.get("include"))
        if not is_included and any(_excludes(text_of(glob), inner) for glob in excluded):
            return EXCLUDED
        if name.startswith(("_", "#")) and not (
            name in self._shown or is_included or self._source.startswith(path)
        ):
            return "it is a folder of drafts" if name == "_drafts" else UNDERSCORED
        if path.endswith("/"):
            return None
        if "/_posts/" in f"/{inner}":
            return (
                None
                if re.match(r"\d{2,4}-\d\d?-\d\d?-", name)
                else "Jekyll shows no post whose name has no date"
            )
        is_page = extension(name) not in MARKDOWN or self.root.text(path, 10).startswith("---")
        return None if is_page else "Jekyll makes no page of a file without front matter"

    def prepare(self, path: str, task: Task) -> None:
        """Of the defaults whose scope holds the file, those of the narrowest come last, and win."""
        inner = path.removeprefix(self._source)
        kind = next((part[1:] for part in inner.split("/") if part in self._shown), "pages")
        rules = [
            (group_of(rule, "scope"), group_of(rule, "values"))
            for rule in list_of(self._config.get("defaults"))
        ]
        for scope, values in sorted(
            rules, key=lambda rule: (len(text_of(rule[0].get("path"))), "type" in rule[0])
        ):
            folder = as_folder(scope.get("path"))
            paths = (inner, inner.removeprefix(as_folder(self._config.get("collections_dir"))))
            is_within = not folder or any(_excludes(folder.rstrip("/"), one) for one in paths)
            if is_within and text_of(scope.get("type", kind)).rstrip("s") == kind.rstrip("s"):
                task.defaults |= values


def _excludes(glob: str, path: str) -> bool:
    """Jekyll takes a pattern from the site's top, and takes a plain one for the start of a path."""
    glob = glob.lstrip("/")
    return bool(glob) and (path.startswith(glob) or matches(path, f"/{glob}"))
