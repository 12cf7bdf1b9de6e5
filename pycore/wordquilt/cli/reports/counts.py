"""Tables of counts: n-grams, places, next words and bigrams."""

from collections.abc import Iterator
from itertools import chain

from wordquilt.api import Reply
from wordquilt.cli.reports.cells import figure, phrase, places, token
from wordquilt.cli.terminal import table


def ngrams(reply: Reply) -> Iterator[str]:
    yield "{total:,} n-grams at n={n}: {distinct:,} distinct, {once:,} seen once".format_map(reply)
    if reply["matching"] != reply["distinct"]:
        yield "{matching:,} of them contain the words given".format_map(reply)
    if reply["rows"]:
        rows = ([row["count"], phrase(row["ngram"], reply)] for row in reply["rows"])
        yield from table([">count", "n-gram"], rows)


def find(reply: Reply) -> Iterator[str]:
    near = f" (did you mean {' or '.join(reply['suggestions'])}?)" if reply["suggestions"] else ""
    more = (
        f", {len(reply['rows'])} shown: see --limit and --offset"
        if len(reply["rows"]) < reply["count"]
        else ""
    )
    yield f"Places: {reply['count']:,}{near}{more}"
    if reply["matches"]:
        matches = ([one["count"], phrase(one["ngram"], reply)] for one in reply["matches"])
        yield from chain(table([">count", f"commonest of {reply['distinct']:,}"], matches), [""])
    if reply["rows"]:
        yield from places(reply["rows"])


def next_words(reply: Reply) -> Iterator[str]:
    context = _context(reply["context"], reply["opening"], reply)
    if reply["backed_off"] or not reply["count"]:
        asked = _context(reply["asked"], reply["asked_opening"], reply)
        yield f"Nothing follows {asked} in the source{', so this backs off' * reply['backed_off']}."
    if not reply["count"]:
        return
    more = f", {len(reply['rows'])} shown: see --top" if len(reply["rows"]) < reply["choices"] else ""
    heat = f", at temperature {reply['temperature']:g}" * (reply["temperature"] != 1)
    yield f"After {context}{heat}: places {reply['count']:,}, choices {reply['choices']:,}{more}"
    rows = ([token(row), row["count"], f"{row['probability']:.4g}"] for row in reply["rows"])
    yield from table(["next", ">count", ">probability"], rows)
    if reply["rolled"]:
        yield f"Rolled: {token(reply['rolled'])}"
    if reply["levels"]:
        levels = (
            [level["depth"], level["branches"], figure(level["branching"])] for level in reply["levels"]
        )
        yield from chain(
            [""], _tree(reply["tree"], ""), [""], table([">depth", ">branches", ">for each"], levels)
        )


def _context(tokens: list[str], opening: bool, reply: Reply) -> str:
    if not tokens:
        return "the start of a sentence" if opening else "anything"
    return repr(phrase(tokens, reply)) + " at the start of a sentence" * opening


def _tree(branches: list[Reply], indent: str) -> Iterator[str]:
    for branch in branches:
        yield f"{indent}{token(branch)} ({branch['count']})"
        yield from _tree(branch["branches"], indent + "  ")


def bigrams(reply: Reply) -> Iterator[str]:
    headings = ["", *(">" + token({"token": one}) for one in reply["columns"]), ">total"]
    titles = {"counts": "Counts", "probabilities": f"Probabilities ({reply['smoothing']})"}
    if reply["smoothing"] != "mle":
        titles["adjusted"] = "Adjusted counts"
    yield "A row is the first word, and a column the one that follows it."
    for key, title in titles.items():
        rows = (
            ["(start)" if row["token"] is None else token(row), *map(figure, row[key]), figure(row["total"])]
            for row in reply["rows"]
        )
        yield from chain(["", title], table(headings, rows))
