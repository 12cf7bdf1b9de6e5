"""Completes the standard library that Python booted with."""

import sys
from importlib import reload


def complete() -> None:
    """Run the real modules, once they have come. Pyodide holds on to each, so it is run again in place."""
    for name in ("asyncio", "pyodide.webloop", "pyodide._package_loader"):
        reload(sys.modules[name])
    sys.modules["pyodide.webloop"]._initialize_event_loop()
