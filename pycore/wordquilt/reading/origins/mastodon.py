"""Mastodon's archive: `outbox.json`, in which each post says who may read it."""

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import Origin


class Mastodon(Origin):
    name = "Mastodon"

    @staticmethod
    def fits(root: Folder) -> bool:
        return root.has("outbox.json") and root.has("actor.json", "likes.json", "bookmarks.json")

    def why_not(self, path: str) -> str | None:
        return None if path == "outbox.json" else "it is not the account's own posts"
