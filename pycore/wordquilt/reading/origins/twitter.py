"""Twitter's archive: every part of the tweets, and the long posts, which the tweets only begin."""

import re

from wordquilt.jobs import finish
from wordquilt.reading.folders import Folder
from wordquilt.reading.formats.exports import opening_of, tweet_text
from wordquilt.reading.formats.fields import fields_of
from wordquilt.reading.formats.json_data import json_values
from wordquilt.reading.origins.origin import Origin, name_of
from wordquilt.reading.task import Task

_PART = r"(?:-part\d+)?\.js"
_TWEETS, _LONG = f"tweets?{_PART}", f"note-tweet{_PART}"
_WITHDRAWN = f"(?:deleted-tweets?|twitter-circle-tweet){_PART}"


class Twitter(Origin):
    name = "Twitter"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        self._data = "data/" if root.has("data") else ""
        self._long = dict.fromkeys(self._openings(_LONG), "posts cut short, which are learnt whole")
        withdrawn = self._openings(_WITHDRAWN) if self._long else set()
        self._withdrawn = dict.fromkeys(withdrawn, "posts that are not public")

    @staticmethod
    def fits(root: Folder) -> bool:
        scripts = (
            f"{folder}{name}"
            for folder in ("", "data/")
            for name in root.names(folder)
            if re.fullmatch(_TWEETS, name)
        )
        return any(root.text(path, 20).startswith("window.YTD") for path in scripts)

    def why_not(self, path: str) -> str | None:
        is_posts = re.fullmatch(f"{self._data}(?:{_TWEETS}|{_LONG})", path)
        return None if is_posts or path == self._data else "it is not the account's own public posts"

    def prepare(self, path: str, task: Task) -> None:
        task.long_posts = self._withdrawn if re.fullmatch(_LONG, name_of(path)) else self._long

    def _openings(self, files: str) -> set[str]:
        openings = set()
        for name in self.root.names(self._data):
            if re.fullmatch(files, name):
                values = finish(json_values(self.root.text(self._data + name), Task(name, self.task.options)))
                rows = (row for _, value in values if isinstance(value, list) for row in value)
                openings |= {
                    opening_of(tweet_text(fields_of(row)[0])) for row in rows if isinstance(row, dict)
                }
        return openings - {""}
