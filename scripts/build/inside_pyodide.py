"""The part of the build that runs in Pyodide, since only its Python can write its bytecode."""

import dis
import importlib
import json
import py_compile
import sys
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path
from types import CodeType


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


def import_all_used_by(folder: str) -> None:
    """Import every module under a folder, and all that their functions would import when called."""
    for source in sorted(Path(folder).rglob("*.py")):
        module = ".".join(source.relative_to(folder).with_suffix("").parts).removesuffix(".__init__")
        if module.endswith("__main__"):
            continue
        for name in (module, *_imports(compile(source.read_bytes(), source, "exec"))):
            try:
                importlib.import_module(name)
            except ImportError:
                continue  # A relative import, an optional package, or a module for another platform.


def _imports(code: CodeType) -> Iterator[str]:
    yield from (op.argval for op in dis.get_instructions(code) if op.opname == "IMPORT_NAME" and op.argval)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)


def is_frozen(module: str) -> bool:
    """Whether the interpreter has a module built in, and so never reads its file."""
    # importlib's own two modules are built in under other names.
    return FrozenImporter.find_spec(module) is not None or module.startswith("importlib._bootstrap")


def declarations() -> str:
    """Each operation's options, as JSON."""
    return json.dumps(sys.modules["wordquilt.api"].declarations())
