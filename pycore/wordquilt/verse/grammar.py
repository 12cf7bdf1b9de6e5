"""Finds where a line may start and end within a passage of English.

Prose may lean on what is around it, and a line may not. So only a few plain shapes are taken, and each only
up to where a phrase ends. In these patterns a word is one character: its tag, from english/tags.py.

    When it rained, the old man sat by the fire | in the kitchen.
    ^W   ^C       $ ^C              ^P ^N      $  ^P ^N         $
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordquilt.verse.words import Token, listed

_NOMINAL = "(?:J?s)?#?(?:R?J(?:&J)?)*N?[NP](?:&[NP])?"
_NOUN_PHRASE = f"(?:(?:q?[adq])?{_NOMINAL}|MM?)"
_SUBJECT = f"[Ii]|(?:q?[dq]|a){_NOMINAL}(?:[op]{_NOUN_PHRASE})?|[MN]?M|J?P"
_CLAUSE = re.compile(f"(R{{0,2}}|p[RJ]|p{_NOUN_PHRASE})(?:({_SUBJECT})R?[FT]|(C))")
_ORDER = re.compile("R?Y(?=[adqO])")
_PREDICATE = re.compile("(?:[adqsJ#NPMOpouRtVEG]|(?<=[NP])&(?=[NP])|(?<=J)&(?=J))*")
_BORDER = re.compile(f"[Whw]|&(?=R?[FTYW]|{_CLAUSE.pattern})")
NOUNS = re.compile(f"({_NOUN_PHRASE})(?:o{_NOUN_PHRASE})?(?:(p){_NOUN_PHRASE}(?:o{_NOUN_PHRASE})?)?")

_ENDS_EARLY = re.compile("[NPM](?=p.|&[adpV])")
_ENDS_AT_A_COMMA = re.compile("(?:[NPMO]|[FTVEG]O?u)$")
_ENDS_AT_A_STOP = re.compile("(?:[NPMOu]|[FTVEGC]R*[JVEGR]|[NPO]R|[NP]T|J&J)$")

_LINKS = listed("and but yet for so")
_CONDITIONS = listed("when while if though although because till until before whenever")
_OPENERS = listed(
    "again already always at away down first here indeed last length meanwhile night now often once only "
    "perhaps presently so sometimes soon still then there thus times together up vain yet"
)
_SPEECH = listed("said says asked replied answered cried remarked observed added continued thought was had")
# These verbs need the phrase after their object: `put the book on the shelf`.
NEEDY = re.compile(
    "put|set|lay|laid|place|g[ai]ve|br[io]|thr[eo]w|thrust|ke[ep]|t[ao]o?k|turn|fix|cast|dr[ae]w"
)
PLACING = listed(
    "above across after against along amid among around at before behind below beneath beside beyond in "
    "inside like near on outside over through under upon within"
)
SETTINGS = frozenset("hlntw")  # the fields of houses, land, weather, things and time


class Clause(NamedTuple):
    """It may open a line at each of the `openings`, in the role given. Its shape is plain up to `limit`."""

    openings: list[tuple[int, str]]
    subject: int
    verb: int
    limit: int


class Stretch(NamedTuple):
    """The words from `start` up to `stop`, between commas or clauses. A line may have any of the `ends`."""

    start: int
    stop: int
    ends: list[int]
    clause: Clause | None


def stretches(tokens: Sequence[Token], tags: str, marks: str) -> Iterator[Stretch]:
    """A passage is parted at its commas, and before each word that opens a clause."""
    borders = {0, len(tags), *(border.start() for border in _BORDER.finditer(tags))}
    borders.update(at + 1 for at, mark in enumerate(marks) if mark != " ")
    for start, stop in pairwise(sorted(borders)):
        if stop - start > 1:
            # A question has another order, and after `sea—which` there is no telling what is left out.
            is_free = marks[-1] != "?" and (not start or bool(tokens[start - 1].shown))
            clause = _clause(tokens, tags[:stop], start, marks[start - 1] == " ") if is_free else None
            yield Stretch(start, stop, _ends(tokens, tags[:stop], start, marks[stop - 1]), clause)


def _ends(tokens: Sequence[Token], tags: str, start: int, mark: str) -> list[int]:
    ends = []
    for noun in _ENDS_EARLY.finditer(tags, start):
        before = tags[: noun.start()].rstrip("adqsJ#NPMo")
        if before[-1:] == "p" or not NEEDY.match(tokens[len(before.rstrip("uO")) - 1].plain):
            ends.append(noun.end())
    ending = _ENDS_AT_A_STOP if mark == "." else _ENDS_AT_A_COMMA
    last = tokens[len(tags) - 1]
    is_no_verb = tags[-1] == "V" and last.entry[0][0] not in "VFNJ"  # `I will mine`
    is_unfinished = last.plain in _SPEECH or last.plain == "not" or last.is_helper  # `he was not`
    if ending.search(tags, start) and not is_no_verb and not is_unfinished:
        ends.append(len(tags))
    return ends


def _clause(tokens: Sequence[Token], tags: str, start: int, is_run_on: bool) -> Clause | None:
    """The one that a stretch is, if any. It `is_run_on` if no mark stands before it."""
    first = tokens[start].plain
    is_relative = tags[start] == "h" and tags[start - 1] not in "FTVEJ"  # as in `the book that I read`
    if is_relative or first in ("as", "than"):
        return None
    is_as_if = bool(start) and tokens[start - 1].plain == "as"
    role = "A" if first in _LINKS else "W" if first in _CONDITIONS and not is_as_if else ""
    body = start + bool(role or tags[start] in "Wh")
    openings = [(start, role)] if role else []
    if first not in ("if", "though", "unless", "lest"):  # `if he were`
        openings.append((body, "C"))
    if clause := _CLAUSE.match(tags, body):
        subject, verb = clause.end(1), clause.end() - 1
        is_second_subject = is_run_on and tags[start - 1 : body] in ("M&", "N&", "P&") and tags[body] in "MNP"
        if is_second_subject or not _stands_alone(tokens, tags, verb):
            return None  # the first is as in `Tom and Ann left`
        if not _opens_well(tokens[body:subject], clause[1]):
            openings.clear()
        if subject > body and tags[subject] in "Id" and tokens[subject - 1].plain not in ("time", "way"):
            openings.append((subject, "C"))
    elif order := _ORDER.match(tags, body):
        subject = verb = order.end() - 1
    elif first == "and" and tags[body : body + 1] == "T" and not tokens[body].is_helper:
        openings, subject, verb = [(start, "V")], body, body
    else:
        return None
    predicate = _PREDICATE.match(tags, verb + 1)
    assert predicate
    return Clause(openings, subject, verb, predicate.end())


def _opens_well(opener: Sequence[Token], tags: str) -> bool:
    """Whether the words before a subject stand by themselves: `At last` does, and `By the time` does not."""
    if len(tags) > 2 and tags[1] in "ad":
        return opener[-1].plain not in ("time", "moment", "way", "instant")
    return all(token.plain in _OPENERS or token.plain.endswith("ly") for token in opener)


def _stands_alone(tokens: Sequence[Token], tags: str, verb: int) -> bool:
    """A helping verb may lean on what is around it: `as he did at first`, `as it were`, `it was to me`."""
    token, rest = tokens[verb], tags[verb + 1 :].lstrip("R")
    if token.field == "X":
        return rest[:1] in "V"
    if token.field == "B":
        is_singular = tags[verb - 1] in "NM" or tokens[verb - 1].plain in ("i", "he", "she", "it")
        is_to = rest[:1] == "p" and tokens[len(tags) - len(rest)].plain == "to"
        return not is_to and not (is_singular and token.plain in ("were", "are"))
    return True
