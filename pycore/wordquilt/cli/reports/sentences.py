"""Sentences, and where they came from."""

from collections.abc import Iterator
from itertools import chain

from wordquilt.api import Reply
from wordquilt.cli.reports.cells import places, token
from wordquilt.cli.terminal import table
from wordquilt.corpus.places import flowing


def generate(reply: Reply) -> Iterator[str]:
    for sentence in reply["sentences"]:
        yield sentence["text"]
        yield from patches(sentence)


def paragraph(reply: Reply) -> Iterator[str]:
    yield flowing("\n".join(sentence["text"] for sentence in reply["sentences"]))
    for sentence in reply["sentences"]:
        yield from patches(sentence)


def poems(reply: Reply) -> Iterator[str]:
    for number, poem in enumerate(reply["poems"]):
        yield from [""] * (number > 0) + poem["text"].split("\n")
        for line in poem["lines"]:
            if any("passage" in patch for patch in line["patches"]):
                yield from patches(line)


def read(reply: Reply) -> Iterator[str]:
    yield from reply["sentences"]


def trace(reply: Reply) -> Iterator[str]:
    yield f"n={reply['n']}, patches: {len(reply['patches'])}, continuity breaks: {reply['breaks']}"
    if reply["respelt"]:
        yield f"Case and punctuation count here. The source has this sentence as: {reply['respelt']}"
    yield from chain(patches(reply), [""], steps(reply))
    for row in reply["rows"]:
        if row["places"]:
            yield from chain(["", f"{token(row)}:"], places(row["places"]))


def patches(sentence: Reply) -> Iterator[str]:
    for patch in sentence.get("patches", ()):
        words = "".join(sentence["pieces"][patch["start"] : patch["end"]]).strip()
        yield f"  {patch['document']}, {patch['place']}: {words}"
        if passage := patch.get("passage"):
            yield f"      {passage['before']}[{passage['match']}]{passage['after']}"
    for seam in sentence.get("seams", ()):
        if seam["why"]:
            words = "".join(sentence["pieces"][seam["start"] : seam["end"]]).strip()
            yield f"  A seam at {words!r}, where {seam['why']}"


def steps(trace: Reply) -> Iterator[str]:
    def verdict(row: Reply) -> str:
        if not row["known"]:
            return "not in the source" + f", which has {' or '.join(row['spellings'])}" * bool(
                row["spellings"]
            )
        if not row["continuous"]:
            return f"break over: {' '.join(row['context']) or '(nothing)'}"
        return "continuous" if row["count"] else "never follows this context"

    return table(
        ["word", ">probability", ">count", ">choices", "continuity"],
        (
            [
                token(row),
                f"{row['probability']:.3g}",
                f"{row['count']}/{row['total']}",
                row["choices"],
                verdict(row),
            ]
            for row in trace["rows"]
        ),
    )
