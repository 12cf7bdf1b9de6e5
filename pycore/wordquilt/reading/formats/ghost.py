"""Ghost's export: of all its tables, the posts that are published for everyone."""

from html import escape
from typing import Any

from wordquilt.reading.formats.posts import Post, source_of_posts
from wordquilt.reading.publicity import why_not_public
from wordquilt.reading.settings import group_of, list_of, text_of
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task


def posts_in(top: object) -> list[Any] | None:
    """The posts, if this is such an export."""
    database = group_of(next(iter(list_of(group_of(top).get("db"))), top))
    posts = group_of(database, "data").get("posts")
    return posts if isinstance(posts, list) and "version" in group_of(database, "meta") else None


def read(rows: list[Any], task: Task) -> Steps[Source]:
    task.found["Format"] = "Ghost export"
    posts = []
    for number, row in enumerate(map(group_of, rows), 1):
        status = text_of(row.get("status"))
        unpublished = "it was only sent by e-mail" if status == "sent" else "it is not published"
        why_not = (
            why_not_public(row)
            if status == "published"
            else why_not_public({"status": status}) or unpublished
        )
        html = text_of(row.get("html")) or escape(text_of(row.get("plaintext"))).replace("\n\n", "<br>")
        posts.append(
            Post(number, text_of(row.get("title")), html, why_not if html else why_not or "it has no HTML")
        )
    return (yield from source_of_posts(posts, task))
