"""The index, its queries and the .quilt file."""

from wordquilt.corpus.corpus import Corpus
from wordquilt.corpus.index import Index
from wordquilt.corpus.loading import CorpusOptions, Given, TokenOptions

__all__ = ["Corpus", "CorpusOptions", "Given", "Index", "TokenOptions"]
