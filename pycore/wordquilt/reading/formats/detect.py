"""Which format a text is in, by its content and then its extension. Its start nearly always tells."""

import re
from collections.abc import Callable
from typing import Literal

from wordquilt.reading.formats.line_desktop import is_line_desktop
from wordquilt.reading.formats.stamps import UNSTAMPED, shape_of, speaker_in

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
    "marked",
    "rst",
    "asciidoc",
]

CUE_TIMES = r"\s*((?:\d+:)?\d+:\d+(?:[.,]\d+)?)(?::\d+)?\s*-->\s*((?:\d+:)?\d+:\d+(?:[.,]\d+)?)"
ICAME_LINE = r"([A-R]\d\d)\s+(\d{4})(?!\S)"

EXTENSIONS: dict[Format, str] = {
    "markdown": "md markdown mdown mkd mdx qmd rmd",
    "webpage": "html htm xhtml",
    "feed": "xml rss atom wxr",
    "subtitles": "srt vtt",
    "table": "csv tsv tab",
    "json_data": "json jsonl ndjson ipynb",
    "rst": "rst rest",
    "asciidoc": "adoc asciidoc",
    "conllu": "conllu",
}
_HEAD = 6_000
# What is not read, since as plain text it would give markup, comments or headers: endings, start, advice.
_REFUSED = {
    "Rich Text": ("rtf", r"\{\\rtf", "save it as plain text or DOCX"),
    "an Org file": (
        "org",
        r"(?:#.*\n|\s)*?(?i:#\+(?:title|author|date|options|startup|draft|begin_\w+)\b|:PROPERTIES:\n)",
        "export it as Markdown or HTML",
    ),
    "LaTeX": (
        "tex latex ltx",
        r"(?:%.*\n|\s)*+\\(?:documentclass|usepackage|begin|chapter|(?:sub)?section|title|input)\b",
        "give the PDF made from it, or convert it to Markdown",
    ),
    "e-mail, which holds other people's words and addresses": (
        "mbox mbx eml",
        r"From \S+ +\w{3} \w{3} [ \d]\d .*\n[\w-]+: |(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,20}?"
        r"(?i:Received|Return-Path|Message-ID|MIME-Version|Delivered-To): "
        # as a mail program shows it: three headers or more, with a sender's address or a subject
        r"|(?=(?:[\w-]+ ?: .*\n){3})(?:[\w-]+ ?: .*\n){0,5}?"
        r"(?:(?:From|Von|De|Da|Van) ?: [^\n@]*\w@\w|From: .*\n(?:[\w-]+: .*\n){0,5}?Subject: )",
        "save your own messages as plain text, without their headers",
    ),
    "a saved markovify model, which is counts and not writing": (
        "",
        r'(?:\{\s*"state_size":\s*\d+,\s*"chain"|"?\[\s*\[\s*\[\s*\\?"___BEGIN__)',
        "give the text that it was made from",
    ),
    "the index of an export of saved texts": (
        "",
        r'\{\s*"version": \d+,\s*"texts": \[\s*(?:\],\s*"favourites"|\{\s*"id")',
        "give the whole zip to Import, under Texts in the site",
    ),
}


def extension(name: str) -> str:
    stem, _, ending = name.rpartition("/")[2].rpartition(".")
    return ending.lower() if stem else ""


def why_refused(text: str, name: str) -> str | None:
    """What a text is and what to give instead, if it is of a kind that is not read."""
    head = text[:_HEAD].lstrip()
    for kind, (endings, start, advice) in _REFUSED.items():
        could_start = head[:1] in '{["#:%\\' or head.startswith("From ") or ": " in head[:30]
        if extension(name) in endings.split() or (could_start and re.match(start, head)):
            return f"it is {kind}, and is not read; {advice}"
    return None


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
    named = next((kind for kind, endings in EXTENSIONS.items() if ending in endings.split()), None)
    if head.startswith("<") and named != "markdown":
        prolog = r"(?is)(?><\?.*?\?>\s*|<!--.*?-->\s*)*"
        if re.match(prolog + r"<(?:!doctype html|html|head|body)\b", head):
            return "webpage"
        if re.match(prolog + r"<(?:!doctype|rss|feed|rdf:rdf)\b", head):
            return "feed"
    if named not in (None, "markdown") or (named and head.startswith(("---", "+++"))):
        return named or "plain"
    if not named and _is_json(head, text[-99:].rstrip()):
        return "json_data"
    lines = [line for line in head.split("\n", 80)[:80] if line.strip()]
    if not named and (kind := _by_lines(lines, head)):
        return kind
    if is_line_desktop(text) or shape_of(text, name):
        return "chat"
    return named or (ending != "txt" and _by_markup(head)) or _by_hints(lines, head, field, speaker)


def _is_json(head: str, tail: str) -> bool:
    opening = r'\[\s*(?:\{\s*"|"[^\n]*"\s*[,\]])|\{\s*"[^"\n]*"\s*:|window\.YTD\.'
    return (
        head.startswith(("[", "{", "window."))
        and tail.endswith(("]", "}", "];"))
        and bool(re.match(opening, head))
    )


def _by_lines(lines: list[str], head: str) -> Format | None:
    """Formats that show in the shape of their lines. The `in` tests spare prose the patterns."""

    def share(test: Callable[[str], object]) -> float:
        return sum(1 for line in lines if test(line)) / max(1, len(lines))

    if head.startswith("WEBVTT") or ("-->" in head and any(re.match(CUE_TIMES, line) for line in lines[:4])):
        return "subtitles"
    if "\t" in head and share(lambda line: line[0] == "#" or re.match(r"[\d.-]+(?:\t[^\t]+){9}", line)) > 0.9:
        return "conllu" if re.search(r"(?m)^1\t", head) else None
    if re.match(r"<s>(?s:.){1,2000}?</s>", head):
        return "marked"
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
    if re.search(r"\n(?:\.\. \w|:\w+: )|>`_", head) and re.search(r"\S\n([=#~*-])\1{2,}\n", head):
        return "rst"
    header = head[:500].partition("\n")[0].replace('"', "").lower()
    labels = re.split("[,;\t]", header)
    if len(labels) > 1 and " " not in header and {"text", "content", "body", "message", "tweet"} & {*labels}:
        return "table"
    return None


def _by_hints(lines: list[str], head: str, field: bool, speaker: bool) -> Format:
    front_matter = r"(?s:\s*+<!--.*?-->)*+\s*(?:---|\+\+\+)[a-z]* *\n(?:\s*#.*\n)*\s*(?:\{|[\w-]+ *[:=])"
    if head.lstrip().startswith(("---", "+++", "<!--")) and re.match(front_matter, head):
        return "markdown"
    if ":" in head[:20] and re.match(r"(?i)(?:[\w-]+:.*\n)+?(?:status|draft|published): *\w+\n", head):
        return "markdown"
    if field and any(mark in head for mark in ",;\t"):
        return "table"
    names = [
        speaker_in(match)
        for line in lines
        if ":" in line or "<" in line
        if (match := re.match(UNSTAMPED.opening, line))
    ]
    takes_turns = len(names) >= max(6, 0.9 * len(lines)) and 2 <= len(set(names)) <= len(names) / 3
    return "chat" if takes_turns or (speaker and names) else "plain"
