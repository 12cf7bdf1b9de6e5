"""Each reply of the api as lines for a person to read."""

from collections.abc import Callable, Iterator

from wordquilt.api import Reply
from wordquilt.cli.reports import counts, measures, scores, sentences

REPORTS: dict[str, Callable[[Reply], Iterator[str]]] = {
    "generate": sentences.generate,
    "poem": sentences.poems,
    "read": sentences.read,
    "trace": sentences.trace,
    "ngrams": counts.ngrams,
    "find": counts.find,
    "next": counts.next_words,
    "bigrams": counts.bigrams,
    "stats": measures.stats,
    "structure": measures.structure,
    "score": scores.score,
    "heldout": scores.heldout,
    "likeliest": scores.likeliest,
}
