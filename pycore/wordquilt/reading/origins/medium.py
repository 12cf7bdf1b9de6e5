"""Medium's export: of all its pages, the stories in `posts` that are not drafts."""

from wordquilt.reading.folders import Folder
from wordquilt.reading.origins.origin import Origin, name_of
from wordquilt.reading.publicity import DRAFT

_ITS_OTHERS = (
    "profile/profile.html",
    "ips",
    "sessions",
    "claps",
    "highlights",
    "pubs-following",
    "users-following",
)


class Medium(Origin):
    name = "Medium"

    @staticmethod
    def fits(root: Folder) -> bool:
        others = sum(map(root.has, ("README.html", *_ITS_OTHERS)))
        return (root.has("profile/profile.html") and root.has("posts")) or (
            others >= 2 and root.has("README.html")
        )

    def why_not(self, path: str) -> str | None:
        return self.why_outside(path, ["posts/"], ["html"]) or (
            DRAFT if name_of(path).startswith("draft_") else None
        )
