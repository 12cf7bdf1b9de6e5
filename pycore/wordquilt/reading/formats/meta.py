"""The messages of Messenger and Instagram, without the notices that the apps mix in with them."""

import re
from contextlib import suppress

from wordquilt.reading.formats.fields import Fields
from wordquilt.reading.settings import group_of, list_of, text_of
from wordquilt.reading.task import Task

# Only the app writes these. They may open with a nickname, which the export gives nowhere else.
_NOTICE = re.compile(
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
_DEED = re.compile(
    r"(.{1,60}?) (?:sent (?:an?|\d+) (?:photo|video|link|sticker|GIF|voice message|live location)s?"
    r"|unsent a message|shared a story"
    r"|(?:started|missed|joined) (?:an?|the|your) (?:video |audio )?(?:call|chat)"
    r"|(?:left|created) the group"
    r"|(?:named the group|changed the (?:group photo|theme)|set the emoji).*"
    r"|(?:added|removed) .+ (?:to|from) the group)\."
)


def is_message(row: dict[str, object]) -> bool:
    """Messenger's end-to-end encrypted chats are downloaded apart, with keys of their own."""
    if "message" in row or "body" in row:  # another program's copy
        return False
    return ("sender_name" in row and "timestamp_ms" in row) or ("senderName" in row and "isUnsent" in row)


def participants(thread: dict[str, object]) -> list[str]:
    people = list_of(thread.get("participants"))
    return [_unescaped(text_of(group_of(person).get("name", person))) for person in people]


def message(row: dict[str, object], fields: Fields, task: Task) -> Fields:
    """The sender and the text, which is empty if the app wrote it."""
    key = "text" if "text" in fields else "content"
    sender, text = fields.get("sender_name") or fields.get("senderName", ""), fields.get(key, "")
    if "timestamp_ms" in row:
        sender, text = _unescaped(sender), _unescaped(text)
    is_event = "call_duration" in fields or fields.get("type") in ("Call", "Subscribe", "Unsubscribe")
    if is_event or fields.get("isUnsent") == "True" or _is_notice(text, sender):
        task.removed.add("notices and attachments", text)
        text = ""
    return {"sender": sender, key: text.removesuffix(" (edited)")}


def _unescaped(value: str) -> str:
    """Meta's exports escape each byte of UTF-8 as if it were a character: "cafÃ©" -> "café"."""
    with suppress(UnicodeError):
        return value.encode("latin-1").decode()
    return value


def _is_notice(text: str, sender: str) -> bool:
    if len(text) > 300:
        return False
    deed = _DEED.fullmatch(text)
    return bool(_NOTICE.fullmatch(text) or (deed and deed[1] in ("You", sender, sender.partition(" ")[0])))
