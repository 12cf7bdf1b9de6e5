"""Stands in for `asyncio`, which Pyodide imports when it boots and uses only when Python awaits."""
