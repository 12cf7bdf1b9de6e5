"""Wordquilt writes new sentences from any text with n-grams, and shows what each was sewn from.

model = Model(Corpus.from_files("book.txt"))
print(model.sentence(contains="whale"))
"""

from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating import Batch, Model, Patch, Sentence

__all__ = ["Batch", "Corpus", "Model", "Patch", "Sentence", "WordquiltError"]
