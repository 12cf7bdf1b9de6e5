"""Tokens -> text: the spaces of each script, and quotes and brackets that balance."""

from wordquilt.spelling.speller import Speller, speller

__all__ = ["Speller", "speller"]
