"""RSS and Atom feeds, and WordPress and Blogger exports: the published posts, without their comments."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from wordquilt.reading.formats.page import text_in_html
from wordquilt.reading.formats.posts import Post, source_of_posts
from wordquilt.reading.formats.xml_tree import mended, text_in, xml_tree
from wordquilt.reading.publicity import why_not_public
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion, printable

_SHORTCODE = re.compile(
    r"(?s)\[(caption|code|sourcecode|embed|private|hidden|members?|restrict\w*)\b.{0,20000}?\[/\1\]"
    r"|\[/[a-z][\w-]*\]|\[[a-z][\w-]*+ [^\[\]=]{0,99}+=[^\[\]]{0,999}+\]"
    r"|\[(?:gallery|more|[a-z]++[_-][\w-]++|…|&#8230;|&hellip;)\]"
)
# What Reddit and WordPress add to each post of a feed.
_SIGNATURE = re.compile(
    r"(?s)submitted by[\s&#\d;]*+<a [^<>]*+>\s*+/u/.*|<p>The post <a .{1,500}?</a> appeared first on .*"
)
_OTHERS_NAMES = ("excerpt", "mrss", "itunes")  # namespaces that reuse the names of our tags


def read(text: str, task: Task) -> Steps[Source]:
    root = yield from portion(xml_tree(mended(text), task, marked=_OTHERS_NAMES), 0, 0.3)
    if root.tag.lower() not in ("rss", "feed", "rdf"):
        raise task.error("it is XML, but not an RSS, Atom or WordPress export; save the writing as text")
    channel = next(root.iter("channel"), root)
    is_wordpress = channel.find("wxr_version") is not None
    task.found["Format"] = "WordPress export" if is_wordpress else "Atom" if root.tag == "feed" else "RSS"
    posts = []
    for number, entry in enumerate([*root.iter("item"), *root.iter("entry")], 1):
        if number % 200 == 0:
            yield 0.3
        for comment in entry.findall("comment"):
            task.removed.add("comments", text_in(comment.find("comment_content")))
        title, html = unescape(text_in(entry.find("title"))), _html(entry, task)
        if (kind := _kind(entry)) in ("post", "page"):
            posts.append(Post(number, title, html, _why_not(entry)))
        else:
            reason = "comments" if kind == "comment" else "attachments and settings"
            task.removed.add(reason, f"{title} {text_in_html(html)}")
    source = yield from portion(source_of_posts(posts, task), 0.3, 1)
    source.title = unescape(text_in(channel.find("title")))
    source.author = text_in(channel.find("author/name"))
    return source


def _kind(post: Element) -> str:
    """What WordPress or Blogger says that an entry is. In a plain feed, all are posts."""
    terms = [
        one.get("term", "") for one in post.findall("category") if one.get("scheme", "").endswith("#kind")
    ]
    blogger = text_in(post.find("type")) if post.find("status") is not None else ""
    kind = text_in(post.find("post_type")) or blogger or "".join(terms).rpartition("#")[2]
    return "comment" if post.find("in-reply-to") is not None else kind.lower() or "post"


def _why_not(post: Element) -> str | None:
    settings = {field.tag.rpartition(":")[2]: text_in(field) for field in (*post, *post.findall("control/*"))}
    status = settings.get("status", "").lower()
    is_out = status in ("", "publish", "published", "live")
    return why_not_public(settings) or (None if is_out else f"it is not published ({printable(status[:30])})")


def _html(post: Element, task: Task) -> str:
    """The fullest text of a post, as HTML."""
    found = (post.find(tag) for tag in ("encoded", "content", "description", "summary"))
    bodies = [one for one in found if one is not None and text_in(one)]
    if not bodies:
        return ""
    for summary in bodies[1:]:
        task.removed.add("other fields", text_in_html(text_in(summary)))
    body = bodies[0]
    if len(body):
        return tostring(body, encoding="unicode")
    html = text_in(body)
    if body.tag in ("content", "summary") and "html" not in body.get("type", "text"):
        html = escape(html)
    html = task.removed.cut("template tags", _SHORTCODE, html)
    if signature := _SIGNATURE.search(html):
        task.removed.add("lines that the feed added", text_in_html(signature[0]))
        html = html[: signature.start()]
    # WordPress keeps paragraphs as empty lines, and makes the tags when it shows them.
    return re.sub(r"\n[ \t]*\n", "<br>", html)
