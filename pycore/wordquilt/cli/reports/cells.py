"""Numbers, tokens and places as the tables show them."""

from collections.abc import Iterator

from wordquilt.api import Reply
from wordquilt.cli.terminal import table


def figure(value: float) -> str:
    """Three significant digits, or all of a larger number's, so that only 0 reads as 0."""
    return f"{value:,.0f}" if 100 <= value < 1e9 else f"{value:.3g}"


def percent(share: float) -> str:
    return f"{figure(100 * share)}%"


def token(row: Reply) -> str:
    return "(end)" if row["token"] is None else "(space)" if row["token"] == " " else str(row["token"])


def phrase(tokens: list[str], reply: Reply) -> str:
    return "".join(tokens).replace(" ", "␣") if reply["tokens"] == "letters" else " ".join(tokens)


def places(rows: list[Reply]) -> Iterator[str]:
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
