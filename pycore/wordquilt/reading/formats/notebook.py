"""Jupyter notebooks: the Markdown cells, without code or its output. A place is a cell."""

from typing import Any

from wordquilt.needs import needed
from wordquilt.reading.formats.front_matter import may_have_yaml, without_front_matter
from wordquilt.reading.formats.markdown import rendered
from wordquilt.reading.publicity import check_public
from wordquilt.reading.settings import group_of, list_of, text_of
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import with_newlines

_HIDING_TAGS = ("remove-cell", "remove_cell", "hide-cell", "hide", "hidden", "private")


def read(notebook: dict[str, Any], task: Task) -> Steps[Source]:
    task.found["Format"] = "Jupyter notebook"
    about = group_of(notebook, "metadata")
    check_public(about | group_of(about, "nikola"), task)
    sheets = list_of(notebook.get("worksheets")) or [notebook]  # The oldest format has several.
    cells = [group_of(cell) for sheet in sheets for cell in list_of(group_of(sheet).get("cells"))]
    blocks, title = Blocks(), ""
    for number, cell in enumerate(cells, 1):
        text, kind = _text(cell.get("source") or cell.get("input")), cell.get("cell_type")
        if number == 1 and kind != "code":  # Quarto keeps a post's settings there.
            if may_have_yaml(text):
                yield from needed("ruamel.yaml")
            text, settings = without_front_matter(text, task)
            title = text_of(settings.get("title"))
        if any(tag in _HIDING_TAGS for tag in list_of(group_of(cell, "metadata").get("tags"))):
            task.removed.add("hidden text", text)
        elif kind == "markdown":
            page = yield from portion(rendered(text, task), (number - 1) / len(cells), number / len(cells))
            for _, paragraph in page.paragraphs(whole_page=False):
                blocks.add(paragraph, number)
        else:
            task.removed.add_text("headings and contents" if kind == "heading" else "code", text)
        for output in map(group_of, list_of(cell.get("outputs"))):
            task.removed.add(
                "output of code", _text(output.get("text") or group_of(output, "data").get("text/plain"))
            )
    source = blocks.source("paragraphs", unit="cell")
    source.title = title
    return source


def _text(value: object) -> str:
    """A notebook keeps text whole, or as a list of its lines."""
    return with_newlines("".join(map(text_of, list_of(value))))
