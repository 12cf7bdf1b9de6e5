"""Rows of CSV and JSON -> a source: the text of those that are public, and by the speakers asked for."""

import re
from collections.abc import Sequence
from html import unescape

from wordquilt.reading.formats.fields import SENDER, WRITER, Record, plain_key, text_fields
from wordquilt.reading.formats.page import parsed
from wordquilt.reading.formats.speakers import chosen_speakers
from wordquilt.reading.publicity import is_setting, says_published, why_not_public
from wordquilt.reading.report import Skipped
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, listed, portion
from wordquilt.reading.text.characters import one_line, with_newlines

_HTML = re.compile(r"(?i)<br ?/?>|<!--|</(?:p|a|b|i|u|em|strong|span|div|li|h\d)>")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_QUOTED_POST = re.compile(r"""(?s)\bRT @.*|["“]\.?@\w{1,30}:.{0,500}?(?:["”]|$)""")  # someone else's words


def source_of(records: Sequence[Record], task: Task, unit: str) -> Steps[Source]:
    """The text field of each record that may be learnt."""
    if not any(record.fields for record in records):
        raise task.error("it has no rows of text; give a file with words in it")
    field_of = text_fields(records, task)
    if named := list(dict.fromkeys(one_line(field) for field in field_of.values() if field)):
        task.found["Field"] = listed(named, 4)
    keys = {key for record in records if record.group in field_of for key in record.fields} - {
        *field_of.values()
    }
    settings = sorted(filter(is_setting, keys))
    are_posts = any(says_published(key, record.fields.get(key, "")) for key in settings for record in records)
    speaker, chosen = _speakers(records, keys, field_of, task)
    blocks, row = Blocks(), 0
    for index, (number, fields, group, why_not, _) in enumerate(records):
        if index % 2000 == 0:
            yield index / len(records)
        field = field_of.get(group)
        task.removed.add_text("other fields", " ".join(text for key, text in fields.items() if key != field))
        if field is None:
            continue
        row += 1
        text = fields.get(field, "")
        own = {key: fields.get(key) for key in settings}
        if reason := why_not or (own and why_not_public(own, is_post=are_posts)):
            task.skipped.append(Skipped(f"{task.name}: {unit} {number or row}", reason))
            task.removed.add("posts that are not public", text)
        elif speaker and fields.get(speaker, "") not in chosen:
            task.removed.add("other speakers' messages", text)
        elif text:
            done = index / len(records)
            for paragraph in (yield from portion(paragraphs_in(text, task), done, done)):
                blocks.add(paragraph, number or row)
    return blocks.source("records", unit)


def _speakers(
    records: Sequence[Record], keys: set[str], field_of: dict[str, str], task: Task
) -> tuple[str, set[str]]:
    """The key that names a record's speaker, if there is one, and the speakers to learn."""
    is_asked = task.options.names_speakers
    by_name = {plain_key(key): key for key in sorted(keys)}
    name = next((name for name in (*SENDER, *WRITER, *["name"] * is_asked) if name in by_name), None)
    if not name:
        return "", set()
    speakers = [record.fields.get(by_name[name], "") for record in records if record.group in field_of]
    # Quotations and reviews have authors too, but their files are not named after one.
    is_named = any(len(one) > 1 and one.casefold() in task.name.casefold() for one in set(speakers))
    task.is_direct = task.is_direct or (name in SENDER and name not in ("speaker", "character"))
    task.is_chat = task.is_direct or name in SENDER or is_named or is_asked
    return by_name[name], chosen_speakers(speakers, task)


def paragraphs_in(text: str, task: Task) -> Steps[list[str]]:
    """Exports often leave a post's HTML in its cell. A tag that nothing closes may be meant as a word."""
    text = with_newlines(text)
    if "@" in text:
        text = task.removed.cut("retweets", _QUOTED_POST, text)
    if "<" in text and not task.options.keep_boilerplate:
        text = task.removed.cut("custom emoji", r"<a?:\w{1,32}:\d{1,20}>", text)  # Discord's
    if "<" in text and _HTML.search(text):
        page = yield from parsed(_BLANK_LINE.sub("<br>", text), task, links_are_text=True)
        return [paragraph for _, paragraph in page.paragraphs(whole_page=False)]
    if "&" in text:
        text = re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)
    return _BLANK_LINE.split(with_newlines(text))
