"""What is peculiar to the JSON that Mastodon, Messenger, Instagram and Slack export.

Their records also hold names, profiles and previews of links, which may outweigh a few short messages.
So the message is not guessed at: it is the only text that is handed on, unless a field is asked for.
"""

import re
from contextlib import suppress

from wordquilt.reading.task import Task

Fields = dict[str, str]

_SLACK_SPEECH = re.compile(r"|(?:thread|reply)_broadcast|(?:me|bot)_message|file_(?:share|comment)")
_SLACK_EVENT = re.compile(r"(?:channel|group|bot|reminder|(?:un)?pinned)_|tombstone")
_SLACK_UPLOAD = re.compile(
    r"<@[^<>]+> (?:(?:uploaded|shared) a file:|commented on <@[^<>]+>['’]s file) <[^<>]+>"
    r"(?: and commented)?:? ?"
)
_SLACK_CODE = re.compile(r"(?s)```.*?```")
_SLACK_EMOJI = re.compile(r"(?<![\w:])(?::(?:[a-z_][\w+'-]{0,60}+|[+-]1|100):)++")
_SLACK_MARKS = re.compile(r"(?m)^&gt; ?|(?<![\w*~`])([*~`])(?=\S)([^*~`\n]{1,400}+)(?<=\S)\1(?!\w)")

# Only the app writes these. They may open with a nickname, which the export gives nowhere else.
_META_NOTICE = re.compile(
    r"""(?x)
    (?:.{1,60}\ )? (?: [Rr]eacted\ \S{1,20}\ to\ your\ message | [Ll]iked\ a\ message ) \.?\ ?
  | .{1,60}\ sent\ an\ attachment \.?
  | (?! (?i: I|we|they|he|she|someone|who )\  ) \S{1,30} (?:\ [^a-z\s]\S{0,30}){0,3} \  (?:
        (?: unsent | (?:un)?pinned )\ a\ message | started\ sharing\ video | joined\ the\ video\ (?:call|chat)
      | (?:set|cleared)\ (?:the|your|his|her|their)\ (?:own\ )?nickname.* | created\ a\ poll:.*
      | set\ the\ (?:emoji|quick\ reaction)\ to\ \S+
      | changed\ the\ (?: group\ photo | (?:chat\ )?theme (?:\ to\ .+)? )
      | (?:voted|removed\ \w+\ vote|changed\ \w+\ vote|added)\ .*".*\ (?:in|to)\ the\ poll
      | wasn't\ notified\ about\ this\ message\ .+ ) \.
  | (?: This\ poll\ is\ no\ longer\ available | The\ (?:video\ )?(?:call|chat)\ ended
      | You\ are\ now\ connected\ on\ Messenger | Say\ hi\ to\ your\ new\ Facebook\ friend,\ .+
      | You\ can\ now\ (?:message\ and\ )?call\ each\ other\ and\ see\ .+
      | You\ missed\ a\ (?:video\ )?(?:call|chat)\ (?:from|with)\ .+ ) \.
    """
)
# These could be a person's own words, so they count only after "You" or the sender's name.
_META_DEED = re.compile(
    r"(.{1,60}?) (?:sent (?:an?|\d+) (?:photo|video|link|sticker|GIF|voice message|live location)s?"
    r"|unsent a message|shared a story"
    r"|(?:started|missed|joined) (?:an?|the|your) (?:video |audio )?(?:call|chat)"
    r"|(?:left|created) the group"
    r"|(?:named the group|changed the (?:group photo|theme)|set the emoji).*"
    r"|(?:added|removed) .+ (?:to|from) the group)\."
)


def exported_rows(top: list[object]) -> list[object] | None:
    """The records, if the values at the top of a file are one of these exports."""
    rows = top
    if len(top) == 1 and isinstance(whole := top[0], dict):
        if isinstance(posts := whole.get("orderedItems"), list):
            return posts  # A list inside ActivityPub's posts would not say who may read them.
        rows = whole["messages"] if isinstance(whole.get("messages"), list) else top
        if "participants" in whole and "thread_path" in whole:  # perhaps with no message left
            return rows
    elif len(top) == 1 and isinstance(top[0], list):
        rows = top[0]
    is_export = any(isinstance(row, dict) and (_is_slack(row) or _is_meta(row)) for row in rows[:9])
    return rows if is_export else None


def slack_names(rows: list[object]) -> dict[str, str]:
    """`{"U01": "Ana Reed U01"}`, so that either chooses her. Only some of her messages carry her name."""
    return {
        str(row["user"]): f"{profile['real_name']} {row['user']}"
        for row in rows
        if isinstance(row, dict) and "user" in row and isinstance(profile := row.get("user_profile"), dict)
        if profile.get("real_name")
    }


def as_written(row: object, fields: Fields, names: dict[str, str], task: Task) -> Fields:
    """The fields of a row, less what an app added, and with a "visibility" if it was not for the public."""
    if not isinstance(row, dict):
        return fields
    if _is_restricted(row) or _is_restricted(row.get("object")):
        return fields | {"visibility": "direct"}
    if _is_meta(row):
        if "sender_name" in row:
            fields = {key: _unescaped(value) for key, value in fields.items()}
        message = meta_message(fields, task)
    elif _is_slack(row):
        user = fields.get("user") or fields.get("username", "")
        message = {"sender": names.get(user, user), "text": _slack_text(fields, task)}
    else:
        return fields
    return fields | message if task.options.field else message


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


def _is_slack(row: dict[str, object]) -> bool:
    if row.get("type") != "message" or "author" in row:
        return False
    return bool(re.fullmatch(r"\d+\.\d+", str(row.get("ts"))) or _SLACK_EVENT.match(str(row.get("subtype"))))


def _slack_text(fields: Fields, task: Task) -> str:
    if not _SLACK_SPEECH.fullmatch(fields.get("subtype", "")):
        task.removed["notices and attachments"] += 1
        return ""
    text = _SLACK_UPLOAD.sub("", fields.get("text", ""))
    if task.options.keep_boilerplate:
        return text
    for what, pattern in (("code", _SLACK_CODE), ("emoji codes", _SLACK_EMOJI)):
        text, count = pattern.subn("", text)
        task.removed[what] += count
    return _SLACK_MARKS.sub(r"\2", text)


def _is_meta(row: dict[str, object]) -> bool:
    """Messenger's end-to-end encrypted chats are downloaded apart, with keys of their own."""
    if "message" in row or "body" in row:  # another program's copy
        return False
    return ("sender_name" in row and "timestamp_ms" in row) or ("senderName" in row and "isUnsent" in row)


def meta_message(fields: Fields, task: Task) -> Fields:
    """The sender and the text, which is empty if the app wrote it."""
    key = "text" if "text" in fields else "content"
    sender, text = fields.get("sender_name") or fields.get("senderName", ""), fields.get(key, "")
    is_event = "call_duration" in fields or fields.get("type") in ("Call", "Subscribe", "Unsubscribe")
    if is_event or fields.get("isUnsent") == "True" or _is_meta_notice(text, sender):
        task.removed["notices and attachments"] += 1
        text = ""
    return {"sender": sender, key: text.removesuffix(" (edited)")}


def _unescaped(value: str) -> str:
    """Meta's exports escape each byte of UTF-8 as if it were a character: "cafÃ©" -> "café"."""
    with suppress(UnicodeError):
        return value.encode("latin-1").decode()
    return value


def _is_meta_notice(text: str, sender: str) -> bool:
    if len(text) > 300:
        return False
    deed = _META_DEED.fullmatch(text)
    return bool(
        _META_NOTICE.fullmatch(text) or (deed and deed[1] in ("You", sender, sender.partition(" ")[0]))
    )
