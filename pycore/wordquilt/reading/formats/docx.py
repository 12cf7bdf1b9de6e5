"""Word files: the body as it reads with all changes accepted. A place is a paragraph.

The author in the file's properties is often just an account's name, so it is not taken.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordquilt.reading.archive import Archive
from wordquilt.reading.formats.xml_tree import text_in, xml_tree
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import HOLE

_HEADING = re.compile(r"(?i)heading|(?:sub)?title$|toc|caption")
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REMOVED = {"del": "tracked deletions", "moveFrom": "tracked deletions", "txbxContent": "text boxes"}
_OTHER_PARTS = {
    "comments": "comments",
    "footnotes": "footnotes",
    "endnotes": "footnotes",
    "header": "page numbers and running heads",
    "footer": "page numbers and running heads",
}


def read(archive: Archive, task: Task) -> Steps[Source]:
    task.found["Format"] = "Word"
    main = next((name for name in archive.entries if re.fullmatch(r"word/document\d*\.xml", name)), None)
    if not main:
        raise task.error("it is an Office file, but not a Word document; save it as DOCX or CSV")
    body = yield from portion(xml_tree(archive.part(main), task), 0, 0.8)
    styles = yield from _optional(archive, "word/styles.xml", task)
    properties = yield from _optional(archive, "docProps/core.xml", task)
    for name in archive.entries:
        if reason := _OTHER_PARTS.get(re.sub(r"^word/|\d*\.xml$", "", name)):
            task.removed.add_text(reason, _all_text((yield from _optional(archive, name, task))))
    # A style's id is in the writer's language, but the name of a built-in one is always English.
    names = {style.get("styleId"): _value(style, "name") for style in styles.iter("style")}
    hiding = _hiding_styles(styles)
    blocks, number, text = Blocks(), 0, ""
    for paragraph in _paragraphs(body, task):
        style = _value(paragraph, "pPr/pStyle")
        text += "".join(_characters(paragraph, task, hiding, style in hiding))
        if (
            not text.strip() or paragraph.find("pPr/rPr/del") is not None
        ):  # Its end was deleted, so it goes on.
            continue
        number += 1
        if number % 500 == 0:
            yield 0.8
        if _HEADING.match(names.get(style) or style) and not task.options.keep_boilerplate:
            task.removed.add("headings and contents", text)
        else:
            for line in text.split("\n"):
                blocks.add(line, number)
        text = ""
    blocks.add(text, number + 1)
    source = blocks.source("paragraphs", unit="paragraph")
    source.title = text_in(properties.find("title"))
    source.hides_headings = True
    return source


def _optional(archive: Archive, name: str, task: Task) -> Steps[Element]:
    if name not in archive.entries:
        return Element("")
    return (yield from portion(xml_tree(archive.part(name), task), 0.8, 0.8))


def _value(element: Element, path: str, absent: str = "") -> str:
    found = element.find(path)
    return absent if found is None else found.get("val", "")


def _vanishes(element: Element, otherwise: bool) -> bool:
    """Whether a run or a style hides its text."""
    return _value(element, "rPr/vanish", absent=str(int(otherwise))) not in ("0", "false", "off")


def _hiding_styles(styles: Element) -> set[str]:
    """The styles that hide text, by themselves or as the style that they are based on does."""
    hiding: set[str] = set()
    for _ in range(20):  # longer than any chain of styles
        found = {
            style.get("styleId", "?")
            for style in styles.iter("style")
            if _vanishes(style, _value(style, "basedOn") in hiding)
        }
        if found == hiding:
            break
        hiding = found
    return hiding


def _all_text(element: Element) -> str:
    return "".join(
        (one.text or "") if one.tag in ("t", "delText") else " " * (one.tag == "p") for one in element.iter()
    )


def _paragraphs(element: Element, task: Task) -> Iterator[Element]:
    for child in element:
        if child.tag == "p":
            yield child
        elif child.tag in _REMOVED or (child.tag == "tr" and child.find("trPr/del") is not None):
            task.removed.add("tracked deletions", _all_text(child))
        elif child.tag != "Fallback":
            yield from _paragraphs(child, task)


def _characters(element: Element, task: Task, hiding: set[str], is_hidden: bool) -> Iterator[str]:
    for child in element:
        if child.tag == "t":
            yield child.text or ""
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag in _REMOVED:
            task.removed.add(_REMOVED[child.tag], _all_text(child))
        elif child.tag == "oMath":
            yield task.removed.blank("formulas", _all_text(child), HOLE)
        elif child.tag == "r" and _vanishes(child, is_hidden or _value(child, "rPr/rStyle") in hiding):
            task.removed.add("hidden text", _all_text(child))
        elif child.tag not in ("pPr", "rPr", "Fallback", "rt"):
            yield from _characters(child, task, hiding, is_hidden)
