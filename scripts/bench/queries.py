"""Steering beside markovify's retry loop, and queries on the Brown corpus."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from statistics import median

import markovify

from scripts.bench import scoring, texts
from scripts.bench.measuring import COMPARED, Row, compared, ms, quickest, show
from wordquilt import Corpus, Model, WordquiltError, analysis
from wordquilt.reading.tokens import tokenise

_PATIENCE = 30  # seconds for the retry loop: a word that has not come by then counts as coming then


def run(title: str, novel: str) -> None:
    corpus = Corpus.from_text(novel)
    show(f"Rare words: {title}", COMPARED, _rare_words(corpus))
    scoring.run(title, novel)
    if brown := texts.book("brown.zip"):
        show(
            "Queries on Brown, once indexed",
            ["Query", "ms", "Target"],
            _queries(Corpus.from_files(brown, tokens="folded")),
        )


def _rare_words(corpus: Corpus) -> Iterator[Row]:
    rare = [row.ngram[0] for row in analysis.ngrams(corpus, n=1, top=10**6).rows if row.count <= 3]
    possible = sorted(set(rare) & _free_words(corpus))
    words = random.Random(1).sample(possible, min(1000, len(possible)))
    model, ours = Model(corpus), []
    for word in words:
        with suppress(WordquiltError):
            start = time.perf_counter()
            model.sentence(seed=1, contains=word)
            ours.append(time.perf_counter() - start)

    # One loop serves for all the words: each would have stopped it at the moment when it first comes.
    theirs = dict.fromkeys(words, float(_PATIENCE))
    peer = markovify.Text(" ".join(corpus.sentences()), well_formed=False).compile(inplace=True)
    random.seed(1)
    spent = 0.0
    while spent < _PATIENCE:
        start = time.perf_counter()
        sentence = peer.make_sentence() or ""
        spent += time.perf_counter() - start
        for word in theirs.keys() & tokenise(sentence, "folded"):
            theirs[word] = min(theirs[word], spent)
    yield compared(
        "`contains` a word seen 1 to 3 times, median ms",
        1000 * median(ours),
        1000 * median(theirs.values()),
        100,
    )
    share = len(ours) / len(words)
    yield [
        f"… share of {len(words):,} such words that get a sentence",
        f"{share:.1%}",
        "",
        "",
        "99%" + " **missed**" * (share < 0.99),
    ]


def _free_words(corpus: Corpus) -> set[str]:
    """All words but those that can be in no original sentence, because even at n=2 each step from them
    is forced, in both directions, for the whole sentence or for over 15 words."""
    sentences = [["", *tokenise(line, "words"), ""] for line in corpus.sentences()]
    pairs = {pair for words in sentences for pair in pairwise(words)}
    after, before = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    free = set()
    for words in sentences:
        for at in range(1, len(words) - 1):
            first = last = at
            while first and before[words[first]] == 1:
                first -= 1
            while last < len(words) - 1 and after[words[last]] == 1:
                last += 1
            run = len([word for word in words[first : last + 1] if word])
            if last - first < len(words) - 1 and run <= 15:
                free.update(tokenise(words[at], "folded"))
    return free


def _queries(brown: Corpus) -> Iterator[Row]:
    analysis.count(brown, text="warm up")
    for text in ("the", "of the", "as a matter of fact"):
        counting = quickest(partial(analysis.count, brown, text=text), 5)
        listing = quickest(partial(analysis.next_words, brown, text=text, top=20), 5)
        for name, seconds in (("count", counting), ("next, top 20", listing)):
            yield [f"{name}: `{text}`", ms(seconds), "5" + " **missed**" * (seconds > 0.005)]
