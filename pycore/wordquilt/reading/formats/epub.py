"""EPUB books: the chapters in reading order. A place is a chapter, counting those that hold text."""

import posixpath
import re
from urllib.parse import unquote

from wordquilt.reading.archive import Archive
from wordquilt.reading.decoding import decoded
from wordquilt.reading.formats.page import parsed
from wordquilt.reading.formats.styles import Selector, hiding_selectors
from wordquilt.reading.formats.xml_tree import text_in, xml_tree
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import with_newlines


def read(archive: Archive, task: Task) -> Steps[Source]:
    task.found["Format"] = "EPUB"
    container = yield from portion(xml_tree(archive.part("META-INF/container.xml"), task), 0, 0)
    path = next((one.get("full-path", "") for one in container.iter("rootfile")), "")
    package = yield from portion(xml_tree(archive.part(path), task), 0, 0)
    pages = [item for item in package.iter("item") if "html" in item.get("media-type", "html")]
    files = {
        item.get("id"): posixpath.normpath(
            posixpath.join(posixpath.dirname(path), unquote(item.get("href", "")))
        )
        for item in pages
    }
    spine = [one for one in package.iter("itemref") if one.get("idref") in files]
    names = list(dict.fromkeys(files[one.get("idref")] for one in spine))
    asides = {files[one.get("idref")] for one in spine if one.get("linear") == "no"}
    asides |= {files[item.get("id")] for item in pages if "nav" in item.get("properties", "").split()}
    if "META-INF/encryption.xml" in archive.entries:
        locks = yield from portion(xml_tree(archive.part("META-INF/encryption.xml"), task), 0, 0)
        if any(unquote(one.get("URI", "")) in names for one in locks.iter("CipherReference")):
            raise task.error("it is locked by DRM; give a copy without it")
    sheets = _style_sheets(archive)
    blocks, chapter = Blocks(), 1
    for index, data in enumerate(archive.parts(names)):
        html = with_newlines(decoded(data, task)) if data else ""
        hidden = [one for name in _sheets_named(html) for one in sheets.get(name, ())]
        page = yield from portion(
            parsed(html, task, in_book=True, hidden=hidden), index / len(names), (index + 1) / len(names)
        )
        paragraphs = page.paragraphs(whole_page=False)
        if names[index] in asides:
            task.removed.add_text("navigation and notes", " ".join(paragraph for _, paragraph in paragraphs))
            continue
        for _, paragraph in paragraphs:
            blocks.add(paragraph, chapter)
        chapter += bool(paragraphs)
    task.found.pop("Encoding", None)
    source = blocks.source("paragraphs", unit="chapter")
    source.title, source.author = text_in(package.find(".//title")), text_in(package.find(".//creator"))
    source.hides_headings = True
    return source


def _style_sheets(archive: Archive) -> dict[str, list[Selector]]:
    """What each hides, with those that it imports, by its file's name."""
    paths = [path for path in archive.entries if path.lower().endswith(".css")]
    own: dict[str, list[Selector]] = {}
    imports: dict[str, set[str]] = {}
    for path, data in zip(paths, archive.parts(paths), strict=True):
        name, sheet = posixpath.basename(path), data.decode("utf-8-sig", "replace")
        own.setdefault(name, []).extend(hiding_selectors(sheet))
        imports[name] = _sheets_named(sheet) | {name}
    return {name: [one for other in imports[name] for one in own.get(other, ())] for name in own}


def _sheets_named(text: str) -> set[str]:
    return {unquote(name) for name in re.findall(r"""(?i)["'(/]([^"'()/<>\n]{1,99}\.css)["')]""", text)}
