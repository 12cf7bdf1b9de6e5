"""HTML -> its blocks of text, each with what the elements around it say of it."""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

from wordquilt.reading.formats.html_roles import (
    ARTICLE,
    ASIDE,
    BLOCKS,
    CELL,
    FURNITURE,
    MAIN,
    VOID,
    WIDGET,
    role_of,
    why_unseen,
)
from wordquilt.reading.formats.styles import Selector, Styles, hiding_selectors
from wordquilt.reading.formats.zones import MOST, Zone, nested_articles, widgets
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import HOLE, is_finished

_PAYWALLED = "text behind a paywall"
_DEEPEST = 500


def parsed(
    html: str,
    task: Task,
    *,
    in_book: bool = False,
    links_are_text: bool = False,
    hidden: Iterable[Selector] = (),
) -> Steps["Page"]:
    page = Page(task, in_book, links_are_text or task.options.keep_boilerplate)
    page.styles.add(hidden)
    yield from fed(page, html, task)
    page.end_block()
    return page


def text_in_html(html: str) -> str:
    """The words of some HTML that is not to be learnt, on the same lines."""
    return unescape(re.sub(r"<[^<>]*+>", lambda tag: "\n" * tag[0].count("\n") or " ", html))


def code_in_sentence(code: str, task: Task) -> str:
    """Code inside a sentence stays if it is one plain name, which the sentence needs as a word."""
    is_plain = re.fullmatch(r"\s*[./-]{0,2}\w(?:[\w.+#'/-]|::)*\s*", code)
    return code if is_plain or task.options.keep_boilerplate else task.removed.blank("code", code, HOLE)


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


class _Block(NamedTuple):
    line: int
    text: str
    zone: Zone
    is_link: bool  # and no sentence


class Page(HTMLParser):
    """Collects the blocks of text in some HTML."""

    def __init__(self, task: Task, in_book: bool, links_are_text: bool) -> None:
        super().__init__()
        self.title = ""
        self.meta: dict[str, str] = {}
        self.styles = Styles()
        self._task = task
        self._in_book = in_book
        self._links_are_text = links_are_text
        self._root = Zone(None, "")
        self._open: list[tuple[str, Zone, str]] = [("", self._root, "")]  # tag, zone, why its text is unseen
        self._depths: Counter[str] = Counter()
        self._gate = ""  # why the text from here on is not for everyone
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
        zones = {zone: zone.around() for zone in dict.fromkeys(block.zone for block in self._blocks)}
        for block in self._blocks:
            for zone in (*zones[block.zone], self._root):
                zone.size += 0 if block.is_link else len(block.text)
        reasons = {zone: self._why_not(around) for zone, around in zones.items()}
        for rule in () if self._in_book else (nested_articles, widgets):
            reasons |= rule(self._kept(reasons))
        for role in (ARTICLE, MAIN) if whole_page else ():
            outside = {zone for zone, around in zones.items() if all(one.role != role for one in around)}
            kept = self._kept(reasons)
            if (
                sum(size * (-1 if zone in outside else 3) for zone, size in kept.items()) > 0
            ):  # over a quarter
                reasons |= {zone: reasons[zone] or "text outside the article" for zone in outside}
                break
        paragraphs = []
        for block in self._blocks:
            is_datum = block.zone.role == CELL and block.zone.size < 60 and "." not in block.text[-2:]
            if reason := reasons[block.zone] or (
                "lines of links" if block.is_link else "table cells" * is_datum
            ):
                self._task.removed.add(reason, block.text)
            else:
                paragraphs.append((block.line, block.text))
        return paragraphs

    def _kept(self, reasons: dict[Zone, str]) -> Counter[Zone]:
        """The characters of prose in each zone that is still to be learnt."""
        sizes: Counter[Zone] = Counter()
        for block in self._blocks:
            if not reasons[block.zone]:
                sizes[block.zone] += 0 if block.is_link else len(block.text)
        return sizes

    def _why_not(self, zones: list[Zone]) -> str:
        for zone in reversed(zones):
            # A name such as "content-sidebar" may be that of the wrapper of the whole article.
            is_most = zone.size > MOST * self._root.size and not self._in_book
            if zone.role == ASIDE and not (zone.holds_article or is_most):
                return FURNITURE
            if zone.role not in (ASIDE, WIDGET, ARTICLE, MAIN, CELL) and not (
                zone.role == "comments" and zone.holds_article
            ):
                return zone.role
        return ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in BLOCKS:
            self.end_block()
        if tag == "meta":
            self.meta[values.get("name", "").lower()] = values.get("content", "")
        if "paywall-jump" in values.get("class", ""):  # Substack's
            self._gate = _PAYWALLED
        if tag in VOID:
            self._task.removed.add_text("captions", values.get("alt", ""))
            return
        if tag in BLOCKS and self._open[-1][0] == "p":
            self.handle_endtag("p")
        if tag in ("li", "dd", "dt", "td", "tr", "option", "a") and self._open[-1][0] == tag:
            self.handle_endtag(tag)
        _, zone, unseen = self._open[-1]
        is_hidden = self.styles.enter(tag, values)
        if not unseen:
            keeps_all = self._task.options.keep_boilerplate
            role = role_of(tag, values, in_book=self._in_book, keeps_all=keeps_all)
            unseen = why_unseen(tag, values, is_hidden, self.meta.get("wordquilt") == "seen")
            if not unseen and tag not in BLOCKS and role not in (ARTICLE, MAIN):
                unseen = FURNITURE if role in (ASIDE, WIDGET) else role
            elif not unseen and role and tag in BLOCKS:
                zone = self._zone(zone, tag, role)
            if unseen:
                self._task.removed.add(unseen)
            if unseen == "formulas":
                self._add(HOLE)
        self._open.append((tag, zone, unseen))
        self._depths[tag] += 1

    def _zone(self, outer: Zone, tag: str, role: str) -> Zone:
        around = outer.around()
        if len(around) >= _DEEPEST:
            raise self._task.error("its HTML is nested too deeply; save it as text")
        # Comments and teasers may be marked as articles too, but they come after the page's own.
        if role == MAIN or (role == ARTICLE and tag != "article" and not self._root.holds_article):
            self._root.holds_article = role == ARTICLE
            for zone in around:
                zone.holds_article = True
        return Zone(outer, role, tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCKS:
            self.end_block()
        while self._depths[tag]:
            closed = self._open.pop()[0]
            self._depths[closed] -= 1
            self.styles.leave()
            if closed == tag:
                break

    def handle_comment(self, data: str) -> None:
        """Ghost and WordPress mark in comments what is only for members."""
        data = data.strip()
        if data == "members-only" or re.match(r"wp:\S*paywall", data):
            self._gate = _PAYWALLED
        elif re.match(r"kg-gated-block:begin.*nonMember:false|wp:premium-content/subscriber-view", data):
            self._gate = self._gate or "text for members"
        elif re.match(r"kg-gated-block:end|/wp:premium-content/subscriber-view", data):
            self._gate = _PAYWALLED if self._gate == _PAYWALLED else ""
        self._task.removed.add_text(
            "markup" if re.match(r"/?wp:|kg-|members-only|more$", data) else "comments", data
        )

    def handle_data(self, data: str) -> None:
        tag, _, unseen = self._open[-1]
        if reason := unseen or self._gate:
            self.title += data if tag == "title" and unseen == "titles" and len(self.title) < 300 else ""
            self.styles.add(hiding_selectors(data) if tag == "style" else ())
            self._task.removed.add(reason, data, times=0 if unseen else int(not data.isspace()))
        elif self._pieces or not data.isspace():
            is_inline_code = self._depths["code"] and not self._depths["pre"]
            self._add(code_in_sentence(data, self._task) if is_inline_code else data)

    def _add(self, data: str) -> None:
        line = self.getpos()[0]
        if not self._pieces:
            self._line = self._last_line = line
        elif line > self._last_line and (data[:1].isspace() or self._pieces[-1][-1:].isspace()):
            data = "\n" * (line - self._last_line) + data  # for the line ends inside tags
        self._last_line += data.count("\n")
        self._pieces.append(data)
        self._linked += len(data.strip()) if self._depths["a"] else 0

    def end_block(self) -> None:
        text = "".join(self._pieces).rstrip()
        if words := text.lstrip():
            is_link = self._linked > 0.6 * len(words) and not is_finished(words) and not self._links_are_text
            self._blocks.append(_Block(self._line, text, self._open[-1][1], is_link))
        self._pieces, self._linked = [], 0
