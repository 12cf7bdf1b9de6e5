"""Which format a text is in, by its content and then its extension. Only the start is looked at."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

Format = Literal[
    "plain",
    "markdown",
    "webpage",
    "feed",
    "subtitles",
    "table",
    "json_data",
    "chat",
    "tagged",
    "conllu",
    "icame",
]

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
LINE_DESKTOP_STAMP = r"(?:[^\W\d]{2} ?)?\d\d?:\d\d(?:\s?[AP]M|\s?[ap]m)?[ \xa0]+(?=\S)"
_LINE_DESKTOP_DAY = r"\d{4}\.\d\d\.\d\d\s[^\d\n]{2,20}"
LINE_DAY = (
    rf"(?:{_LINE_DESKTOP_DAY}|\w{{1,9}}\.?, ?{_DATE}"
    rf"|{_DATE} ?(?:[(（][\w.]{{1,9}}[)）]|\w{{3,6}}day|星期\w|\w曜日)?) *$"
)
CUE_TIMES = r"\s*(?:\d+:)?\d+:\d+(?:[.,:]\d+)? *--> *\d+:\d"
ICAME_LINE = r"([A-R]\d\d)\s+(\d{4})(?!\S)"

_EXTENSIONS: dict[Format, str] = {
    "markdown": "md markdown mdown mkd mdx qmd rmd",
    "webpage": "html htm xhtml",
    "feed": "xml rss atom wxr",
    "subtitles": "srt vtt",
    "table": "csv tsv tab",
    "json_data": "json jsonl ndjson",
    "conllu": "conllu",
}
_HEAD = 6_000


def extension(name: str) -> str:
    stem, _, ending = name.rpartition("/")[2].rpartition(".")
    return ending.lower() if stem else ""


def format_of(text: str, name: str, *, field: bool, speaker: bool) -> Format:
    """The format of a text. Being asked for a `field` or a `speaker` is evidence too."""
    head = text[:_HEAD].lstrip()
    ending = extension(name)
    named = next((kind for kind, endings in _EXTENSIONS.items() if ending in endings.split()), None)
    if head.startswith("<") and named != "markdown":
        prolog = r"(?is)(?><\?.*?\?>\s*|<!--.*?-->\s*)*"
        if re.match(prolog + r"<(?:!doctype html|html|head|body)\b", head):
            return "webpage"
        if re.match(prolog + r"<(?:!doctype|rss|feed|rdf:rdf)\b", head):
            return "feed"
    if named:
        return named
    if _is_json(head, text[-99:].rstrip()):
        return "json_data"
    lines = [line for line in head.split("\n", 80)[:80] if line.strip()]
    return (
        _by_lines(lines, head)
        or (ending != "txt" and _by_markup(head))
        or _by_hints(lines, head, field, speaker)
    )


def _is_json(head: str, tail: str) -> bool:
    opening = r'(?:\[\s*)++(?:\{\s*"|"[^\n]*"\s*[,\]])|\{\s*"[^"\n]*"\s*:|window\.YTD\.'
    return (
        head.startswith(("[", "{", "window.")) and tail.endswith(("]", "}")) and bool(re.match(opening, head))
    )


def _by_lines(lines: list[str], head: str) -> Format | None:
    """Formats that show in the shape of their lines. The `in` tests spare prose the patterns."""

    def share(test: Callable[[str], object]) -> float:
        return sum(1 for line in lines if test(line)) / max(1, len(lines))

    if head.startswith("WEBVTT") or ("-->" in head and any(re.match(CUE_TIMES, line) for line in lines[:4])):
        return "subtitles"
    if "\t" in head and share(lambda line: line[0] == "#" or re.match(r"[\d.-]+(?:\t[^\t]+){9}", line)) > 0.9:
        return "conllu" if re.search(r"(?m)^1\t", head) else None
    if chat_app(head):
        return "chat"
    is_stamped = any(re.match(r"\W{0,2}\d", line) and re.match(STAMP, line) for line in lines[:5])
    if is_stamped and share(re.compile(f"{STAMP}(?:{SPEAKER})").match) > 0.15:
        return "chat"
    if head[1:3].isdigit() and share(re.compile(ICAME_LINE).match) > 0.9:
        return "icame"
    if head.count("/") > 1 and _is_tagged(head):
        return "tagged"
    return None


def chat_app(text: str) -> Literal["Discord", "LINE", "LINE desktop"] | None:
    """The app that wrote a log, if it is one of those that put no colon after the speaker."""
    head = text[:_HEAD].lstrip()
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


def _is_tagged(head: str) -> bool:
    """Whether nearly every word is word/TAG. A list such as "and/or", one a line, is not."""
    words = [word for word in head.split() if word.strip("[]=") and not word.startswith("*x*")]
    tags = [word.rpartition("/")[2] for word in words if "/" in word[1:-1] and "://" not in word]
    is_list = len(words) < 2 * head.strip().count("\n") and "./." not in head
    short = sum(len(tag) < 12 and not tag.isdigit() for tag in tags)
    return short >= max(3, 0.8 * len(words)) and not is_list


def _by_markup(head: str) -> Format | None:
    """Formats that pasted or piped text may be in. A lone "#" or "<b>" is not enough."""
    if (tag := re.match(r"<(p|div|h[1-6]|article|section)[ >]", head)) and f"</{tag[1]}>" in head:
        return "webpage"
    has_headings = "# " in head and len(re.findall(r"(?m)^#{1,4} \w.*\n\n", head)) > 1
    if has_headings or "](http" in head or head.count("\n```") > 1:
        return "markdown"
    header = head[:500].partition("\n")[0].replace('"', "").lower()
    labels = re.split("[,;\t]", header)
    if len(labels) > 1 and " " not in header and {"text", "content", "body", "message", "tweet"} & {*labels}:
        return "table"
    return None


def _by_hints(lines: list[str], head: str, field: bool, speaker: bool) -> Format:
    if head.startswith(("---", "+++")) and re.match(r"... *\n[\w-]+ *[:=]", head):
        return "markdown"
    if field and any(mark in head for mark in ",;\t"):
        return "table"
    names = [match[1] or match[2] for line in lines if (match := re.match(SPEAKER, line))]
    takes_turns = len(names) >= max(6, 0.9 * len(lines)) and 2 <= len(set(names)) <= len(names) / 3
    return "chat" if takes_turns or (speaker and names) else "plain"
