"""The posts of a feed or a blog's export -> one source, in which a place is a post."""

from collections.abc import Sequence
from typing import NamedTuple

from wordquilt.reading.formats.page import parsed, text_in_html
from wordquilt.reading.publicity import PAID
from wordquilt.reading.report import Skipped
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion, printable
from wordquilt.reading.text.characters import one_line
from wordquilt.reading.text.pipeline import public_title


class Post(NamedTuple):
    number: int
    title: str
    html: str
    why_not: str | None  # what stands against learning it


def source_of_posts(posts: Sequence[Post], task: Task) -> Steps[Source]:
    blocks, places = Blocks(), {}
    for index, (number, title, html, why_not) in enumerate(posts):
        title = one_line(text_in_html(title[:300]))
        has_preview = why_not == PAID and "<!--members-only-->" in html
        if why_not and not has_preview:
            task.skipped.append(Skipped(f"{task.name}: {printable(title) or f'post {number}'}", why_not))
            task.removed.add("posts that are not public", f"{title} {text_in_html(html)}")
            continue
        page = yield from portion(parsed(html, task), index / len(posts), index / len(posts))
        task.removed.add_text("titles", title)
        if paragraphs := page.paragraphs(whole_page=False):
            places[number] = public_title(title, task)
        for _, paragraph in paragraphs:
            blocks.add(paragraph, number)
    source = blocks.source("paragraphs", unit="post")
    source.places = places
    return source
