"""Substack's export: the posts that `posts.csv` lists as published, and of paid ones the free preview."""

from wordquilt.jobs import finish
from wordquilt.reading.folders import Folder
from wordquilt.reading.formats.detect import extension
from wordquilt.reading.formats.table import records_in
from wordquilt.reading.origins.origin import Origin, name_of
from wordquilt.reading.publicity import DRAFT, PAID, why_not_public
from wordquilt.reading.task import Task


class Substack(Origin):
    name = "Substack"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        rows = finish(records_in(root.text("posts.csv"), Task("posts.csv", task.options)))
        self._posts = {row.fields.get("post_id", "").strip(): row.fields for row in rows}

    @staticmethod
    def fits(root: Folder) -> bool:
        is_listed = "post_id" in root.text("posts.csv", 1_000) and root.has("posts")
        return is_listed or any(
            name.startswith("email_list.") and extension(name) == "csv" for name in root.entries
        )

    def why_not(self, path: str) -> str | None:
        if (reason := self.why_outside(path, ["posts/"], ["html"])) or path.endswith("/"):
            return reason
        post = self._posts.get(name_of(path).removesuffix(".html"))
        if not post:
            return "posts.csv does not list it as published"
        if post.get("is_published", "").strip().lower() != "true":
            return DRAFT
        if reason := why_not_public(post | {"audience": ""}):
            return reason
        is_open = post.get("audience", "").strip() == "everyone"
        return None if is_open or "paywall-jump" in self.root.text(path) else PAID
