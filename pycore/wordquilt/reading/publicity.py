"""Whether a post is public: the one rule for front matter, feeds, JSON and CSV.

`why_not_public({"title": "Tea", "isDraft": "yes"})` is "it is a draft".
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from wordquilt.reading.task import Task, printable
from wordquilt.reading.text.characters import word_set

DRAFT = "it is a draft"
PRIVATE = "it is private"
PAID = "it is only for members or subscribers"
DIRECT = "it is a direct or followers-only post"
_SCHEDULED = "it is scheduled for a later date"
_TRASHED = "it is in the trash"
_UNSHOWN = "the site does not show it"
_LOCKED = "it is protected by a password"


def _table(words_by_reason: dict[str, str]) -> dict[str, str]:
    return {word: reason for reason, words in words_by_reason.items() for word in words.split()}


_IF_ON = _table(
    {
        DRAFT: "draft wip unpublished",
        PRIVATE: "private hidden hide secret confidential protected encrypted encrypt",
        PAID: "paywall paywalled premium membersonly subscribersonly paidonly",
        _TRASHED: "deleted trashed",
        _UNSHOWN: "headless unlisted",
        DIRECT: "directmessage",
    }
)
_IF_OFF = _table(
    {DRAFT: "published publish dgpublish", PRIVATE: "public visible", _UNSHOWN: "render permalink output"}
)
_STATES = _table(
    {
        DRAFT: "draft drafts autodraft pending unpublished wip review inreview",
        _SCHEDULED: "future scheduled",
        PRIVATE: "private hidden secret internal protected confidential onlyme friends",
        PAID: "paid onlypaid onlyfree founding members membersonly subscribers tiers premium",
        DIRECT: "direct followers",
        _TRASHED: "trash trashed deleted softtrashed",
        _UNSHOWN: "skip",
    }
)
_STATUS_KEYS = word_set("publishstatus publishedstatus publishingstatus publicationstatus publishstate")
_STATE_KEYS = word_set("status state visibility privacy audience access") | _STATUS_KEYS
_OUT = word_set(
    """published publish public live online posted released sent active final finished complete completed
    done updated featured evergreen new deprecated"""
)
# These have many harmless values, such as "review", so only the plainest count.
_KIND_KEYS = word_set("type kind stage")
_KINDS = word_set("draft drafts autodraft unpublished wip private trash")
_REMOVALS = word_set("deletedat deletedon deleteddate datedeleted trashedat")
_OPEN = word_set("public everyone all anyone unlisted visible open published default true home")
_STARTS = word_set(
    "date publishdate pubdate pubdatetime published publishedat publishat datepublished scheduledat"
)
_ENDS = word_set("expirydate unpublishdate")
_KEYS = {*_IF_ON, *_IF_OFF, *_STATE_KEYS, *_STARTS, *_ENDS, *_KIND_KEYS, *_REMOVALS, "password", "live"}
# Under these keys stand more settings of the post itself. Under others, of its picture or its author.
_OWN_GROUPS = word_set(
    "meta metadata data attributes frontmatter fields params extra post settings object build content"
)

_ON = word_set("true yes y t 1 1.0 on x always ja oui sí si sim wahr vrai verdadero истина да")
_OFF = word_set("false no n f 0 0.0 off never link nein non falsch faux falso ложь нет")


def check_public(settings: Mapping[str, object], task: Task) -> None:
    """Raise unless a file with these settings, over those that its site gives it, is public."""
    named = re.match(r"\d{4}-\d\d-\d\d(?=-)", task.name.rpartition("/")[2])  # Jekyll's 2024-01-31-tea.md
    dated = {"date": named[0]} if named else {}
    if reason := why_not_public(dated | dict(_known(task.defaults)) | dict(_known(settings)), is_post=True):
        raise task.error(f"{reason}; publish it first, or give other writing")


def why_not_public(settings: Mapping[str, object], *, is_post: bool = False) -> str | None:
    """What some settings say against learning their text, in the words of the common blog engines.

    The status of a message or an order may be anything. Where it `is_post`, it must say that it is out.
    """
    return next(filter(None, (_verdict(key, value, is_post) for key, value in _known(settings))), None)


def is_setting(key: str) -> bool:
    return _plain(key) in _KEYS


def marks_a_post(key: str) -> bool:
    """Whether a line that opens with this key is more likely a setting than writing."""
    return key.lower() == "title" or (is_setting(key) and _plain(key) not in (*_KIND_KEYS, "live"))


def says_published(key: str, value: str) -> bool:
    return _plain(key) == "status" and value.lower() in ("publish", "published")


def _known(settings: Mapping[str, object], depth: int = 0) -> Iterator[tuple[str, str]]:
    """The settings that matter here, each under its plain key and as text in small letters."""
    for written, value in settings.items():
        key = _plain(str(written))
        if isinstance(value, dict):
            if key in _OWN_GROUPS and depth < 3:
                yield from _known(value, depth + 1)
        elif key in _KEYS and value is not None:
            for one in value if isinstance(value, list) else [value]:
                if not isinstance(one, list | dict):
                    yield key, str(one).strip().lower()


@lru_cache(1024)
def _plain(key: str) -> str:
    """ "is_draft", "isDraft" and "meta.Draft" -> "draft"."""
    *groups, name = (re.sub(r"[\W_]", "", part) for part in key.lower().split("."))
    if not _OWN_GROUPS.issuperset(groups):
        return ""
    return name if name in _OWN_GROUPS else re.sub("^(?:is|post)", "", name)


def _verdict(key: str, value: str, is_post: bool) -> str | None:
    if not value:
        return None
    if key == "password":
        return None if value in _OFF else _LOCKED
    if key == "draft" and value.isalpha():  # A word that is not understood is taken for yes.
        return None if value in _OFF or value in ("null", "none", "nan", "published") else DRAFT
    if value in _ON and key in _IF_ON:
        return _IF_ON[key]
    if value in _OFF and key in _IF_OFF:
        return _IF_OFF[key]
    if key == "live":
        return DRAFT if is_post and value in _OFF else None
    if key in _REMOVALS:  # Databases write "none" as NULL, 0 or the year 1.
        return _TRASHED if re.match(r"(?!000)\D*+0*+[1-9]", value) or value in _ON else None
    if key in _KIND_KEYS:
        return _STATES[value] if value in _KINDS else None
    if key in _STATE_KEYS:
        state = re.sub(r"[\W_]", "", value)
        if reason := _STATES.get(state):
            return reason
        if key in _STATUS_KEYS or (key == "status" and is_post):
            is_known = state in _OUT or state in _ON or state in ("null", "none") or value.count(" ") > 2
            return (
                None
                if is_known
                else f"its status ({printable(value[:30])}) does not say that it is published"
            )
        return (
            PRIVATE if key in ("visibility", "privacy") and state.isalpha() and state not in _OPEN else None
        )
    if key in _STARTS:
        return _SCHEDULED if _is_future(value) else None
    return "it has expired" if key in _ENDS and re.search(r"\d{4}", value) and not _is_future(value) else None


def _is_future(date: str) -> bool:
    """A time with no zone is local. Where day and month could be swapped, both readings must be ahead."""
    year, now = re.search(r"\b\d{4}\b", date), datetime.now().astimezone()
    if not year or int(year[0]) != now.year:
        return bool(year and int(year[0]) > now.year)
    clock = re.search(r"(\d\d?:\d\d)[\d:.]* ?(z|gmt|utc|[+-]\d\d:?\d\d)?", date)
    time = f"{clock[1]:0>5}{'Z' if (clock[2] or '').isalpha() else clock[2] or ''}" if clock else "00:00"
    readings = []
    for month, day in _months_and_days(date[: clock.start()] if clock else date):
        with suppress(ValueError):
            readings.append(datetime.fromisoformat(f"{now.year}-{month:0>2}-{day:0>2}T{time}").astimezone())
    return bool(readings) and min(readings) > now


def _months_and_days(date: str) -> list[tuple[str, str]]:
    numbers = re.findall(r"(?<!\d)\d\d?(?!\d)", date)[:2]
    for month, name in enumerate("jan feb mar apr may jun jul aug sep oct nov dec".split(), 1):  # noqa: SIM905
        if name in date:
            return [(str(month), day) for day in numbers[:1]]
    if len(numbers) < 2:
        return []
    first, second = numbers
    return [(first, second)] if re.match(r"\d{4}", date) else [(first, second), (second, first)]
