"""Stands in for `pyodide._package_loader`, which the build moves to the second archive under another name.

Booting asks that module for very little, yet it imports zipfile, shutil, tempfile and more, which would be a
tenth of the first archive.
"""

import site
import sys
from importlib import import_module
from pathlib import PurePosixPath

SITE_PACKAGES = PurePosixPath(site.getsitepackages()[0])
DSO_DIR = PurePosixPath("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide lists the packages that are installed when it boots. There are none."""


def __getattr__(name: str) -> object:
    if name.startswith("__") or not any(folder.endswith("extras.zip") for folder in sys.path):
        raise AttributeError(name)
    return getattr(import_module("pyodide._whole_package_loader"), name)
