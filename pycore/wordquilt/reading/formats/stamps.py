"""How chat logs mark days, times and speakers, and which app a log is from."""

import re
from itertools import pairwise
from typing import Literal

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
_LINE_DESKTOP_DAY = r"\d{4}\.\d\d\.\d\d\s[^\d\n]{2,20}"
LINE_DAY = (
    rf"(?:{_LINE_DESKTOP_DAY}|\w{{1,9}}\.?, ?{_DATE}"
    rf"|{_DATE} ?(?:[(（][\w.]{{1,9}}[)）]|\w{{3,6}}day|星期\w|\w曜日)?) *$"
)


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
    """Whether lines such as "09:15 Ana tea is good" stand under dates. In a diary, few open alike."""
    lines = [line for line in head.split("\n", 80)[:80] if line.strip()]
    if not any(":" in line[:6] for line in lines):  # spares prose the patterns
        return False
    stamp = re.compile(LINE_DESKTOP_STAMP)
    days = [day for day, below in pairwise(lines) if re.match(LINE_DAY, day) and stamp.match(below)]
    if not days:
        return False
    if head.startswith("[LINE]") or re.fullmatch(_LINE_DESKTOP_DAY, days[0]):
        return True
    names = [line[start.end() :].split()[0] for line in lines if (start := stamp.match(line))]
    return len(set(names)) <= max(2, len(names) / 2)
