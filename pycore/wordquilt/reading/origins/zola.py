"""Zola: the Markdown under `content`. A section that is a draft takes all its pages with it."""

import re

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import EXCLUDED, Origin, matches
from wordquilt.reading.publicity import why_not_public
from wordquilt.reading.task import Task

_CONFIGS = ("zola.toml", "config.toml")


class Zola(Origin):
    name = "Zola"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        self._ignored = self.settings(*_CONFIGS).get("ignored_content")

    @staticmethod
    def fits(root: Folder) -> bool:
        is_its = root.has("zola.toml") or re.search(r"(?m)^base_url\s*=", root.text("config.toml", 100_000))
        return bool(is_its) and root.has("content")

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, ["content/"], ["md"]):
            return reason
        if any(matches(one, self._ignored) for one in (path, path.removeprefix("content/"))):
            return EXCLUDED
        is_folder = path.endswith("/")
        return (
            why_not_public({"draft": self.front_matter(f"{path}_index.md").get("draft")})
            if is_folder
            else None
        )
