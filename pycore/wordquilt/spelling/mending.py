"""Balances the quotes and brackets of a sentence that was sewn from several passages.

`he said, “go home` becomes `he said, “go home”`, and `home,” he said.` becomes `“home,” he said.`
A stray bracket, or a quote that cannot be paired at either end, is left out. Apostrophes and smileys stay.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

# Each kind of mark, as pairs of opener and closer. Languages differ on which way a quote points.
_FAMILIES = (
    '""',
    "“”„“””",
    "«»»«",
    "‹››‹",
    "‘’‚‘''`'",
    "「」",
    "『』",
    "()",
    "[]",
    "{}",
    "（）",
    "【】",
    "《》",
    "〈〉",
)
_QUOTES = 7  # the families before this one are quotes, the rest brackets
_FAMILY = {char: number for number, pairs in enumerate(_FAMILIES) for char in pairs}
_PAIRS = [pairs[at : at + 2] for pairs in reversed(_FAMILIES) for at in reversed(range(0, len(pairs), 2))]
_CLOSER = {pair[0]: pair[1] for pair in _PAIRS}
_OPENER = {pair[1]: pair[0] for pair in _PAIRS}
_SINGLE = _FAMILY["'"]
_TWO_WAY = "\"“”«»‹›‘'"
_NEAR = 20  # the characters on each side of a mark that decide its role

MARK = re.compile(f"[{re.escape(''.join(_FAMILY))}]")
MAY_MATTER = re.compile(rf"{MARK.pattern}(?<![^\W_]['’](?=[^\W_]))")  # all but the likes of `it's`
_SMILEY = re.compile(r"(?:^|(?<=\w))[:;=]'?-?[()]+$|^\(+-?[:;]$")
_ELISION = re.compile(r"(?i)(?:t(?:is|was|were|will|would|ain|il|ill)?|em|n|bout|cause|\d\ds?)\b")

OPENS, CLOSES, MAY_CLOSE, EITHER = "<>?="


class Mending(NamedTuple):
    """What to put before the text, for each of its marks and after it, and whether any mark is left out."""

    before: str
    marks: tuple[str, ...]
    after: str
    drops: bool


def marks_in(token: str, single_quotes: bool) -> Iterator[tuple[int, str]]:
    """The offset of each quote and bracket of a token, and its role."""
    smiley = token[-1] in "():;" and _SMILEY.search(token, max(0, len(token) - _NEAR))
    for match in MAY_MATTER.finditer(token, 0, smiley.start() if smiley else len(token)):
        at, char = match.start(), match[0]
        if role := _role(token[max(0, at - _NEAR) : at], char, token[at + 1 : at + _NEAR], single_quotes):
            yield at, role


def _role(before: str, char: str, after: str, single_quotes: bool) -> str | None:
    leads, trails = any(map(str.isalnum, after)), any(map(str.isalnum, before))
    if leads and trails:  # in the middle, as in `said—"Go` or `it's`
        leads, trails = after[0].isalnum(), before[-1].isalnum() or before[-1] in ".,!?;"
        if before[-1] in ".,!?;" and leads and char != "’":
            trails = False
    if char in "'’`":
        return _apostrophes_role(before, char, after, leads, trails) if single_quotes else None
    if char in _TWO_WAY and leads != trails:
        return OPENS if leads and char != "”" else CLOSES if trails else EITHER
    if char == '"':
        return CLOSES if before[-1:] in tuple(".,!?;") else EITHER
    if char == "‘" and leads:
        return None
    return OPENS if char in _CLOSER and char not in "”»›" else CLOSES


def _apostrophes_role(before: str, char: str, after: str, leads: bool, trails: bool) -> str | None:
    if leads:
        return None if trails or char == "’" or _ELISION.match(after) else OPENS
    if char == "`" or not before:
        return None
    return MAY_CLOSE if before[-1].isalnum() else CLOSES


@lru_cache(4096)
def mending(marks: tuple[str, ...]) -> Mending:
    """How to balance a sentence, given its marks in order, each as its role followed by itself."""
    before = ""
    dropped: set[int] = set()
    opened: list[tuple[int, str]] = []
    seen: set[int] = set()  # the families that have had a mark
    for number, mark in enumerate(marks):
        role, char = mark[0], mark[1]
        family = _FAMILY[char]
        families = [_FAMILY[opener] for _, opener in opened]
        is_open = family in families
        if role == OPENS or (role == EITHER and not is_open):
            if is_open and family < _QUOTES:
                dropped.add(number)
            else:
                opened.append((number, char))
        elif is_open:
            while _FAMILY[opened[-1][1]] != family:
                dropped.add(opened.pop()[0])
            opened.pop()
        elif role == MAY_CLOSE:
            continue
        elif family < _QUOTES and family not in seen and not opened and char in _OPENER:
            before = _OPENER[char] + before
        else:
            dropped.add(number)
        seen.add(family)
    after = ""
    for number, char in reversed(opened):
        if _FAMILY[char] < _QUOTES and char in _CLOSER:
            after += _CLOSER[char]
        else:
            dropped.add(number)
    kept = tuple("" if number in dropped else mark[1] for number, mark in enumerate(marks))
    return Mending(before, kept, after, bool(dropped))
