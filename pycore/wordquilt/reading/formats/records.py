"""Rows of CSV and JSON: which field holds the text, who wrote it, and whether it was published."""

import re
from collections.abc import Mapping, Sequence
from html import unescape
from typing import TypeAlias

from wordquilt.reading.formats.speakers import chosen_speakers
from wordquilt.reading.report import Skipped
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, listed
from wordquilt.reading.text.characters import UNSPACED, one_line, with_newlines, word_set

Record: TypeAlias = tuple[int, dict[str, str]]
"""Where a row stood, and its fields. The key of a nested field is a path: "author.name"."""

_TEXT = word_set(
    """full_text text content contents body message msg tweet sentence quote post comment review selftext
    utterance dialogue lyrics texte texto testo nachricht inhalt текст"""
)
# The likeliest come first.
_SENDER = ("speaker", "from", "sender", "sender_name", "sendername", "nick", "character")
_WRITER = ("author", "author_name", "author_username", "user", "user_name", "username", "screen_name")
_SETTINGS = word_set("draft published private visibility status post_status post_password")
_HTML = re.compile(r"(?i)<br ?/?>|</(?:p|a|b|i|u|em|strong|span|div|li|h\d)>")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_TRUE = ("true", "yes", "1", "on")
_UNPUBLISHED = {
    "draft": "it is a draft",
    "auto-draft": "it is a draft",
    "pending": "it is a draft",
    "future": "it is not published yet",
    "scheduled": "it is not published yet",
    "private": "it is private",
    "hidden": "it is private",
    "trash": "it is in the trash",
}
_SAMPLE = 2_000


def why_unpublished(settings: Mapping[str, str]) -> str | None:
    """What the settings of a post say against learning it, in the words of the common blog engines."""
    value = {key: text.strip().lower() for key, text in settings.items()}.get
    if value("draft") in _TRUE or any(value(key) in ("false", "no") for key in ("published", "publish")):
        return "it is a draft"
    if value("private") in _TRUE or value("hidden") in _TRUE or value("visibility") == "private":
        return "it is private"
    if value("visibility") in ("direct", "followers"):
        return "it is a direct or followers-only post"
    if value("password") or value("post_password"):
        return "it is protected by a password"
    return _UNPUBLISHED.get(value("status") or value("post_status") or "")


def plain_key(key: str) -> str:
    """`" Author.Name"` -> "author_name"."""
    return "_".join(re.findall(r"[^\W_]+", one_line(key).casefold()))


def names_text(key: str) -> bool:
    return plain_key(key) in _TEXT or plain_key(key.rpartition(".")[2]) in _TEXT


def names_speaker(key: str) -> bool:
    return plain_key(key) in (*_SENDER, *_WRITER)


def source_of(records: Sequence[Record], task: Task, unit: str) -> Steps[Source]:
    """The text field of each record that may be learnt."""
    if not any(fields for _, fields in records):
        raise task.error("it has no rows of text; give a file with words in it")
    sample = [fields for _, fields in records[:: len(records) // _SAMPLE + 1]]
    keys = list(dict.fromkeys(key for fields in sample for key in fields))
    field = _text_field(keys, sample, task)
    if field:
        task.found["Field"] = one_line(field)
    by_name = {plain_key(key): key for key in keys if key != field}
    # Not from the sample: one draft among thousands of posts may be the only record with its key.
    every_key = {key for _, fields in records for key in fields if key != field}
    settings = {name: key for key in sorted(every_key) if (name := plain_key(key)) in _SETTINGS}
    blocks = Blocks()
    for index, (number, fields) in enumerate(_of_speaker(records, by_name, task)):
        if index % 3000 == 0:
            yield index / len(records)
        text = fields.get(field, "")
        state = {name: fields.get(key, "") for name, key in settings.items()}
        if state and (reason := why_unpublished(state)):
            task.skipped.append(Skipped(f"{task.name}: {unit} {number}", reason))
        elif text.startswith("RT @"):
            task.removed["retweets"] += 1
        elif text:
            for paragraph in _BLANK_LINE.split(with_newlines(_without_html(text, task))):
                blocks.add(paragraph, number)
    return blocks.source("records", unit)


def _of_speaker(records: Sequence[Record], keys: dict[str, str], task: Task) -> Sequence[Record]:
    """The records of the speaker asked for, or all. `keys` has each key under its plain spelling."""
    names = (*_SENDER, *_WRITER, "name") if task.options.speaker else (*_SENDER, *_WRITER)
    name = next((name for name in names if name in keys), None)
    if not name:
        return records
    speakers = [fields.get(keys[name], "") for _, fields in records]
    chosen = chosen_speakers(speakers, task)
    # Quotations and reviews have authors too, but their files are not named after one.
    is_named = any(len(one) > 1 and one.casefold() in task.name.casefold() for one in set(speakers))
    task.is_chat = name in _SENDER or is_named or bool(task.options.speaker)
    return [record for record, speaker in zip(records, speakers, strict=True) if speaker in chosen]


def _without_html(text: str, task: Task) -> str:
    """Exports often leave a post's HTML in its cell. A tag that nothing closes may be meant as a word."""
    if "<" in text and not task.options.keep_boilerplate and _HTML.search(text):
        text = re.sub(r"(?i)<(?:br|/?p|/?div|/?li|/?h\d|/?blockquote)\b[^<>]*+>", "\n\n", text)
        text = re.sub(r"</?[A-Za-z!][^<>]*+>", "", text)
        task.removed["HTML in cells"] += 1
    if "<" in text and not task.options.keep_boilerplate:
        text, count = re.subn(r"<a?:\w{1,32}:\d{1,20}>", "", text)  # Discord's
        task.removed["custom emoji"] += count
    return re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text) if "&" in text else text


def _text_field(keys: list[str], sample: list[dict[str, str]], task: Task) -> str:
    """The field asked for; or the one named like text; or the one with far the most words."""
    words = dict.fromkeys(keys, 0)
    for fields in sample:
        for key, value in fields.items():
            words[key] += _count_words(value[:1000])
    wordy = (key for key in keys if words[key] and not names_speaker(key))
    ranked = sorted(wordy, key=words.__getitem__, reverse=True)
    if task.options.field:
        return _field_called(task.options.field, keys, ranked, task)
    if not ranked and any(map(names_text, keys)):
        raise task.error("it has no words in its messages or rows; give a file with words in it")
    if not ranked:
        raise task.error(
            f"no field looks like text; choose the field from {listed(keys)}", "field", keys[:20]
        )
    named = [key for key in ranked if names_text(key) and 5 * words[key] >= words[ranked[0]]]
    rivals = named or ranked
    rivals = [key for key in rivals if 2 * words[key] > words[rivals[0]]]
    # The same words under two keys, such as Telegram's "text" and "text_entities.text", are no choice.
    depth = min(key.count(".") for key in rivals)
    rivals = [key for key in rivals if key.count(".") == depth]
    if len(rivals) > 1:
        raise task.error(
            f"several fields hold text; choose the field from {listed(rivals)}", "field", rivals[:20]
        )
    return rivals[0]


def _count_words(value: str) -> int:
    """Words of letters, so that ids, dates and links count for nothing."""
    if value.lower() in ("true", "false"):
        return 0
    count = sum(word.strip(".,;:!?\"'()“”").replace("'", "").isalpha() for word in value.split())
    return count if value.isascii() else count + len(re.findall(f"[{UNSPACED}]{{2}}", value))


def _field_called(wanted: str, keys: list[str], ranked: list[str], task: Task) -> str:
    matches = (
        [key for key in keys if key == wanted]
        or [key for key in keys if plain_key(key) == plain_key(wanted)]
        or [key for key in keys if plain_key(key.rpartition(".")[2]) == plain_key(wanted)]
        or [key for number, key in enumerate(keys, 1) if str(number) == wanted]
    )
    if not any(keys):
        raise task.error("it has no named fields; leave out the field", "field")
    if len(matches) != 1:
        cause = "several fields are" if matches else "no field is"
        choices = matches or ranked or keys
        raise task.error(
            f"{cause} called {wanted!r:.40}; choose from {listed(choices)}", "field", choices[:20]
        )
    return matches[0]
