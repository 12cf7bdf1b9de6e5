"""The JSON that apps export, known by its keys. Only the message is handed on, unless a field is asked for.

Their records also hold names, profiles and previews of links, which may outweigh a few short messages.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from wordquilt.reading.formats import meta, slack
from wordquilt.reading.formats.fields import Fields, Record, fields_of, strings_in
from wordquilt.reading.publicity import DIRECT, why_not_public
from wordquilt.reading.settings import group_of, list_of, text_of
from wordquilt.reading.task import Task
from wordquilt.reading.text.characters import GAP, HOLE

Row: TypeAlias = dict[str, Any]
_OPENING = 30  # characters that are enough to know a post again


def exported_records(top: object, head: str, task: Task) -> Iterator[Record] | None:
    """The records, if the value at the top of a file is one of these exports."""
    whole = top if isinstance(top, dict) else {}
    if "chats" in whole and any(key in whole for key in ("about", "personal_information", "contacts")):
        raise task.error(
            "it is a whole Telegram account, with every private chat; "
            "export the one chat or channel that you want, and give its result.json"
        )
    if isinstance(whole.get("orderedItems"), list):
        return _records(whole["orderedItems"], None, task, _audience)
    rows = list_of(whole.get("messages") if whole else top)
    first = [row for row in rows[:9] if isinstance(row, dict)]
    if part := re.match(r"\s*window\.YTD\.(\w+)", head):
        return _records(rows, _tweet, task) if re.fullmatch(r"tweets?|note_tweet", part[1]) else None
    if any(map(meta.is_message, first)) or {"participants", "thread_path"} <= whole.keys():
        task.people.update(meta.participants(whole))
        return _records(rows, meta.message, task)
    if any(map(slack.is_message, first)):
        names = slack.names_in(rows)
        task.people.update(names.values())
        return _records(rows, lambda row, fields, task: slack.message(fields, names, task), task)
    if any("from_id" in row or "actor_id" in row or "text_entities" in row for row in first):
        return _records(rows, _telegram, task)
    if any("mapping" in row and "title" in row for row in first):
        nodes = (node for row in rows for node in group_of(row, "mapping").values())
        return _records([group_of(node, "message") for node in nodes], _chatgpt, task)
    # DiscordChatExporter's messages have authors, as a list of quotations has.
    task.is_direct = {"guild", "channel"} <= whole.keys() or any(
        {"Contents", "Attachments"} <= row.keys() for row in first
    )
    return None


def tweet_text(fields: Fields) -> str:
    return next((text for key, text in fields.items() if re.search(r"(?:^|\.)(?:full_)?text$", key)), "")


def opening_of(post: str) -> str:
    """The start of a post, as it is in both its cut and its whole form."""
    return re.sub(r"&\w+;|@\w+|https?://\S+|\W", "", post[:400])[:_OPENING]


def _records(
    rows: list[Any],
    message: Callable[[Row, Fields, Task], Fields] | None,
    task: Task,
    why_not: Callable[[Row], str | None] = why_not_public,
) -> Iterator[Record]:
    for index, row in enumerate(rows):
        if isinstance(row, dict):
            fields, lists = fields_of(row)
            kept = fields
            if message:
                kept = message(row, fields, task)
                kept = fields | kept if task.options.field else kept
            rest = [text for key, text in fields.items() if key not in kept and not key.endswith("text")]
            rest += (text for key, inner in lists if key != "text" for text in strings_in(inner))
            task.removed.add_text("other fields", " ".join(rest))
            yield Record(index + 1, kept, "", why_not(row), index)


def _audience(activity: Row) -> str | None:
    """ActivityPub addresses a post to links, and to `#Public` if anyone may read it."""
    for post in (activity, activity.get("object")):
        if isinstance(post, dict) and ("to" in post or "cc" in post):
            audience = [text_of(one) for key in ("to", "cc") for one in list_of(post.get(key))]
            if not any(one in ("Public", "as:Public") or one.endswith("#Public") for one in audience):
                return DIRECT
    return why_not_public(activity)


def _tweet(row: Row, fields: Fields, task: Task) -> Fields:
    """A long post is cut short among the tweets, and whole in a file of its own."""
    text = tweet_text(fields)
    is_copy = "noteTweet" in row or re.search(r"…\s*(?:https://\S+\s*)*$", text)
    if is_copy and (reason := task.long_posts.get(opening_of(text))):
        task.removed.add(reason, text)
        text = ""
    return {"full_text": text}


def _telegram(row: Row, fields: Fields, task: Task) -> Fields:
    """A message with links or bold words is a list of parts."""
    text = ""
    for part in list_of(row.get("text")):
        kind, words = group_of(part).get("type"), text_of(group_of(part).get("text", part))
        if kind == "mention_name" and not task.options.keep_links:
            words = task.removed.blank("mentions", words, GAP)
        elif kind in ("phone", "bank_card") and not task.options.keep_secrets:
            words = task.removed.blank(
                "phone numbers" if kind == "phone" else "card and account numbers", words, HOLE
            )
        elif kind == "pre":
            words = task.removed.blank("code", words, HOLE)
        text += words
    if "forwarded_from" in row:
        task.removed.add("forwarded messages", text)
        text = ""
    return {"from": fields.get("from", ""), "text": text}


def _chatgpt(row: Row, fields: Fields, task: Task) -> Fields:
    """The speakers are "user" and "assistant". What the others say is never on the screen."""
    role = fields.get("author.role", "")
    parts = list_of(group_of(row, "content").get("parts")) if role in ("user", "assistant") else []
    return {"sender": role, "text": "\n\n".join(map(text_of, parts))}
