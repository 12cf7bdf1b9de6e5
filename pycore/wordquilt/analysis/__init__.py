"""The lab: tracing, tables, sparseness and scoring. Each function takes a corpus and keywords.

ngrams(corpus, n=2, top=5).rows
score(corpus, text="Call me Ishmael.").perplexity
"""

from wordquilt.analysis.bigram_table import bigrams
from wordquilt.analysis.concordance import count, find
from wordquilt.analysis.continuations import next_words
from wordquilt.analysis.counting import ngrams
from wordquilt.analysis.decoding import likeliest
from wordquilt.analysis.evaluation import held_out
from wordquilt.analysis.exporting import arpa
from wordquilt.analysis.scoring import score
from wordquilt.analysis.sparseness import stats
from wordquilt.analysis.tagging import structure
from wordquilt.analysis.tracing import trace

__all__ = [
    "arpa",
    "bigrams",
    "count",
    "find",
    "held_out",
    "likeliest",
    "next_words",
    "ngrams",
    "score",
    "stats",
    "structure",
    "trace",
]
