"""Scores a whole novel under a Kneser-Ney trigram model of another, beside nltk.lm and KenLM."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from nltk.lm import KneserNeyInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.util import ngrams as windows

from scripts.bench import texts
from scripts.bench.measuring import COMPARED, Row, compared, figure, show, timed
from wordquilt import Corpus, analysis
from wordquilt.reading.tokens import tokenise

_SAMPLE = 400  # predictions for nltk.lm, spread through the text. All of them would take it over an hour


def run(title: str, novel: str) -> None:
    book = texts.book("pg1342.txt")
    test = Corpus.from_files(book) if book else Corpus.from_text(texts.opening(texts.addresses(), 120_000))
    name = "Pride and Prejudice" if book else "120,000 words of addresses (`npm run books` adds a novel)"
    show(f"Scoring {name} under {title}", COMPARED, _rows(Corpus.from_text(novel, tokens="folded"), test))


def _rows(corpus: Corpus, test: Corpus) -> Iterator[Row]:
    """Our time includes cutting the test text into tokens, and counting. The peers' times include neither."""
    seconds, scored = timed(lambda: analysis.score(corpus, file=test))
    ours = scored.predictions / seconds
    sentences = [words for line in test.sentences() if (words := tokenise(line, "folded"))]

    nltk = KneserNeyInterpolated(3, discount=0.75)
    nltk.fit(*padded_everygram_pipeline(3, [tokenise(line, "folded") for line in corpus.sentences()]))
    trigrams = [one for words in sentences for one in windows(["<s>", "<s>", *words, "</s>"], 3)]
    sample = trigrams[:: len(trigrams) // _SAMPLE]
    seconds, _ = timed(lambda: [nltk.score(last, context) for *context, last in sample])
    yield compared("Predictions a second, beside nltk.lm", ours, len(sample) / seconds, 500, True)

    seconds, arpa = timed(lambda: analysis.arpa(corpus))
    yield ["Writing the ARPA file, seconds", figure(seconds), "", "", ""]
    if not find_spec("kenlm"):
        yield ["KenLM is not installed", "", "", "", ""]
        return
    texts.WORK.mkdir(parents=True, exist_ok=True)
    (path := texts.WORK / "model.arpa").write_bytes(arpa.encode())
    kenlm = import_module("kenlm")
    config = kenlm.Config()
    config.show_progress = False
    model, lines = kenlm.Model(str(path), config), list(map(" ".join, sentences))
    seconds, logs = timed(lambda: list(map(model.score, lines)))
    yield compared("Predictions a second, beside KenLM (C++)", ours, len(trigrams) / seconds, None, True)
    listed = analysis.score(corpus, file=test, limit=len(lines)).sentences
    gap = max(abs(one.log10_probability - log) for one, log in zip(listed, logs, strict=True))
    verdict = "0.001" + " **missed**" * (gap > 0.001)
    yield [f"Largest difference from KenLM in {len(lines):,} sentences, log10", figure(gap), "", "", verdict]
