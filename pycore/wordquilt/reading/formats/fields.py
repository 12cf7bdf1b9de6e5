"""Rows of CSV and JSON, and which of their fields hold the text."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from wordquilt.reading.task import Task, Unreadable, listed
from wordquilt.reading.text.characters import UNSPACED, one_line, word_set

Fields: TypeAlias = dict[str, str]
"""The key of a nested field is a path: "author.name"."""


class Record(NamedTuple):
    number: int  # where it stood, or 0 to have it counted
    fields: Fields
    group: str = ""  # the list that it stood in
    why_not: str | None = None  # what keeps it from the public, besides its own fields
    top: int = 0  # which of the file's outermost values holds it


_TEXT = word_set(
    """full_text text content contents body message msg tweet sentence quote post comment review selftext
    utterance dialogue lyrics texte texto testo nachricht inhalt текст"""
)
# The likeliest come first.
SENDER = ("speaker", "from", "sender", "sender_name", "sendername", "nick", "character")
WRITER = ("author", "author_name", "author_username", "user", "user_name", "username", "screen_name")
# Lists that are about the writing, or by its readers. They are learnt only if the file has no other.
_ABOUT = re.compile(r"(?i)\.(?:comments|replies|users|authors|members|contacts|tags|settings|errors)\b")
_SAMPLE = 2_000


def fields_of(row: dict[str, object], path: str = "") -> tuple[Fields, list[tuple[str, object]]]:
    """The text in an object, and the lists of other records in it, each under its path."""
    fields: Fields = {}
    lists: list[tuple[str, object]] = []
    for name, value in row.items():
        if isinstance(value, str | bool):
            fields[path + name] = str(value)
        elif isinstance(value, list) or (isinstance(value, dict) and is_by_ids(value)):
            lists.append((path + name, value))
        elif isinstance(value, dict):
            inner = fields_of(value, f"{path}{name}.")
            fields |= inner[0]
            lists += inner[1]
    return fields, lists


def is_by_ids(value: dict[str, object]) -> bool:
    """Whether an object is a list in all but form: its keys are ids, or its values all have the same keys."""
    shapes = {tuple(one) if isinstance(one, dict) else () for one in value.values()}
    are_alike = len(shapes) == 1 and any(map(names_text, next(iter(shapes))))
    return len(value) > 1 and (are_alike or all(re.search(r"\d", key) for key in value))


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


@lru_cache(4096)
def plain_key(key: str) -> str:
    """`" Author.Name"` -> "author_name"."""
    return "_".join(re.findall(r"[^\W_]+", one_line(key).casefold()))


def names_text(key: str) -> bool:
    return plain_key(key) in _TEXT or plain_key(key.rpartition(".")[2]) in _TEXT


def names_speaker(key: str) -> bool:
    return plain_key(key) in (*SENDER, *WRITER)


def text_fields(records: Sequence[Record], task: Task) -> dict[str, str]:
    """For each group of records that holds text, the field that does."""
    groups: dict[str, list[Fields]] = {}
    for record in records:
        if record.fields:
            groups.setdefault(record.group, []).append(record.fields)
    chosen: dict[str, str] = {}
    spare: list[tuple[int, str, str]] = []  # groups of mere words, such as names or tags
    errors: list[tuple[int, Unreadable]] = []
    most = 0
    for group, rows in groups.items():
        sample = rows[:: len(rows) // _SAMPLE + 1]
        words = _words_by_key(sample)
        # The values beside a file's lists describe it, as "description" does.
        is_row = "[]" in group or len(groups) == 1
        try:
            field = _text_field(words, task)
        except Unreadable as error:
            errors.append((sum(words.values()) * len(rows) // len(sample) * is_row, error))
            continue
        size = words[field] * len(rows) // len(sample)
        is_prose = words[field] >= 3 * sum(bool(row.get(field)) for row in sample) and (
            group or len(rows) > 1
        )
        is_about = _ABOUT.search(group) or plain_key(field) in ("title", "name")
        if task.options.field or (is_row and (names_text(field) or is_prose) and not is_about):
            chosen[group] = field
            most = max(most, size)
        elif not task.is_loose or (is_row and is_prose) or names_text(field):
            spare.append((size * (1 + 9 * is_row), group, field))
    # A choice that is left open matters if it is about the bulk of the file.
    most = most or max((size for size, _, _ in spare), default=0)
    open_ = [one for one in errors if not chosen or ("several" in one[1].reason and not task.options.field)]
    if open_ and max(size for size, _ in open_) >= most:
        raise max(open_, key=lambda error: error[0])[1]
    if not chosen and not spare:
        raise task.error("it holds data or settings, not writing; give it by itself to read it")
    return chosen or {max(spare)[1]: max(spare)[2]}


def _words_by_key(sample: list[Fields]) -> dict[str, int]:
    words: dict[str, int] = {}
    for fields in sample:
        for key, value in fields.items():
            words[key] = words.get(key, 0) + _count_words(value[:1000])
    return words


def _text_field(words: dict[str, int], task: Task) -> str:
    """The field asked for; or the one named like text; or the one with far the most words."""
    keys = list(words)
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
