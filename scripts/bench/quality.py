"""How well default sentences read, by their perplexity under distilgpt2.

This needs `torch` and `transformers`, which the project does not install, and it downloads the model.
"""

import math
import random
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any

import markovify

from scripts.bench import texts
from scripts.bench.measuring import Row, figure, show
from wordquilt import Corpus, Model, WordquiltError

MODEL = "distilbert/distilgpt2"
_SENTENCES = 200
_TARGET = 0.75


def run() -> None:
    books = [texts.book(name) for name in ("pg1342.txt", "pg1661.txt", "pg76.txt")]
    if not all(books):
        raise WordquiltError("The quality suite needs the books: run `npm run books`.")
    corpora = [
        *(Corpus.from_files(book) for book in books if book),
        Corpus.from_text(texts.moby_dick(), name="Moby-Dick"),
    ]
    log_perplexity = _scorer()
    headings = ["Novel", "markovify", "Wordquilt", "The author", "Gap closed", "Target"]
    show(
        f"Perplexity under distilgpt2, {_SENTENCES} sentences of 10 to 25 words",
        headings,
        (_row(one, log_perplexity) for one in corpora),
    )


def _row(corpus: Corpus, log_perplexity: Callable[[list[str]], float]) -> Row:
    real, model, seeds = corpus.sentences(), Model(corpus), count()
    random.seed(1)
    peer = markovify.Text(" ".join(real))
    writers: list[Callable[[], Any]] = [
        peer.make_sentence,
        lambda: model.sentence(seed=next(seeds)).text,
        lambda: random.choice(real),
    ]
    theirs, ours, authors = (log_perplexity(list(islice(_middling(write), _SENTENCES))) for write in writers)
    closed = (theirs - ours) / (theirs - authors)
    perplexities = [figure(math.exp(value)) for value in (theirs, ours, authors)]
    return [
        f"{corpus.title} (n={model.n})",
        *perplexities,
        f"{closed:.0%}",
        f"{_TARGET:.0%}" + " **missed**" * (closed < _TARGET),
    ]


def _middling(write: Callable[[], Any]) -> Iterator[str]:
    while True:
        if 10 <= len((text := write() or "").split()) <= 25:
            yield text


def _scorer() -> Callable[[list[str]], float]:
    try:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer
    except ImportError as error:
        raise WordquiltError(
            "The quality suite needs two more packages: pip install torch transformers."
        ) from error
    tokeniser, model = AutoTokenizer.from_pretrained(MODEL), AutoModelForCausalLM.from_pretrained(MODEL)

    def log_perplexity(sentences: list[str]) -> float:
        """The mean loss over all the sentences' tokens."""
        loss = tokens = 0.0
        for sentence in sentences:
            ids = tokeniser(tokeniser.eos_token + sentence, return_tensors="pt").input_ids
            with torch.inference_mode():
                loss += model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)
            tokens += ids.shape[1] - 1
        return loss / tokens

    return log_perplexity
