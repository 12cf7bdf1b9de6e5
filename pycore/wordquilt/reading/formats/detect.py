"""Which format a text is in, by its content and then its extension. Its start nearly always tells."""

import re
from collections.abc import Callable
from typing import Literal

from wordquilt.reading.formats.stamps import SPEAKER, STAMP, chat_app

Format = Literal[
    "plain",
    "markdown",
    "webpage",
    "html_chat",
    "feed",
    "subtitles",
    "table",
    "json_data",
    "chat",
    "tagged",
    "conllu",
    "icame",
]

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
    kind = _format_of(text, name, field, speaker)
    return "html_chat" if kind == "webpage" and _is_chat(text) else kind


def _is_chat(html: str) -> bool:
    """Whether a page has a sender's name as the exports of Meta or Telegram hold it."""
    sender = r'<(?:div|h2) class="(?:[\w -]{0,60} )?(?:_a6-h _a6-i|from_name)"'
    return ("_a6-h" in html or 'class="pull_right date details"' in html) and bool(re.search(sender, html))


def _format_of(text: str, name: str, field: bool, speaker: bool) -> Format:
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
    opening = r'\[\s*(?:\{\s*"|"[^\n]*"\s*[,\]])|\{\s*"[^"\n]*"\s*:|window\.YTD\.'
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
