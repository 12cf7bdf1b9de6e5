"""The `wordquilt` command: arguments and terminal output only."""

from wordquilt.cli.commands import main

__all__ = ["main"]
