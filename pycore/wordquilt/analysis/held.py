"""Holds some sentences out of a corpus, so that a model can be tried on what it has not read."""

from dataclasses import dataclass

from wordquilt.corpus import Corpus, Index
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job
from wordquilt.reading.tokens import Kind

MOST_HELD_OUT = 20_000  # words: more would barely change a figure


@dataclass(frozen=True)
class HeldOutText:
    """The `rest` of a corpus with its index, and the code of each sentence that was held out."""

    rest: Corpus
    index: Index
    codes: list[str]


def holding_out(corpus: Corpus, tokens: Kind | None) -> Job[HeldOutText]:
    """Every tenth sentence, or fewer of a large corpus."""
    rest, held = _divided(corpus)
    index = yield from rest.indexing(tokens, "folded")
    codes = [code for sentence in held if (code := index.vocabulary.code(index.vocabulary.typed(sentence)))]
    if not codes:
        raise WordquiltError("The held-out sentences have no words of this kind: give more text.")
    return HeldOutText(rest, index, codes)


def _divided(corpus: Corpus) -> tuple[Corpus, list[str]]:
    """The corpus without the sentences that are held out, and those."""
    texts = [document.text for document in corpus.documents]  # once, since each may have to be spelt
    total = sum(text.count("\n") + 1 for text in texts)
    if total < 2:
        raise WordquiltError("The text has only one sentence, so none can be held out: give more text.")
    words = sum(text.count(" ") for text in texts) + total
    every = min(total, max(10, words // MOST_HELD_OUT))
    documents, held, passed = [], [], 0
    for document, text in zip(corpus.documents, texts, strict=True):
        sentences = text.split("\n")
        chosen = slice((every - 1 - passed) % every, None, every)
        passed += len(sentences)
        held += sentences[chosen]
        del sentences[chosen]
        if sentences:
            documents.append(document.with_text("\n".join(sentences)))
    return corpus.part(documents), held
