"""Measures of samples: sparseness and structure."""

from collections.abc import Iterator

from wordquilt.api import Reply
from wordquilt.cli.reports.cells import figure, percent
from wordquilt.cli.terminal import table


def stats(reply: Reply) -> Iterator[str]:
    formats = dict.fromkeys(["words", "breaks", "breaks_per_word"], figure) | dict.fromkeys(
        ["no_breaks", "copies"], percent
    )
    rows = [
        [
            row["text"],
            f"{row['corpus_words']:,}",
            row["n"],
            *(f"{how(row[name])} ±{how(row['errors'][name])}" for name, how in formats.items()),
        ]
        for row in reply["rows"]
    ] + [
        [
            "Published",
            "",
            row["n"],
            *(how(row[name]) if name in row else "" for name, how in formats.items()),
        ]
        for row in reply["published"]
    ]
    yield from table(
        ["text", ">size", ">n", ">words", ">breaks", ">breaks a word", ">no break", ">copies"], rows
    )
    yield f"Means of {reply['count']:,} sentences, ± one standard error; seed {reply['seed']}."
    for row in reply["rows"]:
        yield from (f"n={row['n']}{' (copy)' * one['copy']}: {one['text']}" for one in row["examples"])


def structure(reply: Reply) -> Iterator[str]:
    def name(row: Reply) -> str:
        return f"n={row['n']}{', matching tags' * row['match_tags']}" if row["n"] else "real"

    shares = (
        [name(row), *(percent(row[key]) for key in ("no_verb", "one_verb", "several_verbs"))]
        for row in reply["rows"]
    )
    yield from table(["sentences", ">no verb", ">one", ">several"], shares)
    if reply["guessed"]:
        yield "The text has no tags, so these are from the generator's own tagger, which makes mistakes."
    for row in reply["rows"]:
        yield from [
            "",
            f"{name(row)}: "
            + ", ".join(f"{' '.join(one['tags'])} {percent(one['share'])}" for one in row["patterns"]),
        ]
        for example in row["examples"]:
            yield from table(
                [f" {token}" for token in example["tokens"]], [[f" {tag}" for tag in example["tags"]]]
            )
