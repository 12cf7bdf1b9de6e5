"""The package's own data files."""

import os
from importlib import import_module
from typing import Any


def shipped(path: str) -> str:
    """The text of one, from the folder or the zip that its package is in.

    `importlib.resources` would add to the browser's start-up.
    """
    folder, _, name = f"wordquilt/{path}".rpartition("/")
    package: Any = import_module(folder.replace("/", "."))
    data: bytes = package.__spec__.loader.get_data(os.path.join(package.__path__[0], name))
    return data.decode()
