"""Markdown posts, without front matter, code, link targets or a site generator's tags.

The post is rendered as HTML in which every paragraph is still on its own line, and read as that.
"""

import re
from collections.abc import Iterator
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from wordquilt.reading.formats.front_matter import without_front_matter
from wordquilt.reading.formats.html_roles import VOID
from wordquilt.reading.formats.page import Page, parsed, text_in_html
from wordquilt.reading.formats.templates import without_templates
from wordquilt.reading.settings import text_of
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion

_SLICE = 10_000
_DEEPEST = 60  # A level of a list counts twice. At this depth the parser drops the rest without a word.


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "Markdown"
    text, settings = without_front_matter(text, task)
    source = (yield from rendered(text, task)).source(whole_page=False)
    heading = re.match(r"\s*# +([\w ,.:'’!?-]+)\n", text)
    source.title = text_of(settings.get("title")) or (heading[1] if heading else "")
    source.author = text_of(settings.get("author"))
    return source


def rendered(text: str, task: Task) -> Steps[Page]:
    text = without_templates(text, task.removed)
    if "[[" in text:  # A wiki's link shows its label.
        link = r"\[\[([^\[\]|\n]{1,200}+\|)?([^\[\]\n]{1,200}+)\]\]"
        text = re.sub(link, lambda found: task.removed.blank("markup", found[1] or "", found[2]), text)
    if ">>>>" in text:  # A divider, or a long thread's quoting, would be too deep for the parser.
        text = re.sub(r"(?m)^>{9,}", ">", text)
    html = yield from portion(_as_html(text, task), 0, 0.7)
    return (yield from portion(parsed(html, task), 0.7, 1))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "stray_bracket", _stray_bracket)
    return parser


def _label(depth: int) -> str:
    """A pattern for brackets that close, around text, code and other brackets up to a depth."""
    inner = f"|{_label(depth - 1)}" if depth else ""
    return rf"\[(?:[^\[\]\\`]++|\\.|``.*?``|`[^`]*+`|`{inner})*+\]"


_STRAY = re.compile(rf"(?s)(?:!?(?!{_label(3)})\[)++")


def _stray_bracket(state: StateInline, silent: bool) -> bool:
    """Takes as text a bracket that opens no label. The parser would try every later one as part of it."""
    if not (stray := _STRAY.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += stray[0]
    state.pos = stray.end()
    return True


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
                inline = _with_lone_tags_as_words(token.children or [], piece)
                html.append(parser.renderer.renderInline(inline, parser.options, links))  # type: ignore[attr-defined]
            elif token.type in ("fence", "code_block"):
                html.append(f"<pre>{escape(token.content)}</pre>")
            elif token.type == "html_block":
                html.append(token.content if task.shows_html else _unshown(token.content, task))
            else:
                html.append(f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>")
            line += html[-1].count("\n")
        first_line += piece.count("\n")
        done += len(piece)
    return "".join(html)


def _with_lone_tags_as_words(inline: list[Token], text: str) -> list[Token]:
    """The writer of "put a <script> tag here" meant a word. As a tag, it would swallow the rest."""
    for token in inline:
        tag = token.type == "html_inline" and re.fullmatch(r"<(\w+)>", token.content)
        if tag and tag[1].lower() not in (*VOID, "p", "li"):
            rest = "".join(one.content for one in inline) if tag[1] in ("script", "style") else text
            token.type = token.type if f"</{tag[1]}>" in rest else "text"
    return inline


def _unshown(html: str, task: Task) -> str:
    return task.removed.blank("HTML that the site leaves out", text_in_html(html))


def _slices(text: str) -> Iterator[str]:
    """Pieces that can be parsed apart: cut before a paragraph, and outside fenced code, where possible."""
    start, fence = 0, ""
    for place in re.finditer(r"(?m)^ {0,3}(```++|~~~++)(?!.*`)|\n(?=\n\S)|\Z", text):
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
