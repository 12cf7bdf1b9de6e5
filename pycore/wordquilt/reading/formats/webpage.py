"""A web page: its article, without its menus, comments, code and headings."""

from wordquilt.reading.formats.front_matter import without_front_matter
from wordquilt.reading.formats.page import parsed
from wordquilt.reading.formats.templates import without_templates
from wordquilt.reading.publicity import check_public
from wordquilt.reading.settings import text_of
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "HTML"
    page_text, settings = without_front_matter(text, task)
    if page_text != text:  # a site generator's page, before its template has been filled in
        page_text = without_templates(page_text, task.removed)
    page = yield from parsed(page_text, task)
    check_public(
        {key: page.meta[key] for key in ("status", "date") if key in page.meta} | settings, task
    )  # Pelican's
    source = page.source(whole_page=True)
    source.title = text_of(settings.get("title")) or page.title
    source.author = text_of(settings.get("author")) or page.meta.get("author", "")
    return source
