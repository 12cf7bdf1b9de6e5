"""HTML: the article, without its menus, comments, code and headings.

The markup is believed first (`<nav>`, `<article>`), class names next, and the share of links last.
"""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

from wordquilt.reading.formats.front_matter import check_published, without_front_matter
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import is_finished, word_set

_FURNITURE = "menus and other page furniture"
_VOID = word_set("area base br col embed hr img input link meta param source track wbr")
_BLOCKS = word_set(
    """address article aside blockquote body br caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main menu nav ol p pre section summary
    table td th tr ul"""
)
_NEVER_TEXT = word_set("""script style template noscript svg math iframe object canvas rt rp title del""")
_BY_TAG = {
    **dict.fromkeys(word_set("nav aside header footer menu dialog button select textarea label"), _FURNITURE),
    **dict.fromkeys(word_set("h1 h2 h3 h4 h5 h6 th summary"), "headings and contents"),
    **dict.fromkeys(word_set("figcaption caption"), "captions"),
    "pre": "code",
}
_COMMENTS = re.compile(
    r"(?:^| )(?:(?:post|entry|wp-block)-)?(?:comments?|disqus|respond)(?:$| |list|[-_](?!open|closed))"
)
_ASIDES = re.compile(
    r"(?<![a-z])(?:nav|navbar|navbox|navigation|menu|sidebar|footer|masthead|breadcrumbs?|share|sharedaddy"
    r"|social|related|cookies?|consent|newsletter|subscribe|advert|ads|promo|widget|toc|infobox|references?"
    r"|reflist|footnotes?|noteref|editsection|hatnote|thumb|caption|byline|meta|metadata|pagination|pagenum"
    r"|pageno|noprint|catlinks|printfooter|banner|contentinfo|complementary|boilerplate|sr-only|screen-reader"
    r"|visually-hidden|titlepage|colophon|imprint|copyright-page|endnotes|sitesub|mbox)(?![a-z])"
)
_ARTICLE = re.compile(r"articlebody|(?:entry|post|article)[-_](?:content|body)")
_DEEPEST = 500


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "HTML"
    text, settings = without_front_matter(text, task)
    if status := re.search(r"""(?i)<meta name=["']status["'] content=["'](\w+)""", text[:10_000]):  # Pelican
        check_published({"status": status[1]}, task)
    if settings:  # a site generator's page, before its template has been filled in
        text = re.sub(
            r"\{\{[^{}]{0,500}+\}\}|\{%[^{}]{0,500}%\}", lambda tag: "\n" * tag[0].count("\n"), text
        )
    page = yield from parsed(text, task)
    source = page.source(whole_page=True)
    source.title, source.author = settings.get("title", page.title), settings.get("author", page.author)
    return source


def parsed(html: str, task: Task) -> Steps["Page"]:
    page = Page(task)
    yield from fed(page, html, task)
    page.end_block()
    return page


def fed(page: HTMLParser, html: str, task: Task) -> Steps[None]:
    """Give a parser some HTML, a slice at a time."""
    # Older Pythons fail on a marked section that they do not know. A browser takes it for a comment.
    html = re.sub(r"<!\[(?!CDATA\[)", "<! [", html)
    at = 0
    try:
        while at < len(html):
            yield at / len(html)
            # The parser scans an unfinished tag again on each feed, so the slices grow with it.
            size = max(30_000, len(page.rawdata))
            page.feed(html[at : at + size])
            at += size
        # Not `close`, which takes quadratic time over unfinished tags. A browser drops them too.
        page.feed("\n<hr>")
    except (AssertionError, ValueError):
        raise task.error(
            f"its HTML is broken at line {page.getpos()[0]}; save it again, or as text"
        ) from None


@dataclass(eq=False)
class _Zone:
    """An element that says something about the text in it."""

    parent: "_Zone | None"
    kind: str  # "article", "main", "aside" (by its class, so only perhaps), or what it is removed as
    size: int = 0
    holds_article: bool = False

    def around(self) -> list["_Zone"]:
        zones, zone = [], self
        while zone.parent:
            zones.append(zone)
            zone = zone.parent
        return zones


class _Block(NamedTuple):
    line: int
    text: str
    zone: _Zone
    is_label: bool  # a link or a table cell, and no sentence


class Page(HTMLParser):
    """Collects the blocks of text in some HTML."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.title = self.author = ""
        self._task = task
        self._root = _Zone(None, "")
        self._open: list[tuple[str, _Zone, str]] = [("", self._root, "")]  # tag, zone, why its text is unseen
        self._depths: Counter[str] = Counter()
        self._blocks: list[_Block] = []
        self._pieces: list[str] = []
        self._line = self._last_line = self._linked = 0

    def source(self, *, whole_page: bool) -> Source:
        blocks = Blocks()
        for line, paragraph in self.paragraphs(whole_page=whole_page):
            blocks.add(paragraph, line, counting=True)
        return blocks.source("paragraphs")

    def paragraphs(self, *, whole_page: bool) -> list[tuple[int, str]]:
        """Each paragraph to learn, with its line. Only a whole page has an article to look for."""
        if self._task.options.keep_boilerplate:
            whole_page = False
        zones = {zone: zone.around() for zone in dict.fromkeys(block.zone for block in self._blocks)}
        for block in self._blocks:
            for zone in (*zones[block.zone], self._root):
                zone.size += 0 if block.is_label else len(block.text)
        reasons = {zone: self._why_not(around, whole_page) for zone, around in zones.items()}
        kept = [block for block in self._blocks if not reasons[block.zone] and not block.is_label]
        for kind in ("article", "main") if whole_page else ():
            within = {zone for zone, around in zones.items() if any(one.kind == kind for one in around)}
            inner = [block for block in kept if block.zone in within]
            if sum(len(block.text) for block in inner) > sum(len(block.text) for block in kept) / 4:
                kept = inner
                break
        named = Counter(filter(None, (reasons[block.zone] for block in self._blocks)))
        self._task.removed += named
        self._task.removed[_FURNITURE] += len(self._blocks) - len(kept) - named.total()
        return [(block.line, block.text) for block in kept]

    def _why_not(self, zones: list[_Zone], whole_page: bool) -> str:
        for zone in reversed(zones):
            # A class such as "has-sidebar" may name the wrapper of the whole article.
            is_wrapper = whole_page and (zone.holds_article or zone.size > 0.6 * self._root.size)
            if zone.kind == "aside" and not is_wrapper:
                return _FURNITURE
            if zone.kind not in ("aside", "article", "main"):
                return zone.kind
        return ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in _BLOCKS:
            self.end_block()
        if tag == "meta" and values.get("name", "").lower() == "author":
            self.author = values.get("content", "")
        if tag in _VOID:
            return
        if tag in _BLOCKS and self._open[-1][0] == "p":
            self.handle_endtag("p")
        if tag in ("li", "dd", "dt", "td", "tr", "option", "a") and self._open[-1][0] == tag:
            self.handle_endtag(tag)
        _, zone, unseen = self._open[-1]
        kind = "" if unseen else self._kind(tag, values)
        if tag in _NEVER_TEXT or "hidden" in values or re.search(r"display: ?none", values.get("style", "")):
            unseen = unseen or tag
        elif kind and tag not in _BLOCKS:
            if kind not in ("article", "main"):
                unseen = tag
                self._task.removed[_FURNITURE if kind == "aside" else kind] += 1
        elif kind:
            zone = _Zone(zone, kind)
            if len(zone.around()) > _DEEPEST:
                raise self._task.error("its HTML is nested too deeply; save it as text")
            for outer in zone.around() if kind == "main" or (tag != "article" and kind == "article") else ():
                outer.holds_article = True
        self._open.append((tag, zone, unseen))
        self._depths[tag] += 1

    def _kind(self, tag: str, values: dict[str, str]) -> str:
        if tag in ("html", "body"):
            return ""
        names = " ".join(
            values.get(key, "") for key in ("class", "id", "role", "itemprop", "epub:type")
        ).lower()
        if tag in _BLOCKS and tag != "pre" and _COMMENTS.search(names):
            return "comments"
        if self._task.options.keep_boilerplate:
            return ""
        if tag in _BY_TAG:
            return _BY_TAG[tag]
        if tag == "article" or _ARTICLE.search(names):
            return "article"
        if tag == "main" or values.get("role") == "main":
            return "main"
        return "aside" if _ASIDES.search(names) else ""

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_block()
        while self._depths[tag]:
            closed = self._open.pop()[0]
            self._depths[closed] -= 1
            if closed == tag:
                break

    def handle_data(self, data: str) -> None:
        if unseen := self._open[-1][2]:
            self.title += data if unseen == "title" and len(self.title) < 300 else ""
            return
        if not self._pieces and data.isspace():
            return
        if self._depths["code"] and not self._depths["pre"] and not self._task.options.keep_boilerplate:
            data = self._without_code(data)
        line = self.getpos()[0]
        if not self._pieces:
            self._line = self._last_line = line
        elif line > self._last_line and (data[:1].isspace() or self._pieces[-1][-1:].isspace()):
            data = "\n" * (line - self._last_line) + data  # for the line ends inside tags
        self._last_line += data.count("\n")
        self._pieces.append(data)
        self._linked += len(data.strip()) if self._depths["a"] else 0

    def _without_code(self, code: str) -> str:
        """Code inside a sentence stays if it is a plain name, which the sentence needs as a word."""
        if re.fullmatch(r"\s*\w[\w.+#'-]*\s*", code):
            return code
        self._task.removed["code"] += 1
        self._pieces[-1:] = [piece.rstrip(" ") for piece in self._pieces[-1:]]
        return "\n" * code.count("\n")

    def end_block(self) -> None:
        text = "".join(self._pieces).rstrip()
        if words := text.lstrip():
            is_link = self._linked > 0.6 * len(words) and not is_finished(words)
            is_cell = self._depths["td"] > 0 and len(words) < 60 and "." not in words[-2:]
            is_label = (is_link or is_cell) and not self._task.options.keep_boilerplate
            self._blocks.append(_Block(self._line, text, self._open[-1][1], is_label))
        self._pieces, self._linked = [], 0
