"""Which modules start-up needs, and which each part does. It runs in Pyodide, on Pyodide's own library.

Our modules are read, so that the imports in their functions count too. Other people's are imported.
"""

import ast
import fnmatch
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

_HIDDEN = {
    "collections": ["heapq"],
    "datetime": ["_strptime"],
    "encodings": ["encodings.ascii", "encodings.latin_1", "encodings.utf_*"],
    "importlib.resources": ["importlib.readers", "importlib.resources.*"],
    "xml": ["encodings.*", "xml.etree.*", "xml.parsers.*"],
    "zipfile": ["encodings.cp437"],
    "chardet": ["encodings.*", "stringprep"],
    "docutils": ["encodings.*"],
    "pypdf": ["encodings.*"],
    "markdown_it": ["encodings.idna", "encodings.punycode"],
}
"""What a module imports in its functions, from C, or by a computed name."""
_UNUSED = r".*\.(__main__|cli)\b.*|defusedxml\.(?!ElementTree).*"
"""Modules of the wheels that nothing of ours leads to, and that would bring much of the standard library."""


def of_library(folder: str, stdlib: list[str]) -> str:
    """As JSON, all that is loaded by the modules of a wheel, and by the imports in their functions."""
    sources = {name: path for name, path in _sources(folder).items() if not re.fullmatch(_UNUSED, name)}
    names = {name for source in sources.values() for name, _ in _imports(source)}
    return json.dumps(sorted(_loaded_by(sorted({*sources, *names}), stdlib)))


def of_core(folder: str, stdlib: list[str], libraries: list[str], rehearsed: list[str]) -> str:
    """As JSON, the modules that start-up needs, under "", and those that each part needs beside them.

    The first sentence has been made, with the modules `rehearsed`. Of `libraries`, only the top is named.
    """
    from wordquilt.needs import PARTS, part_of

    sources = _sources(folder)
    _forget(set(sys.modules) - set(rehearsed))  # This file's own imports are not start-up's.

    def needs(roots: Iterable[str]) -> set[str]:
        found: set[str] = set()
        queue = list(roots)
        for name in queue:
            if name and name not in found:
                found.add(name)
                queue.append(name.rpartition(".")[0])
                imports = _imports(sources[name]) if name in sources else ()
                queue += (other for other, is_late in imports if not (is_late and part_of(other)))
        outside = [name for name in sorted(found) if name.split(".")[0] not in ("wordquilt", *libraries)]
        return found & {*sources, *libraries} | _loaded_by(outside, stdlib)

    start = needs(["wordquilt.worker"])
    parts = {part: needs([part, *(one for one in sources if part_of(one) == part)]) for part in PARTS}
    # Every reader is met after these, so they can all lie in one archive.
    for part in set(PARTS) - {"wordquilt.analysis", "wordquilt.verse"}:
        parts[part] |= parts["wordquilt.reading.reporting"]
    return json.dumps({"": sorted(start)} | {part: sorted(names - start) for part, names in parts.items()})


def _sources(folder: str) -> dict[str, Path]:
    return {
        ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted(Path(folder).rglob("*.py"))
    }


@cache
def _imports(source: Path) -> list[tuple[str, bool]]:
    """What may be a module that a file imports, and whether a function does so."""

    def within(nodes: Iterable[ast.AST], is_late: bool) -> Iterator[tuple[str, bool]]:
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.name, is_late) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((f"{node.module}.{alias.name}", is_late) for alias in node.names)
            elif isinstance(node, ast.If) and "TYPE_CHECKING" in ast.dump(node.test):
                yield from within(node.orelse, is_late)
            elif not isinstance(node, ast.expr):
                yield from within(ast.iter_child_nodes(node), is_late or isinstance(node, ast.FunctionDef))

    return list(within(ast.parse(source.read_bytes()).body, False))


def _loaded_by(names: list[str], stdlib: list[str]) -> set[str]:
    """The modules that are there after these are imported. They are then forgotten again."""
    before = set(sys.modules)
    _import_all(names)
    for module, patterns in _HIDDEN.items():
        if module in sys.modules:
            _import_all(name for pattern in patterns for name in fnmatch.filter(stdlib, pattern))
    loaded = set(sys.modules)
    _forget(loaded - before)
    return loaded


def _forget(names: set[str]) -> None:
    for name in names:
        package, _, child = name.rpartition(".")
        del sys.modules[name]
        if package in sys.modules:  # Else `from package import child` would load nothing next time.
            vars(sys.modules[package]).pop(child, None)


def _import_all(names: Iterable[str]) -> None:
    for name in names:
        # It may be a function's name, an optional package, or a module for another platform.
        with suppress(ImportError, AttributeError):
            import_module(name)
