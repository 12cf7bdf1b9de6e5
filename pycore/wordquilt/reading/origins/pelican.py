"""Pelican: the articles and pages under `content`. Its settings are Python, which is parsed and never run."""

import ast
from contextlib import suppress

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import EXCLUDED, PAGES, Origin, as_folder, matches
from wordquilt.reading.settings import Settings, group_of, list_of
from wordquilt.reading.task import Task


class Pelican(Origin):
    name = "Pelican"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        config = self._values("pelicanconf.py") | self._values("publishconf.py")
        content = as_folder(config.get("PATH"), "content" if root.has("content") else "")
        given = [*list_of(config.get("ARTICLE_PATHS", [""])), *list_of(config.get("PAGE_PATHS", ["pages"]))]
        self._folders = [content + as_folder(folder) for folder in given]
        excluded = [*list_of(config.get("ARTICLE_EXCLUDES")), *list_of(config.get("PAGE_EXCLUDES"))]
        self._excluded = [f"/{content}{folder}" for folder in excluded if folder not in given]
        self._excluded += [*list_of(config.get("IGNORE_FILES")), "/themes", "/theme", "/plugins"]
        self._excluded.append("/" + as_folder(config.get("OUTPUT_PATH"), "output"))
        self._defaults = group_of(config.get("DEFAULT_METADATA"))

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has("pelicanconf.py")

    def why_not(self, path: str) -> str | None:
        reason = self.why_outside(path, self._folders, [*PAGES, "rst", "ipynb", "adoc"])
        return reason or (EXCLUDED if matches(path, self._excluded) else None)

    def prepare(self, path: str, task: Task) -> None:
        task.defaults |= self._defaults

    def _values(self, path: str) -> Settings:
        try:
            statements = ast.parse(self.root.text(path, 100_000)).body
        except (SyntaxError, ValueError, RecursionError):
            raise self.task.error(f"{path} cannot be parsed, so what is public is unknown; mend it") from None
        values = {}
        for statement in statements:
            if isinstance(statement, ast.Assign) and isinstance(name := statement.targets[0], ast.Name):
                with suppress(ValueError, TypeError):
                    value = ast.literal_eval(statement.value)
                    values[name.id] = list(value) if isinstance(value, tuple) else value
        return values
