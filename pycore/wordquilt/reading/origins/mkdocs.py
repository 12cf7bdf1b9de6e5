"""MkDocs: the Markdown under `docs`, less its drafts and what it excludes."""

import re

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import EXCLUDED, MARKDOWN, Origin, as_folder, matches
from wordquilt.reading.publicity import DRAFT
from wordquilt.reading.settings import text_of
from wordquilt.reading.task import Task

_CONFIGS = ("mkdocs.yml", "mkdocs.yaml")


class MkDocs(Origin):
    name = "MkDocs"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        config = self.settings(*_CONFIGS)
        self._folder = as_folder(config.get("docs_dir"), "docs")
        self._drafts = _patterns(config.get("draft_docs"))
        self._excluded = ["/templates", *_patterns(config.get("exclude_docs"))]

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has(*_CONFIGS)

    def settings_text(self, path: str) -> str:
        """Without the tags that only MkDocs can load."""
        return re.sub(r"(?<=\s)!(?:!python/\S++|ENV\b|relative\b)", "", super().settings_text(path))

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, [self._folder], MARKDOWN):
            return reason
        if not path.startswith(self._folder) or not (inner := path.removeprefix(self._folder)):
            return None
        return DRAFT if matches(inner, self._drafts) else EXCLUDED if matches(inner, self._excluded) else None


def _patterns(setting: object) -> list[str]:
    """They are written one a line, with comments."""
    lines = map(text_of, setting) if isinstance(setting, list) else text_of(setting).splitlines()
    return [line.partition(" #")[0].strip() for line in lines]
