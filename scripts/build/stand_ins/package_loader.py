"""Stands in for `pyodide._package_loader`."""

import site
from collections import UserString

# Pyodide calls `__str__` on these from JavaScript, where a plain string would have no such method.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide lists the packages that are installed when it boots. There are none."""
