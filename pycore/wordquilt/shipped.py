"""The package's own data files."""

import os
from typing import Any


def shipped(path: str) -> str:
    """The text of one, from a folder or a zip. `importlib.resources` would add to the browser's start-up."""
    loader: Any = __spec__.loader
    data: bytes = loader.get_data(os.path.join(os.path.dirname(__file__), *path.split("/")))
    return data.decode()
