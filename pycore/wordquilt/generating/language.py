"""Which texts of a corpus are in English, the one language whose grammar and slurs Wordquilt knows."""

from collections.abc import Iterator

from wordquilt.corpus import Corpus, Index
from wordquilt.english.parsing import is_english
from wordquilt.generating.blending import Extent, sample, texts_in

_ENOUGH = 800  # tokens, to tell by


def in_english(index: Index, text: Extent) -> bool:
    def found() -> bool:
        tokens = "".join([code[:50] for code in sample(index, text)])
        return is_english(index.vocabulary.decode(tokens[:: 1 + len(tokens) // _ENOUGH]))

    return index.derived(("English", text.start, text.end), found)


def has_english(corpus: Corpus, index: Index) -> bool:
    """Whether any text may be. Letters do not show their language."""
    return index.vocabulary.kind == "letters" or any(_each_in_english(corpus, index))


def all_english(corpus: Corpus, index: Index) -> bool:
    return index.vocabulary.kind != "letters" and all(_each_in_english(corpus, index))


def _each_in_english(corpus: Corpus, index: Index) -> Iterator[bool]:
    return (in_english(index, text) for text in texts_in(index, corpus.first_documents))
