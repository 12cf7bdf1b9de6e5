"""What is peculiar to the JSON that Mastodon, Messenger, Instagram and Slack export."""

import re
from contextlib import suppress

from wordquilt.reading.task import Task

_SLACK_EVENT = re.compile(
    r"(?:channel|group)_\w+|(?:un)?pinned_item|bot_(?:add|remove)|reminder_add|tombstone"
)
_META_EVENT = re.compile(
    r"(?:.{1,60} sent an attachment|(?:.{1,60} )?(?:[Rr]eacted \S{1,20} to your|[Ll]iked a) message)\.? ?"
)
# These could be a person's own words, so they count only after "You" or the sender's name.
_META_DEED = re.compile(
    r"(.{1,60}?) (?:sent (?:an?|\d+) (?:photo|video|link|sticker|GIF|voice message|live location)s?"
    r"|unsent a message|shared a story|(?:started|missed|joined) (?:a|the) (?:video )?(?:call|chat)"
    r"|(?:left|created) the group|(?:named the group|changed the (?:group photo|theme)|set the emoji).*"
    r"|set (?:the|your|his|her|their) (?:own )?nickname .+|(?:added|removed) .+ (?:to|from) the group)\."
)


def as_written(row: object, fields: dict[str, str], task: Task) -> dict[str, str]:
    """The fields of a row, less an app's own notice, and with a "visibility" if it was not for the public."""
    if not isinstance(row, dict):
        return fields
    if _is_restricted(row) or _is_restricted(row.get("object")):
        fields["visibility"] = "direct"
    elif "sender_name" in fields and "timestamp_ms" in fields:
        fields = {key: _unescaped(value) for key, value in fields.items()}
        if "call_duration" in fields or _is_meta_event(fields.get("content", ""), fields["sender_name"]):
            fields["content"] = ""
            task.removed["notices and attachments"] += 1
    elif fields.get("type") == "message" and _SLACK_EVENT.fullmatch(fields.get("subtype", "")):
        fields = {}
        task.removed["notices and attachments"] += 1
    return fields


def _is_restricted(post: object) -> bool:
    """ActivityPub addresses a post to links, and to `#Public` if anyone may read it."""
    if not isinstance(post, dict):
        return False
    if post.get("directMessage") is True:
        return True
    if "type" not in post or not (given := [post[key] for key in ("to", "cc") if key in post]):
        return False
    audience = [str(one) for value in given for one in (value if isinstance(value, list) else [value])]
    is_activity = post["type"] in ("Create", "Note") or any("://" in one for one in audience)
    return is_activity and not any(
        one in ("Public", "as:Public") or one.endswith("#Public") for one in audience
    )


def _unescaped(value: str) -> str:
    """Meta's exports escape each byte of UTF-8 as if it were a character: "cafÃ©" -> "café"."""
    with suppress(UnicodeError):
        return value.encode("latin-1").decode()
    return value


def _is_meta_event(text: str, sender: str) -> bool:
    if len(text) > 300:
        return False
    deed = _META_DEED.fullmatch(text)
    return bool(
        _META_EVENT.fullmatch(text) or (deed and deed[1] in ("You", sender, sender.partition(" ")[0]))
    )
