"""Where a folder's public writing is. A known site or export says so itself; other folders are `loose`."""

from wordquilt.needs import needed
from wordquilt.reading.folders import Folder, Member
from wordquilt.reading.origins import loose
from wordquilt.reading.origins.accounts import why_refused
from wordquilt.reading.origins.astro import Astro
from wordquilt.reading.origins.eleventy import Eleventy
from wordquilt.reading.origins.hexo import Hexo
from wordquilt.reading.origins.hugo import Hugo
from wordquilt.reading.origins.jekyll import Jekyll
from wordquilt.reading.origins.mastodon import Mastodon
from wordquilt.reading.origins.medium import Medium
from wordquilt.reading.origins.mkdocs import MkDocs
from wordquilt.reading.origins.obsidian import Obsidian
from wordquilt.reading.origins.origin import Origin
from wordquilt.reading.origins.pelican import Pelican
from wordquilt.reading.origins.slack import Slack
from wordquilt.reading.origins.substack import Substack
from wordquilt.reading.origins.twitter import Twitter
from wordquilt.reading.origins.zola import Zola
from wordquilt.reading.report import Skipped
from wordquilt.reading.task import Steps, Task, Unreadable, printable

# The first that fits is taken: a site may also be a vault, and Hexo's settings are named as Jekyll's are.
ORIGINS: tuple[type[Origin], ...] = (
    *(Substack, Medium, Twitter, Slack, Mastodon),
    *(Zola, Hugo, Hexo, Jekyll, Eleventy, Astro, Pelican, MkDocs, Obsidian),
)
_DEEPEST = 100


class Survey:
    """Chooses the files of a folder, and lists the rest in the `skipped` of the folder's task.

    A file is named by its path, less the `shared` start of all paths, after the zip that it is `inside`.
    """

    def __init__(self, task: Task, inside: str, shared: str) -> None:
        self.chosen: list[tuple[Member, Task]] = []
        self.refusals: list[Unreadable] = []
        self.warnings: list[str] = []
        self._task = task
        self._inside = inside
        self._shared = shared

    def look_into(self, folder: Folder, path: str = "") -> Steps[None]:
        """Look into a folder that is in no known site or export, though it may be one."""
        task = self._task if self._shared.startswith(path) else Task(self._name(path), self._task.options)
        try:
            if reason := why_refused(folder):
                raise task.error(reason)
            if kind := next((kind for kind in ORIGINS if kind.fits(folder)), None):
                yield from needed("ruamel.yaml")
            origin = kind(folder, task) if kind else None
        except Unreadable as error:
            self.refusals.append(error)
            self._skip(path, str(error).removeprefix(f"{task.name}: ").removesuffix("."))
            return
        self.warnings += [f"{task.name}: {origin.warning}."] if origin and origin.warning else []
        yield from self._walk(folder, path, origin, len(path))

    def _walk(self, folder: Folder, path: str, origin: Origin | None, root: int) -> Steps[None]:
        for index, (name, entry) in enumerate(folder.entries.items()):
            if index % 200 == 0:
                yield 0
            here = path + name + "/" * isinstance(entry, Folder)
            if isinstance(entry, str):
                self._skip(here, entry)
            elif reason := self._why_not(here, entry, folder, origin, root):
                self._skip(here, reason)
            elif isinstance(entry, Folder):
                yield from self._walk(entry, here, origin, root) if origin else self.look_into(entry, here)
            else:
                task = Task(self._name(here), self._task.options)
                task.is_loose = not origin
                if origin:
                    task.found["Source"] = origin.name
                    origin.prepare(here[root:], task)
                self.chosen.append((entry, task))

    def _why_not(
        self, path: str, entry: Member | Folder, parent: Folder, origin: Origin | None, root: int
    ) -> str | None:
        name = path.rstrip("/").rpartition("/")[2]
        if path.count("/") > _DEEPEST:
            return "it is nested too deeply"
        try:
            if not origin:
                return loose.why_not(
                    name, entry, is_alone=self._shared.startswith(path) or len(parent.entries) == 1
                )
            return loose.why_never(name, entry) or origin.why_not(path[root:])
        except Unreadable as error:  # Settings that govern it cannot be read.
            return str(error).removesuffix(".").rsplit("; ", 1)[0]

    def _name(self, path: str) -> str:
        return self._inside + printable(path.removeprefix(self._shared))

    def _skip(self, path: str, reason: str) -> None:
        self._task.skipped.append(Skipped(self._name(path) or self._task.name, reason))
