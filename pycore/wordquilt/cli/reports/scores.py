"""Probabilities of texts, and perplexity."""

from collections.abc import Iterator
from itertools import chain

from wordquilt.api import Reply
from wordquilt.cli.reports.cells import percent, token
from wordquilt.cli.terminal import table


def score(reply: Reply) -> Iterator[str]:
    measure = "score" if reply["smoothing"] == "stupid-backoff" else "probability"
    if reply["rows"]:
        rows = (
            [
                token(row) + " (unseen)" * row["unseen"],
                f"{row['probability']:.4g}",
                "; ".join(row["arithmetic"]),
            ]
            for row in reply["rows"]
        )
        yield from table(["word", f">{measure}", "arithmetic"], rows)
    if len(reply["sentences"]) > 1:
        sentences = ([_log(one), one["text"]] for one in reply["sentences"])
        yield from chain([""], table([f">log10 {measure}", "sentence"], sentences), [""])
    how = "{predictions:,} predictions ({smoothing}, n={n})".format_map(reply)
    yield f"Perplexity {_perplexity(reply['perplexity'])} over {how}. Log10 {measure} {_log(reply)}."
    yield f"{_vocabulary(reply)} of {reply['words']:,} ({percent(reply['unseen_rate'])})."
    if reply["unseen"]:
        yield f"Perplexity without the unseen words: {_perplexity(reply['known_perplexity'])}."
    if reply["weights"]:
        weights = ",".join(f"{one:.4g}" for one in reply["weights"])
        yield f"Weights, for unseen words and then for each order: {weights}"
    yield from _caution(reply)


def heldout(reply: Reply) -> Iterator[str]:
    rows = ([row["n"], _perplexity(row["perplexity"]), row["zeros"]] for row in reply["rows"])
    yield from table([">n", ">perplexity", ">zeros"], rows)
    yield "Learnt {learnt:,} words, and made {predictions:,} predictions ({smoothing}).".format_map(reply)
    yield f"{_vocabulary(reply)}."
    yield from _caution(reply)


def likeliest(reply: Reply) -> Iterator[str]:
    rows = ([f"{row['probability']:.4g}", _log(row), row["count"], row["text"]] for row in reply["rows"])
    return table([">probability", ">log10", ">in the source", f"sentence (n={reply['n']})"], rows)


def _perplexity(value: float | None) -> str:
    return "infinite" if value is None else f"{value:,.2f}"


def _log(row: Reply) -> str:
    return "minus infinity" if row["log10_probability"] is None else f"{row['log10_probability']:,.6f}"


def _vocabulary(reply: Reply) -> str:
    return f"Vocabulary: {reply['vocabulary']:,}. Unseen words: {reply['unseen']:,}"


def _caution(reply: Reply) -> Iterator[str]:
    if reply["smoothing"] == "stupid-backoff":
        yield "These scores are not probabilities, so do not compare their perplexity with a model's."
