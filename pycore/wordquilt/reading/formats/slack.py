"""Slack's messages, without its notices and its markup."""

import re

from wordquilt.reading.formats.fields import Fields
from wordquilt.reading.settings import group_of, text_of
from wordquilt.reading.task import Task
from wordquilt.reading.text.characters import HOLE

_SPEECH = re.compile(r"|(?:thread|reply)_broadcast|(?:me|bot)_message|file_(?:share|comment)")
_EVENT = re.compile(r"(?:channel|group|bot|reminder|(?:un)?pinned)_|tombstone")
_UPLOAD = re.compile(
    r"<@[^<>]+> (?:(?:uploaded|shared) a file:|commented on <@[^<>]+>['’]s file) <[^<>]+>"
    r"(?: and commented)?:? ?"
)
_CODE = re.compile(r"(?s)```.*?```")
_EMOJI = re.compile(r"(?<![\w:])(?::(?:[a-z_][\w+'-]{0,60}+|[+-]1|100):)++")
_MARKS = re.compile(r"(?m)^&gt; ?|(?<![\w*~`])([*~`])(?=\S)([^*~`\n]{1,400}+)(?<=\S)\1(?!\w)")


def is_message(row: dict[str, object]) -> bool:
    if row.get("type") != "message" or "author" in row:
        return False
    return bool(re.fullmatch(r"\d+\.\d+", str(row.get("ts"))) or _EVENT.match(str(row.get("subtype"))))


def names_in(rows: list[object]) -> dict[str, str]:
    """`{"U01": "Ana Reed"}`. Only some of her messages carry her name."""
    names = ((group_of(row).get("user"), group_of(row, "user_profile").get("real_name")) for row in rows)
    return {text_of(user): text_of(name) for user, name in names if name}


def message(fields: Fields, names: dict[str, str], task: Task) -> Fields:
    """The text, and the sender under both name and id, so that either chooses them."""
    user = fields.get("user") or fields.get("username") or fields.get("bot_id", "")
    name = names.get(user) or task.users.get(user) or fields.get("bot_profile.name")
    return {"sender": f"{name} {user}" if name else user, "text": _text(fields, task)}


def _text(fields: Fields, task: Task) -> str:
    text = fields.get("text", "")
    if not _SPEECH.fullmatch(fields.get("subtype", "")):
        task.removed.add("notices and attachments", text)
        return ""
    text = task.removed.cut("notices and attachments", _UPLOAD, text)
    if task.options.keep_boilerplate:
        return text
    text = task.removed.cut("code", _CODE, text, f"\n\n{HOLE}\n\n")
    return _MARKS.sub(r"\2", task.removed.cut("emoji codes", _EMOJI, text))
