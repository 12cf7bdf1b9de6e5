"""Slack's export: the channels that `channels.json` lists as public. Each has a file for each day."""

import re

from wordquilt.jobs import finish
from wordquilt.reading.folders import Folder
from wordquilt.reading.formats.json_data import json_values
from wordquilt.reading.origins.origin import Origin
from wordquilt.reading.settings import Settings, group_of, list_of, text_of
from wordquilt.reading.task import Task

_DAY = r"\d{4}-\d\d-\d\d\.json"


class Slack(Origin):
    name = "Slack"

    def __init__(self, root: Folder, task: Task) -> None:
        super().__init__(root, task)
        channels = self._list("channels.json")
        self._public = {f"{one.get('name')}/" for one in channels if not one.get("is_private")}
        self._public -= {f"{one.get('name')}/" for one in self._list("groups.json")}
        self._users = {
            text_of(user.get("id")): text_of(
                user.get("real_name") or group_of(user, "profile").get("real_name")
            )
            for user in self._list("users.json")
        }
        self._people = set(self._users.values())

    @staticmethod
    def fits(root: Folder) -> bool:
        is_listed = root.has("channels.json", "groups.json", "dms.json", "mpims.json")
        return is_listed and any(re.fullmatch(_DAY, day) for name in root.entries for day in root.names(name))

    def why_not(self, path: str) -> str | None:
        if path.count("/") == 1 and path.endswith("/"):
            return (
                None
                if path in self._public
                else "it is a private channel or direct messages, learnt only when given by itself"
            )
        return None if re.fullmatch(f"[^/]+/{_DAY}", path) else "it is not a day's messages"

    def prepare(self, path: str, task: Task) -> None:
        task.users = self._users
        task.people = self._people

    def _list(self, path: str) -> list[Settings]:
        values = finish(json_values(self.root.text(path), Task(path, self.task.options)))
        return [group_of(one) for _, value in values for one in list_of(value)]
