"""EPUB books: the chapters in reading order. A place is a chapter, counting those that hold text."""

import posixpath
from urllib.parse import unquote

from wordquilt.reading.archive import Archive
from wordquilt.reading.decoding import decoded
from wordquilt.reading.formats.webpage import parsed
from wordquilt.reading.formats.xml_tree import text_in, xml_tree
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import with_newlines


def read(archive: Archive, task: Task) -> Steps[Source]:
    task.found["Format"] = "EPUB"
    container = yield from portion(xml_tree(archive.part("META-INF/container.xml"), task), 0, 0)
    path = next((one.get("full-path", "") for one in container.iter("rootfile")), "")
    package = yield from portion(xml_tree(archive.part(path), task), 0, 0)
    files = {
        item.get("id"): posixpath.normpath(
            posixpath.join(posixpath.dirname(path), unquote(item.get("href", "")))
        )
        for item in package.iter("item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    }
    order = (one.get("idref") for one in package.iter("itemref") if one.get("linear") != "no")
    names = list(dict.fromkeys(files[key] for key in order if key in files))
    if "META-INF/encryption.xml" in archive.entries:
        locks = yield from portion(xml_tree(archive.part("META-INF/encryption.xml"), task), 0, 0)
        if any(unquote(one.get("URI", "")) in names for one in locks.iter("CipherReference")):
            raise task.error("it is locked by DRM; give a copy without it")
    blocks, chapter = Blocks(), 1
    for index, data in enumerate(archive.parts(names)):
        html = with_newlines(decoded(data, task)) if data else ""
        page = yield from portion(parsed(html, task), index / len(names), (index + 1) / len(names))
        paragraphs = page.paragraphs(whole_page=False)
        for _, paragraph in paragraphs:
            blocks.add(paragraph, chapter)
        chapter += bool(paragraphs)
    task.found.pop("Encoding", None)
    source = blocks.source("paragraphs", unit="chapter")
    source.title, source.author = text_in(package.find(".//title")), text_in(package.find(".//creator"))
    source.hides_headings = True
    return source
