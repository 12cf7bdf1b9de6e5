"""What to say when no sentence meets a request, or a batch falls short of it."""

from collections.abc import Collection, Sequence

from wordquilt.errors import Named, Part, WordquiltError
from wordquilt.generating.constraints import Constraint
from wordquilt.generating.request import Request
from wordquilt.generating.source import Rung
from wordquilt.generating.steering import MOST_WORDS
from wordquilt.generating.topics import topics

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
    "mix",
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
    max_run = request.steering.max_run
    demand = "max_run" if demand == "original" and max_run and max_run < 5 else demand
    cause, fix, relax = _explained(request, demand, "" if request.auto else f" at n={n}")
    if lower:
        fix, relax = ["try ", Named("n", lower), ", or ", *fix], {"n": lower}
    return WordquiltError(*cause, ": ", *fix, ".", demand=demand, relax=relax)


def _explained(request: Request, demand: str, at_n: str) -> tuple[list[Part], list[Part], dict[str, object]]:
    """The cause, the fix, and that fix as changes of options."""
    steering, index = request.steering, request.index
    if demand == "original" and index.words < 1.5 * index.sentences and index.vocabulary.kind != "letters":
        return (
            ["Only copies can be made from a list of single words"],
            ["read it with ", Named("tokens", "letters"), " to invent new ones"],
            {"tokens": "letters"},
        )
    if demand == "original":
        steered = any(getattr(steering, name) for name in ("start", "end", "contains", "keep", "max_words"))
        cause = f"Only copies of the source {'fit these demands' if steered else 'were found'}{at_n}"
        return [cause], ["allow copies, or give more text"], {"allow_copies": True}
    if demand == "unlike":
        cause = "Every sentence that was found has been written before"
        return [cause], ["give more text, or leave out ", Named(demand)], {demand: None}
    if demand == "allow_slurs":
        cause = "Every sentence that was found has a slur"
        return [cause], ["ask for other words, or set ", Named(demand)], {demand: True}
    if demand == "mix":
        cause = f"No sentence was found that takes its words from two of the texts{at_n}"
        return (
            [cause],
            ["ask for less, choose texts that share more words, or leave out ", Named(demand)],
            {demand: None},
        )
    if demand == "length":
        return (
            [f"No sentence ended within the limit of {MOST_WORDS:,} words"],
            [
                "for text without sentences, read it with ",
                Named("split", "none"),
                " or ",
                Named("split", "lines"),
            ],
            {},
        )
    unmet: list[Part] = ["No sentence was found that meets ", Named(demand, getattr(steering, demand)), at_n]
    others = [name for name in _NARROWING if name != demand and getattr(steering, name)]
    for name in others:
        unmet += ", together with " if name == others[0] else " and ", Named(name)
    verb = "raise it" if demand.startswith("max_") else "lower it" if demand == "min_words" else "change it"
    return unmet, [f"{verb} or leave it out"], {demand: None}


def note(request: Request, written: int, short: Sequence[int]) -> str:
    """How a batch fell short, if it did. The texts that are `short` could not give their share."""
    if written < request.count:
        return f"Only {written:,} different sentences were found, of the {request.count:,} asked for."
    if short:
        return f"{request.name_of(short[-1])} has too few such sentences for its share."
    return off_topic(request)


def off_topic(request: Request) -> str:
    """A note, if the corpus has no word for what `about` asks."""
    about = (request.steering.about or "").strip()
    lacks = about and not topics(request, about)
    return "The text has no word for that topic, so this is about something else." if lacks else ""
