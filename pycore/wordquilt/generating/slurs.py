"""Slurs, which `auto` leaves out. The list is the most severe English one of the package profy-filter."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from wordquilt.corpus import Index
from wordquilt.shipped import shipped

_WORD = re.compile(r"[^\W_]+")


@cache
def _slurs() -> list[str]:
    listed: list[str] = json.loads(shipped("profy", "data/languages/english.json"))["severity"]["extreme"]
    return listed


def finder(named: Iterable[str] = ()) -> re.Pattern[str]:
    """Matches each slur as a whole word, or its plural, unless it is among some words that a person typed."""
    typed = {word.removesuffix("s") for word in _WORD.findall(" ".join(named).lower())}
    return _finder(tuple(slur for slur in _slurs() if slur.removesuffix("s") not in typed))


@lru_cache(8)
def _finder(slurs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![^\W_])(?:{'|'.join(map(re.escape, slurs)) or '(?!)'})s?(?![^\W_])", re.IGNORECASE
    )


def may_have_slurs(index: Index) -> bool:
    """Most texts have none, and their sentences need not be searched. Letters can spell anything."""

    def found() -> bool:
        listed = "\n".join(index.vocabulary.tokens).lower()
        return any(
            finder().match(listed, at.start()) for slur in _slurs() for at in re.finditer(slur, listed)
        )

    return index.vocabulary.kind == "letters" or index.derived("slurs", found)


def masked(text: str, slurs: re.Pattern[str]) -> str:
    """The text with only the first letter of each slur."""
    return slurs.sub(lambda match: match[0][0] + "–" * (len(match[0]) - 1), text)
