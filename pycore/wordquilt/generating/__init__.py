"""Writes sentences: sources offer candidates, and constraints judge them. model.py is the place to start."""

from wordquilt.generating.model import Batch, Model
from wordquilt.generating.seams.reasons import Seam
from wordquilt.generating.sentence import Patch, Sentence
from wordquilt.generating.steering import BatchOptions, ModelOptions, PatchOptions, Steering

__all__ = [
    "Batch",
    "BatchOptions",
    "Model",
    "ModelOptions",
    "Patch",
    "PatchOptions",
    "Seam",
    "Sentence",
    "Steering",
]
