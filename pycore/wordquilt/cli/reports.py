"""Each reply of the api as lines for a person to read."""

from collections.abc import Callable, Iterator
from itertools import chain

from wordquilt.api import Reply
from wordquilt.cli.terminal import table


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
            return "not in the source"
        if not row["continuous"]:
            return f"break over: {' '.join(row['context']) or '(nothing)'}"
        return "continuous" if row["count"] else "never follows this context"

    return table(
        ["word", ">probability", ">count", ">choices", "continuity"],
        (
            [
                _token(row),
                f"{row['probability']:.3g}",
                f"{row['count']}/{row['total']}",
                row["choices"],
                verdict(row),
            ]
            for row in trace["rows"]
        ),
    )


def _generate(reply: Reply) -> Iterator[str]:
    for sentence in reply["sentences"]:
        yield sentence["text"]
        yield from patches(sentence)


def _read(reply: Reply) -> Iterator[str]:
    yield from reply["sentences"]


def _trace(reply: Reply) -> Iterator[str]:
    yield f"n={reply['n']}, patches: {len(reply['patches'])}, continuity breaks: {reply['breaks']}"
    yield from chain(patches(reply), [""], steps(reply))
    for row in reply["rows"]:
        if row["places"]:
            yield from chain(["", f"{_token(row)}:"], _places(row["places"]))


def _ngrams(reply: Reply) -> Iterator[str]:
    yield "{total:,} n-grams at n={n}: {distinct:,} distinct, {once:,} seen once".format_map(reply)
    if reply["matching"] != reply["distinct"]:
        yield "{matching:,} of them contain the words given".format_map(reply)
    if reply["rows"]:
        rows = ([row["count"], _phrase(row["ngram"], reply)] for row in reply["rows"])
        yield from table([">count", "n-gram"], rows)


def _phrase(tokens: list[str], reply: Reply) -> str:
    return "".join(tokens).replace(" ", "␣") if reply["tokens"] == "letters" else " ".join(tokens)


def _find(reply: Reply) -> Iterator[str]:
    near = f" (did you mean {' or '.join(reply['suggestions'])}?)" if reply["suggestions"] else ""
    more = (
        f", {len(reply['rows'])} shown: see --limit and --offset"
        if len(reply["rows"]) < reply["count"]
        else ""
    )
    yield f"Places: {reply['count']:,}{near}{more}"
    if reply["rows"]:
        yield from _places(reply["rows"])


def _places(rows: list[Reply]) -> Iterator[str]:
    return table(
        ["place", ">at", ">", ""],
        (
            [
                f"{row['document']}, {row['place']}",
                f"{row['at']:.0%}",
                row["before"][-30:].strip(),
                f"[{row['match']}]{row['after'][:30]}",
            ]
            for row in rows
        ),
    )


def _context(tokens: list[str], opening: bool, reply: Reply) -> str:
    if not tokens:
        return "the start of a sentence" if opening else "anything"
    return repr(_phrase(tokens, reply)) + " at the start of a sentence" * opening


def _next(reply: Reply) -> Iterator[str]:
    context = _context(reply["context"], reply["opening"], reply)
    if reply["backed_off"] or not reply["count"]:
        asked = _context(reply["asked"], reply["asked_opening"], reply)
        yield f"Nothing follows {asked} in the source{', so this backs off' * reply['backed_off']}."
    if not reply["count"]:
        return
    more = f", {len(reply['rows'])} shown: see --top" if len(reply["rows"]) < reply["choices"] else ""
    yield f"After {context}: places {reply['count']:,}, choices {reply['choices']:,}{more}"
    rows = ([_token(row), row["count"], f"{row['probability']:.4f}"] for row in reply["rows"])
    yield from table(["next", ">count", ">probability"], rows)
    if reply["rolled"]:
        yield f"Rolled: {_token(reply['rolled'])}"
    if reply["levels"]:
        levels = (
            [level["depth"], level["branches"], f"{level['branching']:.2f}"] for level in reply["levels"]
        )
        yield from chain(
            [""], _tree(reply["tree"], ""), [""], table([">depth", ">branches", ">for each"], levels)
        )


def _tree(branches: list[Reply], indent: str) -> Iterator[str]:
    for branch in branches:
        yield f"{indent}{_token(branch)} ({branch['count']})"
        yield from _tree(branch["branches"], indent + "  ")


def _stats(reply: Reply) -> Iterator[str]:
    formats = {"words": ".1f", "breaks": ".1f", "breaks_per_word": ".3f", "no_breaks": ".1%", "copies": ".1%"}
    rows = [
        [
            row["text"],
            f"{row['corpus_words']:,}",
            row["n"],
            *(f"{row[name]:{how}} ±{row['errors'][name]:{how}}" for name, how in formats.items()),
        ]
        for row in reply["rows"]
    ] + [
        [
            "Published",
            "",
            row["n"],
            *(f"{row[name]:{how}}" if name in row else "" for name, how in formats.items()),
        ]
        for row in reply["published"]
    ]
    yield from table(
        ["text", ">size", ">n", ">words", ">breaks", ">breaks a word", ">no break", ">copies"], rows
    )
    yield f"Means of {reply['count']:,} sentences, ± one standard error; seed {reply['seed']}."
    for row in reply["rows"]:
        yield from (f"n={row['n']}{' (copy)' * one['copy']}: {one['text']}" for one in row["examples"])


def _score(reply: Reply) -> Iterator[str]:
    rows = (
        [_token(row) + " (unseen)" * row["unseen"], f"{row['probability']:.4g}", "; ".join(row["arithmetic"])]
        for row in reply["rows"]
    )
    yield from table(["word", ">probability", "arithmetic"], rows)
    how = "{smoothing}, n={n}".format_map(reply)
    yield f"Perplexity {_perplexity(reply)} over {len(reply['rows'])} predictions ({how})."
    yield _vocabulary(reply)


def _heldout(reply: Reply) -> Iterator[str]:
    yield from table(
        [">n", ">perplexity", ">zeros"], ([row["n"], _perplexity(row), row["zeros"]] for row in reply["rows"])
    )
    yield "Learnt {learnt:,} words, and made {predictions:,} predictions ({smoothing}).".format_map(reply)
    yield _vocabulary(reply)


def _structure(reply: Reply) -> Iterator[str]:
    def name(row: Reply) -> str:
        return f"n={row['n']}{', matching tags' * row['match_tags']}" if row["n"] else "real"

    shares = (
        [name(row), *(f"{row[key]:.1%}" for key in ("no_verb", "one_verb", "several_verbs"))]
        for row in reply["rows"]
    )
    yield from table(["sentences", ">no verb", ">one", ">several"], shares)
    for row in reply["rows"]:
        yield from [
            "",
            f"{name(row)}: "
            + ", ".join(f"{' '.join(one['tags'])} {one['share']:.1%}" for one in row["patterns"]),
        ]
        for example in row["examples"]:
            yield from table(
                [f" {token}" for token in example["tokens"]], [[f" {tag}" for tag in example["tags"]]]
            )


def _token(row: Reply) -> str:
    return "(end)" if row["token"] is None else "(space)" if row["token"] == " " else str(row["token"])


def _perplexity(row: Reply) -> str:
    return "infinite" if row["perplexity"] is None else f"{row['perplexity']:,.2f}"


def _vocabulary(reply: Reply) -> str:
    return f"Vocabulary: {reply['vocabulary']:,}. Unseen words: {reply['unseen']:,}."


REPORTS: dict[str, Callable[[Reply], Iterator[str]]] = {
    "generate": _generate,
    "read": _read,
    "trace": _trace,
    "ngrams": _ngrams,
    "find": _find,
    "next": _next,
    "stats": _stats,
    "score": _score,
    "heldout": _heldout,
    "structure": _structure,
}
