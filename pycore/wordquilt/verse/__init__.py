"""Writes poems. A line is sewn as a sentence is, but so that it scans. Start at poet.py."""

from wordquilt.verse.lines import Line
from wordquilt.verse.options import PoemOptions
from wordquilt.verse.poems import Poems, writing
from wordquilt.verse.poet import Poem

__all__ = ["Line", "Poem", "PoemOptions", "Poems", "writing"]
