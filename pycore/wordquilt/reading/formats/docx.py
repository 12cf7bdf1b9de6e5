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

_HEADING = re.compile(r"(?i)heading|(?:sub)?title$|toc|caption")
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REMOVED = {"del": "tracked deletions", "moveFrom": "tracked deletions", "commentReference": "comments"}


def read(archive: Archive, task: Task) -> Steps[Source]:
    task.found["Format"] = "Word"
    main = next((name for name in archive.entries if re.fullmatch(r"word/document\d*\.xml", name)), None)
    if not main:
        raise task.error("it is an Office file, but not a Word document; save it as DOCX or CSV")
    body = yield from portion(xml_tree(archive.part(main), task), 0, 0.8)
    styles = yield from _optional(archive, "word/styles.xml", task)
    properties = yield from _optional(archive, "docProps/core.xml", task)
    # A style's id is in the writer's language, but the name of a built-in one is always English.
    names = {style.get("styleId"): _value(style, "name") for style in styles.iter("style")}
    blocks, number = Blocks(), 0
    for paragraph in _paragraphs(body, task):
        text = "".join(_characters(paragraph, task))
        if not text.strip():
            continue
        number += 1
        if number % 500 == 0:
            yield 0.8
        style = _value(paragraph, "pPr/pStyle")
        if _HEADING.match(names.get(style) or style) and not task.options.keep_boilerplate:
            task.removed["headings and contents"] += 1
        else:
            for line in text.split("\n"):
                blocks.add(line, number)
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


def _paragraphs(element: Element, task: Task) -> Iterator[Element]:
    for child in element:
        if child.tag == "p":
            yield child
        elif child.tag in _REMOVED or (child.tag == "tr" and child.find("trPr/del") is not None):
            task.removed["tracked deletions"] += 1
        elif child.tag != "Fallback":
            yield from _paragraphs(child, task)


def _characters(element: Element, task: Task) -> Iterator[str]:
    for child in element:
        if child.tag == "t":
            yield child.text or ""
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag in _REMOVED:
            task.removed[_REMOVED[child.tag]] += 1
        elif child.tag == "r" and _value(child, "rPr/vanish", absent="0") not in ("0", "false", "off"):
            task.removed["hidden text"] += 1
        elif child.tag == "txbxContent":
            task.removed["text boxes"] += 1
        elif child.tag not in ("pPr", "rPr", "Fallback", "rt"):
            yield from _characters(child, task)
