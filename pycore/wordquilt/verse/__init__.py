"""Writes poems. Lines are sewn from two phrases, as sentences are, but so that they scan. Start at poems.py."""

from wordquilt.verse.lines import Line
from wordquilt.verse.options import PoemOptions
from wordquilt.verse.poems import Poem, Poems, writing

__all__ = ["Line", "Poem", "PoemOptions", "Poems", "writing"]
