"""Completes the standard library that Python booted with."""

import sys
from importlib import reload
from types import ModuleType


def add(archive: str) -> None:
    """Put a second archive before the first, also within packages, and run the real modules that it has."""
    first = next(entry for entry in sys.path if entry.endswith(".zip"))
    for module in list(sys.modules.values()):
        folders = vars(module).get("__path__") if isinstance(module, ModuleType) else None
        if isinstance(folders, list) and folders and folders[0].startswith(first):
            folders.insert(0, folders[0].replace(first, archive))
    sys.path.insert(sys.path.index(first), archive)
    # Pyodide holds on to the modules, so each is run again in place.
    for name in ("asyncio", "pyodide.webloop", "pyodide._package_loader"):
        reload(sys.modules[name])
    sys.modules["pyodide.webloop"]._initialize_event_loop()
