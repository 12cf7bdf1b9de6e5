"""Hexo: the posts and pages under `source`."""

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import EXCLUDED, PAGES, UNDERSCORED, Origin, as_folder, matches, name_of
from wordquilt.reading.settings import list_of
from wordquilt.reading.task import Task


class Hexo(Origin):
    name = "Hexo"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        config = self.settings("_config.yml")
        self._source = as_folder(config.get("source_dir"), "source")
        self._excluded = [
            glob for key in ("exclude", "ignore", "skip_render") for glob in list_of(config.get(key))
        ]

    @staticmethod
    def fits(root: Folder) -> bool:
        is_laid_out = root.has("source/_posts", "scaffolds") or '"hexo' in root.text("package.json", 100_000)
        return root.has("_config.yml") and is_laid_out

    def why_not(self, path: str) -> str | None:
        if reason := self.why_outside(path, [self._source], PAGES):
            return reason
        if name_of(path).startswith("_") and path != f"{self._source}_posts/":
            return UNDERSCORED
        is_excluded = any(matches(one, self._excluded) for one in (path, path.removeprefix(self._source)))
        return EXCLUDED if is_excluded else None
