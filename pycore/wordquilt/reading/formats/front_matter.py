"""The settings at the top of a post, as Jekyll, Hugo, Pelican and their kin write them.

Only one-line settings are read, so YAML, TOML and JSON need no parser each.
"""

import re
from contextlib import suppress
from datetime import datetime

from wordquilt.reading.formats.records import why_unpublished
from wordquilt.reading.task import Task

_FRONT_MATTER = re.compile(
    r"""(?x) \s*+ (?:
        (---|\+\+\+) [ \t]*\n (?=(?:[ \t]*+(?:\#.*+)?\n)* (?:[ \t]*+[\w"' -]{1,99}+[:=] | \1))
            (?:.*+\n)*? (?:\1|\.\.\.) [ \t]* (?:\n|$)
      | \{ [ \t]*\n (?:.*+\n)*? \} [ \t]*\n
      | (?i:title): .*+\n (?:\w+: .*+\n)*
    )"""
)
_SETTING = re.compile(r"""(?m)^([ \t]*+)["']?(\w++)["']?[ \t]*+[:=][ \t]*+(.*)""")
_FIELD_LIST = re.compile(r"(?m)^:\w[\w -]*+:(?!\S).*+(?:\n++(?::\w[\w -]*+:(?!\S)|[ \t]).*+)*+")
_DATES = ("date", "publishdate", "publish_date", "pubdate", "pubdatetime", "published")
_MOMENT = r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[Tt ]+(\d\d?:\d\d)[\d:.]* ?(Z|[+-]\d\d:?\d\d)?)?"


def without_front_matter(text: str, task: Task) -> tuple[str, dict[str, str]]:
    """The post on the same lines, and its settings. Raises if they say that it is not published."""
    front = _FRONT_MATTER.match(text, 0, 100_000)
    if not front:
        check_published({}, task)
        return text, {}
    settings: dict[str, str] = {}
    # A setting of the post itself comes before a nested one of the same name.
    for _, key, value in sorted(_SETTING.findall(front[0]), key=lambda found: len(found[0])):
        quoted = re.match(r"""(["'])(.*)\1""", value[:400])
        plain = "" if value.startswith(("[", "{", "|", ">")) else value.partition(" #")[0].strip(" ,\t")
        settings.setdefault(key.lower(), quoted[2] if quoted else plain)
    check_published(settings, task)
    task.removed["front matter"] += 1
    return "\n" * front[0].count("\n") + text[front.end() :], settings


def without_field_list(text: str, task: Task) -> str:
    """The same for reStructuredText and AsciiDoc, whose `:status: draft` lines come under the title."""
    if not (fields := _FIELD_LIST.search(text, 0, 10_000)):
        return text
    found = re.findall(r"(?m)^:(\w+):(.*)", fields[0])
    check_published({key.lower(): value.strip() for key, value in found}, task)
    task.removed["front matter"] += 1
    return text[: fields.start()] + "\n" * fields[0].count("\n") + text[fields.end() :]


def check_published(settings: dict[str, str], task: Task) -> None:
    reason = why_unpublished(settings)
    named = re.match(r"\d{4}-\d\d-\d\d(?=-)", task.name.rpartition("/")[2])  # Jekyll's 2024-01-31-tea.md
    dates = [settings[key] for key in _DATES if re.search(r"\d{4}", settings.get(key, ""))]
    if not reason and any(map(_is_future, dates or ([named[0]] if named else []))):
        reason = "it is scheduled for a later date"
    if reason:
        raise task.error(f"{reason}; publish it first, or give other writing")


def _is_future(date: str) -> bool:
    """A time with no zone is local. Of a date that is not written year first, only the year is read."""
    if moment := re.match(_MOMENT, date):
        year, month, day, time, zone = moment.groups("")
        with suppress(ValueError):
            when = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{time or '00:00':0>5}{zone}")
            return when > datetime.now(when.tzinfo)
    found = re.search(r"\b\d{4}\b", date)
    return bool(found and int(found[0]) > datetime.now().year)
