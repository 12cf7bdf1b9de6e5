"""What to say when no sentence meets a request."""

from collections.abc import Collection

from wordquilt.errors import WordquiltError
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.request import Request
from wordquilt.generating.source import Rung
from wordquilt.generating.steering import MOST_WORDS

# The options that narrow a request, the likeliest to be the cause first.
_NARROWING = (
    "max_words",
    "max_chars",
    "max_run",
    "min_words",
    "avoid",
    "contains",
    "end",
    "start",
    "keep",
    "weights",
)


def blamed(request: Request, rung: Rung, failed: Collection[Constraint]) -> str:
    """The name of the constraint that stopped the candidate which came nearest to meeting them all."""
    index = request.index
    stoppers = [constraint.name for constraint in rung.constraints if constraint in failed]
    too_long = index.words > MOST_WORDS * index.sentences or not request.runs
    chosen = [name for name in _NARROWING if getattr(request.steering, name)]
    return rung.source.impossible or (stoppers[-1:] or chosen or ["length" if too_long else "original"])[0]


def failure(request: Request, demand: str, n: int, lower: int | None) -> WordquiltError:
    """The error for a demand that no sentence met. `lower` is an order at which one does, if there is one."""
    steering, index = request.steering, request.index
    relax: dict[str, object]
    demand = "max_run" if demand == "original" and steering.max_run and steering.max_run < 5 else demand
    if demand == "original" and index.words < 1.5 * index.sentences and index.vocabulary.kind != "letters":
        cause = "Only copies can be made from a list of single words"
        fix, relax = "read it with tokens 'letters' to invent new ones", {"tokens": "letters"}
    elif demand == "original":
        steered = any(getattr(steering, name) for name in ("start", "end", "contains", "keep", "max_words"))
        cause = f"Only copies of the source {'fit these demands' if steered else 'were found'} at n={n}"
        fix, relax = "allow copies, or give more text", {"allow_copies": True}
    elif demand == "unlike":
        cause = "Every sentence that was found has been written before"
        fix, relax = "give more text, or leave out unlike", {"unlike": None}
    elif demand == "allow_slurs":
        cause = "Every sentence that was found has a slur"
        fix, relax = "ask for other words, or set allow_slurs", {"allow_slurs": True}
    elif demand == "length":
        cause = f"No sentence ended within the limit of {MOST_WORDS:,} words"
        fix, relax = "for text without sentences, read it with split 'none' or 'lines'", {}
    else:
        cause = f"No sentence was found that meets {demand}={getattr(steering, demand)!r:.80} at n={n}"
        verb = (
            "raise it" if demand.startswith("max_") else "lower it" if demand == "min_words" else "change it"
        )
        fix, relax = f"{verb} or leave it out", {demand: None}
        if others := [name for name in _NARROWING if name != demand and getattr(steering, name)]:
            cause += f", together with {' and '.join(others)}"
    if lower:
        fix, relax = f"try n={lower}, or {fix}", {"n": lower}
    return WordquiltError(f"{cause}: {fix}.", demand=demand, relax=relax)
