"""Eleventy: the Markdown and HTML in its input folder, as ignore files and data files govern them.

Its settings are a program, which is never run. So what a loose folder would not give is not taken either.
"""

import re
from posixpath import splitext

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.loose import why_not_file, why_not_folder
from wordquilt.reading.origins.origin import (
    EXCLUDED,
    PAGES,
    UNDERSCORED,
    Origin,
    as_folder,
    folders_above,
    matches,
    name_of,
)
from wordquilt.reading.settings import Settings
from wordquilt.reading.task import Task

_CONFIGS = (
    ".eleventy.js",
    ".eleventy.cjs",
    *(f"eleventy.config.{ending}" for ending in ("js", "mjs", "cjs", "ts")),
)
_STRING = r"""["'`]([^"'`\n]*)["'`]"""


class Eleventy(Origin):
    name = "Eleventy"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        program = "".join(root.text(path, 100_000) for path in _CONFIGS)

        def named(key: str) -> list[str]:
            return re.findall(rf"\b(?:{key}\s*:|set{key.title()}Directory\()\s*{_STRING}", program)

        self._input = as_folder(next(iter(named("input")), ""))
        self._ignored = re.findall(rf"ignores\.add\(\s*{_STRING}", program)
        self._ignored += (f"/{as_folder(folder)}" for folder in named("output") or ["_site"])
        self._ignored += (
            f"/{as_folder(self._input + one)}"
            for key in ("includes", "layouts", "data")
            for one in named(key)
        )
        for folder, name in (("", ".gitignore"), ("", ".eleventyignore"), (self._input, ".eleventyignore")):
            lines = root.text(folder + name, 100_000).split("\n")
            self._ignored += (
                folder + line.strip() for line in lines if line.strip()[:1] not in ("", "#", "!")
            )

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has(*_CONFIGS, ".eleventyignore") or "@11ty/eleventy" in root.text(
            "package.json", 100_000
        )

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, [self._input], PAGES):
            return reason
        if matches(path, self._ignored):
            return EXCLUDED
        if not path.endswith("/"):
            self._data(path)  # If that cannot be read, the page may be a draft.
            return why_not_file(name_of(path))
        return UNDERSCORED if name_of(path) == "_data" else why_not_folder(name_of(path))

    def prepare(self, path: str, task: Task) -> None:
        task.defaults |= self._data(path)

    def _data(self, path: str) -> Settings:
        """What the data files of a page's folders, and then its own, say of it."""
        data: Settings = {}
        for stem in (*(folder + name_of(folder) for folder in folders_above(path)[1:]), splitext(path)[0]):
            data |= self.settings(f"{stem}.json") | self.settings(f"{stem}.11tydata.json")
            for ending in ("js", "mjs", "cjs"):
                program = self.root.text(f"{stem}.11tydata.{ending}", 100_000)
                data |= dict(
                    re.findall(r"""\b(draft|permalink|published)["']?\s*:\s*(true|false)\b""", program)
                )
        return data
