"""reStructuredText, as Pelican, Nikola and Sphinx use it: the paragraphs that docutils finds."""

import re
from collections.abc import Iterator

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from wordquilt.reading.formats.front_matter import without_front_matter
from wordquilt.reading.formats.page import code_in_sentence
from wordquilt.reading.publicity import check_public
from wordquilt.reading.settings import Settings, group_of, text_of
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import HOLE

# A post may name other files and addresses, which must never be fetched.
_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": 5,
    "halt_level": 5,
    "syntax_highlight": "none",
    "line_length_limit": 1_000_000,
}
_NEVER_SHOWN = {
    "comment": "comments",
    "field_list": "front matter",
    "substitution_definition": "markup",
    "system_message": "markup",
    "raw": "markup",
}
_NOT_PROSE = {
    **dict.fromkeys(("title", "subtitle", "rubric", "term", "thead"), "headings and contents"),
    **dict.fromkeys(("literal_block", "doctest_block", "option_list"), "code"),
    **dict.fromkeys(("footnote", "citation", "footnote_reference", "citation_reference"), "footnotes"),
    **dict.fromkeys(("caption", "attribution"), "captions"),
    "math_block": "formulas",
}
_HOLES = {"math": "formulas", "substitution_reference": "template tags"}


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "reStructuredText"
    yield 0
    settings: Settings = {}
    if text.startswith(("---\n", "+++\n")):
        text, settings = without_front_matter(text, task)
    blocks = Blocks()
    try:
        tree = _parsed(text.replace("\0", ""))  # To docutils, that is a backslash.
        settings = group_of(dict(_fields(tree))) | settings
        check_public(settings, task)
        for line, paragraph in _paragraphs(tree, task):
            blocks.add(paragraph, line, counting=True)
    except RecursionError:
        raise task.error("its lists or quotations are nested too deeply; save it as text") from None
    source = blocks.source("paragraphs")
    title = tree.next_node(nodes.title)
    source.title = text_of(settings.get("title")) or (title.astext() if title else "")
    source.author = text_of(settings.get("author"))
    return source


def _parsed(text: str) -> nodes.document:
    settings = frontend.get_default_settings(Parser)
    vars(settings).update(_SETTINGS)
    tree = utils.new_document("", settings)
    Parser().parse(text, tree)
    return tree


def _fields(tree: nodes.document) -> Iterator[tuple[str, str]]:
    """Pelican's `:status: draft`, and Nikola's `.. status: draft`."""
    for field in next(iter(tree.findall(nodes.field_list)), nodes.field_list()).findall(nodes.field):
        yield field[0].astext(), field[1].astext()
    for comment in tree.findall(nodes.comment):
        yield from re.findall(r"^(\w+): (.*)", comment.astext())


def _paragraphs(element: nodes.Element, task: Task) -> Iterator[tuple[int, str]]:
    for child in element.children:
        if isinstance(child, nodes.Element) and not _is_removed(child, task):
            if isinstance(child, nodes.TextElement):
                yield child.line or element.line or 1, "".join(_words(child, task))
            else:
                yield from _paragraphs(child, task)


def _words(element: nodes.Element, task: Task) -> Iterator[str]:
    for child in element.children:
        if not isinstance(child, nodes.Element):
            yield child.astext()
        elif child.tagname in _HOLES:
            yield task.removed.blank(_HOLES[child.tagname], child.astext(), HOLE)
        elif isinstance(child, nodes.problematic):  # a role of Sphinx's: :ref:`the words <target>`
            role = re.fullmatch(r"(?s):[\w:]+:`(?:(.+?)\s*<.*>|[~!.]*(.+))`", child.astext())
            yield (role[1] or code_in_sentence(role[2], task)) if role else child.astext()
        elif isinstance(child, nodes.literal):
            yield code_in_sentence(child.astext(), task)
        elif not _is_removed(child, task):
            yield from _words(child, task)


def _is_removed(element: nodes.Element, task: Task) -> bool:
    is_optional = not task.options.keep_boilerplate
    reason = _NEVER_SHOWN.get(element.tagname) or (is_optional and _NOT_PROSE.get(element.tagname))
    if isinstance(element, nodes.system_message):  # It quotes a directive that docutils does not know.
        for quoted in element.findall(nodes.literal_block):
            task.removed.add("directives", quoted.astext())
    elif reason:
        task.removed.add(reason, element.astext())
    return bool(reason)
