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
# The likeliest comes first.
_SPEAKER = (
    *("speaker", "from", "sender", "sender_name", "author", "author_name", "author_username"),
    *("user", "user_name", "username", "screen_name", "character", "nick"),
)
_TRUE = ("true", "yes", "1", "on")
_UNPUBLISHED = {
    "draft": "it is a draft",
    "auto-draft": "it is a draft",
    "pending": "it is a draft",
    "future": "it is not published yet",
    "private": "it is private",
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
    if value("password") or value("post_password"):
        return "it is protected by a password"
    return _UNPUBLISHED.get(value("status") or value("post_status") or "")


def plain_key(key: str) -> str:
    """`" Author.Name"` -> "author_name"."""
    return "_".join(re.findall(r"[^\W_]+", one_line(key).casefold()))


def names_text(key: str) -> bool:
    return plain_key(key) in _TEXT or plain_key(key.rpartition(".")[2]) in _TEXT


def names_speaker(key: str) -> bool:
    return plain_key(key) in _SPEAKER


def source_of(records: Sequence[Record], task: Task, unit: str) -> Steps[Source]:
    """The text field of each record that may be learnt."""
    if not records:
        raise task.error("it has no rows of text; give a file with words in it")
    sample = [fields for _, fields in records[:: len(records) // _SAMPLE + 1]]
    keys = list(dict.fromkeys(key for fields in sample for key in fields))
    field = _text_field(keys, sample, task)
    if field:
        task.found["Field"] = one_line(field)
    by_name = {plain_key(key): key for key in keys if key != field}
    speaker = next((by_name[name] for name in _SPEAKER if name in by_name), None)
    if task.options.speaker:
        speaker = speaker or by_name.get("name")
    elif speaker and len({fields.get(speaker) for fields in sample}) == len(sample) > 9:
        speaker = None  # Nobody speaks twice, so these are quotations or reviews, and no chat.
    chosen = chosen_speakers((fields.get(speaker, "") for _, fields in records), task) if speaker else None
    settings = {
        name: key
        for name, key in by_name.items()
        if re.search("draft|publish|private|status|visib|post_pass", name)
    }
    blocks = Blocks()
    for index, (number, fields) in enumerate(records):
        if index % 3000 == 0:
            yield index / len(records)
        text = fields.get(field, "")
        if not text.strip() or (chosen is not None and fields.get(speaker or "", "") not in chosen):
            continue
        if settings and (
            reason := why_unpublished({name: fields.get(key, "") for name, key in settings.items()})
        ):
            task.skipped.append(Skipped(f"{task.name}: {unit} {number}", reason))
        elif text.startswith("RT @"):
            task.removed["retweets"] += 1
        else:
            for paragraph in re.split(
                r"\n[ \t]*\n", with_newlines(unescape(text) if "&" in text and ";" in text else text)
            ):
                blocks.add(paragraph, number)
    return blocks.source("records", unit)


def _text_field(keys: list[str], sample: list[dict[str, str]], task: Task) -> str:
    """The field asked for; or the one named like text; or the one with far the most words."""
    words = dict.fromkeys(keys, 0)
    for fields in sample:
        for key, value in fields.items():
            words[key] += _count_words(value[:1000])
    ranked = sorted((key for key in keys if words[key]), key=words.__getitem__, reverse=True)
    if task.options.field:
        return _field_called(task.options.field, keys, ranked, task)
    if not ranked:
        raise task.error(
            f"none of its fields holds words; choose one from {listed(keys)}", "field", keys[:20]
        )
    named = [key for key in ranked if names_text(key) and 5 * words[key] >= words[ranked[0]]]
    rivals = named or [key for key in ranked if not names_speaker(key)] or ranked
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
    if len(matches) != 1:
        cause = "several fields are" if matches else "no field is"
        choices = matches or ranked or keys
        raise task.error(
            f"{cause} called {wanted!r:.40}; choose from {listed(choices)}", "field", choices[:20]
        )
    return matches[0]
