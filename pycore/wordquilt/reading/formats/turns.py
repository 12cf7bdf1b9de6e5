"""What tells a chat from a diary or a programme, whatever its layout: a few people reply to one another."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wordquilt.reading.text.abbreviations import OPENERS

_TIME = r"(?<![\d:])(\d\d?)[:：](\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?<![\d.])(\d\d?)\.(\d\d)(?![\d.])"
_FIELD = r"[^\W\d_](?:[^\W\d_]|[.'’-](?=[^\W\d_])| (?=[^\W\d_]))*+"
_SOON = 10  # minutes


def could_be_name(words: str) -> bool:
    """Not a weekday, nor a phrase such as "Rain again" or "see you soon"."""
    parts = words.split()
    if not parts or parts[0] in OPENERS or re.fullmatch(r"\w{3,6}day", words):
        return False
    return len(parts) == 1 or not parts[-1].islower() or (len(parts) == 2 and words.islower())


def are_replies(turns: Sequence[tuple[str, str]]) -> bool:
    """Whether these names, each with its stamp, come again and answer one another.

    An answer comes on the same day: within minutes, or from a full name at a time that nobody would plan.
    """
    names = Counter(name for name, _ in turns)
    if not 1 < len(names) <= min(len(turns) - 1, max(2, len(turns) / 2)):
        return False
    if sum(count for name, count in names.items() if could_be_name(name)) < 0.7 * len(turns):
        return False
    moments = [(name, *_moment(stamp.replace(name, ""))) for name, stamp in turns]
    replies = [
        day == next_day and (0 <= later - minute <= _SOON or (later % 5 > 0 and " " in other))
        for (name, day, minute), (other, next_day, later) in pairwise(moments)
        if name != other
    ]
    return len(replies) >= len(names) and sum(replies) >= len(replies) / 4


def is_timetable(turns: Sequence[tuple[str, str]]) -> bool:
    """Whether these are headings at round times, well apart: "7:30 - Breakfast:", "12:00 - Lunch:"."""
    if not all(re.match(r"\d\d?[:.]\d\d[^:<]*:$", stamp) for _, stamp in turns):
        return False
    minutes = [_moment(stamp)[1] for _, stamp in turns]
    are_apart = all(abs(later - minute) > _SOON for minute, later in pairwise(minutes))
    headings = {name for name, _ in turns if not (" " in name and name.istitle())}
    return len(headings) > 2 and are_apart and not any(minute % 5 for minute in minutes)


def has_turns(text: str, starts: Sequence[int]) -> bool:
    """Whether some field in or beside the lines at `starts` holds names that reply to one another."""
    columns: dict[tuple[int, int, bool], list[tuple[str, str]]] = {}
    timed = spoken = 0
    for start in starts:
        line, _, rest = text[start : start + 400].partition("\n")
        if not (time := re.search(r"\d[:：]\d\d(?:[:.,]\d+)*", line[:80])):
            continue
        above = text[max(0, start - 80) : start].rstrip("\n").rpartition("\n")[2]
        below = rest.lstrip("\n")
        timed += 1
        spoken += bool(
            re.search(r"\b[a-zа-я]{2,} [a-zа-я]{2}|[\u0590-\u1fff\u3040-\ud7ff]{4}", line + rest[:100])
        )
        for row, near in enumerate((line, above, below.partition("\n")[0])):
            fields = re.findall(_FIELD, re.sub(r"(?<=\d)\s?[AP]M\b", "", near[:120]))
            for place, field in enumerate(fields[:5]):
                if not field.islower() and not field.isupper() and field.count(" ") < 7:
                    columns.setdefault((row, place, False), []).append((field, line[: time.end()]))
            # A full name needs no mark to set it off: "Received from Ana Reed on".
            pairs = (" ".join(pair) for field in fields[:5] for pair in pairwise(field.split()))
            for place, name in enumerate([pair for pair in pairs if pair.istitle()][:2]):
                columns.setdefault((row, place, True), []).append((name, line[: time.end()]))
    is_talk = timed >= 4 and spoken > timed / 4
    return is_talk and any(len(turns) >= 0.8 * timed and are_replies(turns) for turns in columns.values())


def _moment(stamp: str) -> tuple[list[str], int]:
    """The numbers of a stamp's date, and its minute of the day."""
    if not (time := re.search(_TIME, stamp)):
        return [stamp], 0
    hour, minute = time.group(1, 2) if time[1] else time.group(4, 5)
    return re.findall(r"\d+", stamp[: time.start()]), 60 * int(hour) + int(minute)
