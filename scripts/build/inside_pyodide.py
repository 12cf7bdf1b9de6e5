"""The part of the build that runs in Pyodide, since only its Python can write its bytecode."""

import ast
import json
import marshal
import sys
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_HEADER = MAGIC_NUMBER + b"\1".ljust(12, b"\0")  # PEP 552: it is never checked against its source


def compile_tree(folder: str) -> None:
    """Replace each .py file under a folder by a .pyc file: no docstrings, and the same in every build."""
    for source in sorted(Path(folder).rglob("*.py")):
        name, tree = source.relative_to(folder), ast.parse(source.read_bytes())
        if name.parts[0] == "wordquilt":
            _drop_annotations(tree)
        code = compile(tree, str(name), "exec", dont_inherit=True, optimize=2)
        source.with_suffix(".pyc").write_bytes(_HEADER + marshal.dumps(code))
        source.unlink()


def _drop_annotations(tree: ast.AST) -> None:
    """Those of functions are a fifth of the core's bytecode. Only that of `options` is ever read."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg) and node.arg != "options":
            node.annotation = None


def is_frozen(module: str) -> bool:
    """Whether the interpreter has a module built in, and so never reads its file."""
    # importlib's own two modules are built in under other names.
    return FrozenImporter.find_spec(module) is not None or module.startswith("importlib._bootstrap")


def declarations() -> str:
    """Each operation's options, as JSON."""
    return json.dumps(sys.modules["wordquilt.api"].declarations())
