"""The parts of the package that the browser downloads only when a job says that it needs them.

    tracing = yield from needed("wordquilt.analysis.tracing")

Outside the browser all parts are there, and this is a plain import. The site's build works out what each
part imports, and leaves all that out of the start-up, unless a module there imports it at its top.
"""

from collections.abc import Generator
from importlib import import_module
from types import ModuleType

from wordquilt.jobs import Progress

_READING = """
    archive decoding inputs messages origins reporting
    formats.asciidoc formats.chat formats.conllu formats.docx formats.epub formats.feed formats.html_chat
    formats.icame formats.json_data formats.markdown formats.marked formats.notebook formats.pdf formats.rst
    formats.subtitles formats.table formats.tagged formats.webpage
"""
PARTS = (
    "wordquilt.analysis",
    "wordquilt.verse",
    *(f"wordquilt.reading.{name}" for name in _READING.split()),
    "ruamel.yaml",
)
"""Each is a module, or a package with all its modules."""

absent: set[str] = set()
"""The parts that are yet to be downloaded. The browser's worker keeps this list."""


class Need(Progress):
    """A job's word that it can go on only when the part that is named as its stage is there."""


def needed(module: str) -> Generator[Need, None, ModuleType]:
    """Import a module, after waiting for its part."""
    if (part := part_of(module)) in absent:
        yield Need(part, 0, 0)
    return import_module(module)


def part_of(module: str) -> str:
    """`"wordquilt.verse.forms"` -> `"wordquilt.verse"`, or "" for a module that is in no part."""
    return next((part for part in PARTS if f"{module}.".startswith(f"{part}.")), "")
