"""An Obsidian vault: the notes marked `publish: true`. A vault that marks none is just a folder of notes."""

import re
from collections.abc import Iterator

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.loose import why_not_file, why_not_folder
from wordquilt.reading.origins.origin import Origin, as_folder, name_of
from wordquilt.reading.task import Task

_MARK = r"""(?mi)(?:^|[{,] ?)["']?(?:dg-)?publish["']?\s*:\s*["']?(?:true|yes)\b"""


class Obsidian(Origin):
    name = "Obsidian"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        self._publishes = root.has(".obsidian/publish.json") or any(map(self._is_marked, _notes(root, "")))
        self._templates = as_folder(self.settings(".obsidian/templates.json").get("folder"), "templates")
        if not self._publishes:
            self.warning = "no note is marked `publish: true`, so all are learnt; check before you publish"

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has(".obsidian")

    def why_not(self, path: str) -> str | None:
        name = name_of(path)
        if path.endswith("/"):
            is_templates = path == self._templates or name.lower().strip("_") == "templates"
            return "it holds templates" if is_templates else None if self._publishes else why_not_folder(name)
        if not name.endswith(".md") or name.endswith(".excalidraw.md"):
            return "it is not a note"
        if self._publishes:
            return None if self._is_marked(path) else "it is not marked `publish: true`"
        return why_not_file(name)

    def prepare(self, path: str, task: Task) -> None:
        if self._publishes:
            task.defaults["publish"] = "dg-publish" in self.root.text(
                path, 5_000
            )  # Its own mark must say so.
        else:
            task.doubt = "it is a note that is not marked as published"

    def _is_marked(self, path: str) -> bool:
        """A quick look. The note's front matter is parsed when it is read."""
        head = self.root.text(path, 5_000)
        return head.startswith("---") and bool(re.search(_MARK, head.partition("\n---")[0]))


def _notes(folder: Folder, path: str) -> Iterator[str]:
    for name, entry in folder.entries.items():
        if isinstance(entry, Folder) and not name.startswith(".") and path.count("/") < 100:
            yield from _notes(entry, f"{path}{name}/")
        elif name.endswith(".md"):
            yield path + name
