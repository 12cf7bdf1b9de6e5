"""RSS and Atom feeds, and WordPress and Blogger exports: the published posts, without their comments."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from wordquilt.reading.formats.records import why_unpublished
from wordquilt.reading.formats.webpage import parsed
from wordquilt.reading.formats.xml_tree import mended, text_in, xml_tree
from wordquilt.reading.report import Skipped
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion, printable
from wordquilt.reading.text.characters import one_line
from wordquilt.reading.text.links import without_links

_SHORTCODE = re.compile(
    r"(?s)\[(caption|code|sourcecode|embed)\b[^\[]{0,20000}+\[/\1\]"
    r"|\[/[a-z][\w-]*\]|\[[a-z][\w-]*+ [^\[\]=]{0,99}+=[^\[\]]{0,999}+\]"
    r"|\[(?:gallery|more|[a-z]++[_-][\w-]++|…|&#8230;|&hellip;)\]"
)


def read(text: str, task: Task) -> Steps[Source]:
    root = yield from portion(xml_tree(mended(text), task, marked=("excerpt", "mrss", "itunes")), 0, 0.3)
    if root.tag.lower() not in ("rss", "feed", "rdf"):
        raise task.error("it is XML, but not an RSS, Atom or WordPress export; save the writing as text")
    channel = next(root.iter("channel"), root)
    is_wordpress = channel.find("wxr_version") is not None
    task.found["Format"] = "WordPress export" if is_wordpress else "Atom" if root.tag == "feed" else "RSS"
    posts = [*root.iter("item"), *root.iter("entry")]
    blocks, titles = Blocks(), {}
    for number, post in enumerate(posts, 1):
        task.removed["comments"] += len(post.findall("comment"))
        if (kind := _kind(post)) not in ("post", "page"):
            task.removed["comments" if kind == "comment" else "attachments and settings"] += 1
            continue
        title = one_line(re.sub("<[^<>]*>", "", unescape(text_in(post.find("title"))[:300])))
        if reason := _why_not(post):
            task.skipped.append(Skipped(f"{task.name}: {printable(title) or f'post {number}'}", reason))
            continue
        done = 0.3 + 0.7 * number / len(posts)
        page = yield from portion(parsed(_html(post, task), task), done, done)
        for _, paragraph in page.paragraphs(whole_page=False):
            blocks.add(paragraph, number)
            titles[number] = title
    source = blocks.source("paragraphs", unit="post")
    source.title = unescape(text_in(channel.find("title")))
    source.author = text_in(channel.find("author/name"))
    source.places = {number: without_links(title, task.removed).strip() for number, title in titles.items()}
    return source


def _kind(post: Element) -> str:
    """What WordPress or Blogger says that an entry is. In a plain feed, all are posts."""
    terms = [
        one.get("term", "") for one in post.findall("category") if one.get("scheme", "").endswith("#kind")
    ]
    kind = text_in(post.find("post_type")) or text_in(post.find("type")) or "".join(terms).rpartition("#")[2]
    return "comment" if post.find("in-reply-to") is not None else kind.lower() or "post"


def _why_not(post: Element) -> str | None:
    status = text_in(post.find("status")).lower()
    settings = {
        "status": status,
        "password": text_in(post.find("post_password")),
        "draft": text_in(post.find("control/draft")),
    }
    is_out = status in ("", "publish", "live")
    return why_unpublished(settings) or (
        None if is_out else f"it is not published ({printable(status[:30])})"
    )


def _html(post: Element, task: Task) -> str:
    """The fullest text of a post, as HTML."""
    found = (post.find(tag) for tag in ("encoded", "content", "description", "summary"))
    body = next((one for one in found if one is not None and text_in(one)), None)
    if body is None:
        return ""
    if len(body):
        return tostring(body, encoding="unicode")
    html = text_in(body)
    if body.tag in ("content", "summary") and "html" not in body.get("type", "text"):
        html = escape(html)
    html, count = _SHORTCODE.subn("", html)
    task.removed["template tags and footnotes"] += count
    # WordPress keeps paragraphs as empty lines, and makes the tags when it shows them.
    return re.sub(r"\n[ \t]*\n", "<br>", html)
