"""The part of the build that runs in Pyodide, since only its Python can write its bytecode."""

import json
import py_compile
import sys
from importlib.machinery import FrozenImporter
from pathlib import Path


def compile_tree(folder: str) -> None:
    """Replace each .py file under a folder by a .pyc file: no docstrings, and the same in every build."""
    for source in sorted(Path(folder).rglob("*.py")):
        py_compile.compile(
            str(source),
            cfile=f"{source}c",
            dfile=str(source.relative_to(folder)),
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


def is_frozen(module: str) -> bool:
    """Whether the interpreter has a module built in, and so never reads its file."""
    # importlib's own two modules are built in under other names.
    return FrozenImporter.find_spec(module) is not None or module.startswith("importlib._bootstrap")


def declarations() -> str:
    """Each operation's options, as JSON."""
    return json.dumps(sys.modules["wordquilt.api"].declarations())
