"""Astro: the Markdown under `src`. Its pages are programs, so a folder of drafts is judged by its name."""

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.loose import why_not_file, why_not_folder
from wordquilt.reading.origins.origin import MARKDOWN, UNDERSCORED, Origin, name_of


class Astro(Origin):
    name = "Astro"

    @staticmethod
    def fits(root: Folder) -> bool:
        return any(name.startswith("astro.config.") for name in root.entries)

    def why_not(self, path: str) -> str | None:
        name = name_of(path)
        if reason := self.why_outside(path, ["src/"], MARKDOWN):
            return reason
        if path in ("src/components/", "src/layouts/", "src/assets/"):
            return "it holds a program's files, not writing"
        if name.startswith("_"):
            return UNDERSCORED
        return why_not_folder(name) if path.endswith("/") else why_not_file(name)
