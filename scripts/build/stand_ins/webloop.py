"""Stands in for `pyodide.webloop`."""


def _initialize_event_loop() -> None:
    """Nothing is awaited until the file readers are installed."""
