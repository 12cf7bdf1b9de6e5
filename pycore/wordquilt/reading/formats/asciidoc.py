"""AsciiDoc: its paragraphs, without attributes, comments, code, headings or marks."""

import re

from wordquilt.reading.formats.front_matter import without_front_matter
from wordquilt.reading.formats.page import code_in_sentence
from wordquilt.reading.publicity import check_public
from wordquilt.reading.settings import text_of
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import HOLE

_ATTRIBUTE = r"(?m)^:(?:page-)?([\w-]+)!?:(.*)"
_BLOCKS = (
    (
        "comments",
        r"(?ms)^(/{4,})$.*?(?:^\1$|\Z)|^//[^\n]*|^\[comment\]\n(?:--\n.*?(?:^--$|\Z)|(?:[^\n]+\n?)*)",
    ),
    ("text that a template may hide", r"(?ms)^if(?:n?def|eval)::[^\n]*\[\]$.*?(?:^endif::[^\n]*|\Z)"),
    ("code", r"(?ms)^(-{4,}|\.{4,}|\+{4,}|```)\w*$.*?(?:^\1$|\Z)"),
    ("tables", r"(?ms)^\|===$.*?(?:^\|===$|\Z)"),
    ("front matter", rf"\A\s*= .*(?:\n.+)*|{_ATTRIBUTE.removeprefix('(?m)')}"),
    ("headings and contents", r"^(?:={1,6} |\.(?=\w)).*"),
    ("footnotes", r"footnote:\w*\[[^\]]{0,999}\]"),
    ("markup", r"^(?:\[.*\]|\w+::\S*\[.*\]|[=*_'<-]{2,}|\+)$|^(?:[*.-]{1,5}|[A-Z]{3,9}:) "),
)


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "AsciiDoc"
    yield 0
    text, settings = without_front_matter(text, task)
    check_public(dict(re.findall(_ATTRIBUTE, text)) | settings, task)
    title = re.match(r"\s*= (.*)", text)
    for reason, pattern in _BLOCKS:
        text = task.removed.cut(reason, re.compile(pattern, re.MULTILINE), text)
    text = re.sub(r"(?:https?://|link:|xref:)[^\s\[]{1,999}+\[([^\]]{1,200})\]", r"\1", text)
    text = re.sub(r"`([^`\n]{1,200})`", lambda code: code_in_sentence(code[1], task), text)
    text = task.removed.cut("template tags", r"\{[\w-]{1,40}\}|<<[^<>]{1,99}>>", text, HOLE)
    text = re.sub(r"(?<![\w*])(\*\*?)(?=\S)([^*]{1,400}+)(?<=\S)\1", r"\2", text)
    blocks, line = Blocks(), 1
    for paragraph in text.split("\n\n"):
        blocks.add(paragraph, line, counting=True)
        line += paragraph.count("\n") + 2
    source = blocks.source("paragraphs")
    source.title = text_of(settings.get("title")) or (title[1] if title else "")
    return source
