"""Sentences with few seams, chosen so that they hold. sewing.py is the place to start."""
