"""How chat logs mark days, times and speakers, and which app a log is from."""

import re
from typing import Literal

from wordquilt.reading.text.abbreviations import OPENERS

ChatApp = Literal["Discord", "LINE", "LINE desktop"]

_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_TIME = r"(?:[^\W\d]{1,5}\.? ?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[^\W\d]{1,5}\.?(?:\s?[mM]\.)?)??"
STAMP = (
    rf"[\u200e\u200f]?(?:\[(?:{_DATE}[,،]?\s+)?{_TIME}(?:, {_DATE})?\]\s+"
    rf"|{_DATE}[,،]?\s+(?:à |a las )?{_TIME}\s+[-–]\s+|(?:{_DATE},? )?{_TIME} +(?=<\S+> ))"
)
"""The time stamp that starts a message in a chat log."""

SPEAKER = r"(?:<([^\s<>]{1,40})>|([^:\n]{1,60}):)(?:\s|$)"
DISCORD_STAMP = rf"\[(?:{_DATE}|\d\d-\w{{3}}-\d\d),? {_TIME}\] "
LINE_STAMP = rf"(?=[^\t:]{{1,9}}:){_TIME}\t"
LINE_DESKTOP_STAMP = r"(?:(?:午前|午後|上午|下午|오전|오후) ?)?\d\d?:\d\d(?:\s?[AP]M|\s?[ap]m)?[ \xa0]+(?=\S)"
_WEEKDAY = (
    r"[(（][\w.]{1,9}[)）]|\w{3,6}day|星期\w|\w曜日|\w요일|วัน\S{3,9}"
    r"|Senin|Selasa|Rabu|Kamis|Jumat|Sabtu|Minggu"
)
LINE_DAY = rf"(?:\w{{1,9}}\.?, ?{_DATE}|{_DATE}\s?(?:{_WEEKDAY})?) *$"


def chat_app(text: str) -> ChatApp | None:
    """The app that wrote a log, if it is one of those that put no colon after the speaker."""
    head = text[:6_000].lstrip()
    if head.startswith(("=", "[")):
        author = rf"(?m)^{DISCORD_STAMP}(?:.{{2,32}}#\d{{4}}|[a-z\d_.]{{2,32}})(?: \(pinned\))?\n(?!\[\d)"
        if re.match(r"=+\nGuild: ", head) or re.match(author, head):
            return "Discord"
    if "\t" in head:
        lines = [line for line in head.split("\n", 40)[:40] if line]
        said = [bool(re.match(rf"{LINE_STAMP}(?![\d:.]+\t)[^\t]{{1,60}}\t[^\t]+$", line)) for line in lines]
        if any(said[:8]) and sum(said) >= max(2, 0.3 * len(lines)):
            return "LINE"
    if _is_line_desktop(head):
        return "LINE desktop"
    return "LINE" if "\t" in head and head.startswith("[LINE]") else None


def _is_line_desktop(head: str) -> bool:
    """Whether it opens with a day, under which stand lines such as "09:15 Ana tea is good".

    So may a diary or a programme. In those, few lines of one day open alike, unless with a word such as "I".
    """
    is_titled = head.startswith("[LINE]")
    if not is_titled and not re.match(rf"(?:```\n)?(?=\d{{4}}){_DATE}\s?(?:{_WEEKDAY}) *\n", head):
        return False
    day, said = 0, []
    for line in head.split("\n", 200)[:200]:
        day += bool(re.match(LINE_DAY, line))
        if message := re.match(rf"{LINE_DESKTOP_STAMP}(?![-–\d])(\S+)\s+\S", line):
            said.append((day, message[1]))
    if is_titled:
        return bool(said)
    said = [one for one in said if one[1] not in OPENERS]
    return len(said) >= 4 and len(set(said)) <= 2 * len(said) / 3
