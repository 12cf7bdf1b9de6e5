"""Data files that come with a package."""

import os
from importlib.util import find_spec
from typing import Any


def shipped(package: str, path: str) -> str:
    """The text of one, from a folder or a zip. `pkgutil.get_data` would import the package to find it."""
    spec: Any = find_spec(package)
    data: bytes = spec.loader.get_data(os.path.join(os.path.dirname(spec.origin), *path.split("/")))
    return data.decode()
