"""Markdown posts, without front matter, code, link targets or a site generator's tags.

The post is rendered as HTML in which every paragraph is still on its own line, and read as that.
"""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.utils import EnvType

from wordquilt.reading.formats.front_matter import without_front_matter
from wordquilt.reading.formats.webpage import parsed
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion

_TEMPLATE_BLOCK = re.compile(r"\{[%{][-<%]? *(highlight|comment)\b|<!--|%%(?=\s)")
_CLOSINGS = {"<!--": "-->", "%%": "%%"}
_MARKS = re.compile(
    r"\{\{[^{}]{0,500}+\}\}|\{%[^{}]{0,500}%\}|\{[:#][^{}\n]{1,99}+\}|\$\$[^$]{1,2000}+\$\$"
    r"|(?m:^\[\^[^\]\n]{1,40}+\]:.*|^(?:import .{1,200} from ['\"]|export const |:::).*)|\[\^[^\]\n]{1,40}+\]"
    r"|!\[\[[^\]\n]{1,200}+\]\]|\[![A-Za-z]{3,12}\]|\[[ xX]\](?<=[-*] ...)"
)
_SLICE = 10_000
_DEEPEST = 60  # A level of a list counts twice. At this depth the parser drops the rest without a word.


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "Markdown"
    text, settings = without_front_matter(text, task)
    text = _without_templates(text, task)
    if ">>>>" in text:  # A divider, or a long thread's quoting, would be too deep for the parser.
        text = re.sub(r"(?m)^>{9,}", ">", text)
    html = yield from portion(_as_html(text, task), 0, 0.7)
    page = yield from portion(parsed(html, task), 0.7, 1)
    source = page.source(whole_page=False)
    heading = re.match(r"\s*# +([\w ,.:'’!?-]+)\n", text)
    source.title = settings.get("title") or (heading[1] if heading else "")
    source.author = settings.get("author", "")
    return source


def _without_templates(text: str, task: Task) -> str:
    """Blank comments, and Jekyll's and Hugo's blocks of code, which may hold empty lines; then lone marks."""
    pieces: list[str] = []
    at = 0
    unclosed: set[str] = set()
    for opener in _TEMPLATE_BLOCK.finditer(text):
        closing = _CLOSINGS.get(opener[0]) or rf"(?:end|/ ?){opener[1]}[^}}]{{0,9}}\}}+"
        is_quoted = text[opener.start() - 1 : opener.start()] == "`"
        if opener.start() < at or closing in unclosed or is_quoted:
            continue
        if closer := re.compile(closing).search(text, opener.end()):
            task.removed["code" if opener[1] == "highlight" else "comments"] += 1
            pieces += text[at : opener.start()], "\n" * text.count("\n", opener.start(), closer.end())
            at = closer.end()
        else:
            unclosed.add(closing)
    text, count = _MARKS.subn(lambda mark: "\n" * mark[0].count("\n"), "".join(pieces) + text[at:])
    task.removed["template tags and footnotes"] += count
    return re.sub(r"\[\[(?:[^\[\]|\n]{1,200}+\|)?([^\[\]\n]{1,200}+)\]\]", r"\1", text)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])


def _as_html(text: str, task: Task) -> Steps[str]:
    parser = _parser()
    links: EnvType = {}
    if len(text) > _SLICE:  # A slice may use a link that a later one defines.
        definitions = re.findall(r"(?m)^\[[^\]\n]{1,200}\]: *\S+", text)
        parser.parse("\n\n".join(definitions[:5000]), links)
    html: list[str] = []
    line = first_line = done = 0
    for piece in _slices(text):
        yield done / (len(text) or 1)
        for token in parser.parse(piece, links):
            if token.nesting > 0 and token.level + 1 >= _DEEPEST:
                raise task.error("its lists or quotations are nested too deeply; save it as text")
            if token.map and first_line + token.map[0] > line:
                html.append("\n" * (first_line + token.map[0] - line))
                line = first_line + token.map[0]
            if token.type == "inline":
                html.append(parser.renderer.renderInline(token.children or [], parser.options, links))  # type: ignore[attr-defined]
            elif token.type in ("fence", "code_block"):
                html.append(f"<pre>{token.content.replace('&', '&amp;').replace('<', '&lt;')}</pre>")
            elif token.type == "html_block":
                html.append(token.content)
            else:
                html.append(f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>")
            line += html[-1].count("\n")
        first_line += piece.count("\n")
        done += len(piece)
    return "".join(html)


def _slices(text: str) -> Iterator[str]:
    """Pieces that can be parsed apart: cut before a paragraph, and outside fenced code, where possible."""
    start, fence = 0, ""
    for place in re.finditer(r"(?m)^ {0,3}(```+|~~~+)(?!.*`)|\n(?=\n\S)|\Z", text):
        if place[1]:
            fence = place[1] if not fence else "" if place[1].startswith(fence) else fence
        elif not place[0] or (not fence and place.end() - start > _SLICE):
            yield from _bounded(text[start : place.end()])
            start = place.end()


def _bounded(piece: str) -> Iterator[str]:
    """A piece with no such place is cut at any line or word, which can only undo a mark around the cut."""
    start = 0
    while len(piece) - start > 4 * _SLICE and "```" not in piece[start : start + 4 * _SLICE]:
        limit = start + 3 * _SLICE
        end = max(piece.rfind("\n", start, limit), piece.rfind(". ", start, limit) + 1)
        end = end + 1 if end > start + _SLICE else max(piece.rfind(" ", start, limit) + 1, start + _SLICE)
        yield piece[start:end]
        start = end
    yield piece[start:]
