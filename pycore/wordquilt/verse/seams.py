"""The seams of a stretch of English: where a line can leave it for another, and what must agree there.

As for a sentence, a seam is a token that both have. Each has several keys. The more that a key asks of the
two sides, the likelier the line is to make sense, and the higher is its merit.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordquilt.verse.grammar import NEEDY, NOUNS, PLACING, SETTINGS, Clause, Stretch
from wordquilt.verse.words import Token, listed

Key = tuple[str, float]

_PEOPLE = listed("i he she we you they")
# What follows these words and `of` suits no other: `none of them`, `a sort of frame`, `a couple of hundred`.
_MEASURES = listed(
    "none few lot kind kinds sort sorts type couple pair number dozen dozens hundreds thousands millions"
)
VERBS = "FTVEGY"
_KINDS = dict.fromkeys("NPMO", "n") | {"J": "j", "q": "q", "#": "q"}  # of what a preposition follows
_ARTICLES = dict.fromkeys("dqM", "d") | {"a": "a", "#": "#"}  # of what a noun phrase opens with
# After `the` or `my` any noun is grammatical, though seldom sensible. Only a short text needs that.
LAST_RESORT = -4.0


class Seam(NamedTuple):
    """A line may come to the token `at` from each of the `openings`, and go on to each of the `ends`."""

    at: int
    keys: list[Key]
    openings: Sequence[tuple[int, str]]
    ends: Sequence[int]
    is_of_clause: bool = False


class Shape(NamedTuple):
    """The words `start:end`, which could be a line in some role, if they were original and scanned."""

    start: int
    end: int
    role: str


def seams(tokens: Sequence[Token], tags: str, stretch: Stretch) -> tuple[list[Seam], list[Shape]]:
    """Those of a stretch, and its shapes."""
    start, stop, ends, clause = stretch
    found: list[Seam] = []
    shapes: list[Shape] = []
    if clause:
        own = [end for end in ends if clause.verb < end <= clause.limit]
        shapes += [Shape(at, end, role) for at, role in clause.openings for end in own]
        found += [
            Seam(at, keys, clause.openings, own, True) for at, keys in _in_a_clause(tokens, tags, clause)
        ]
    for at in range(start, stop - 1) if ends else ():
        if tags[at] in "poad" or (tags[at] in VERBS and tags[at + 1] in "JP"):
            first = at if tags[at] in "ad" else at + 1
            if nouns := [
                (end, one) for end in ends if end > first and (one := NOUNS.fullmatch(tags, first, end))
            ]:
                noun, own = nouns[0][1].end(1) - 1, [end for end, _ in nouns]
                roles = _roles(tokens, tags, at, first, noun)
                placed = [end for end, one in nouns if not one[2] or tokens[one.start(2)].plain in PLACING]
                shapes += [Shape(place, end, role) for place, role in roles for end in placed]
                openings = [(one.start, one.role) for one in shapes if one.start < at + 1 < one.end]
                if clause and clause.verb < at < clause.limit:
                    openings += clause.openings
                openings = list(dict.fromkeys(openings))
                for seam, keys in _at_nouns(tokens, tags, start, at, first, noun):
                    found.append(Seam(seam, keys, openings, own))
    return found, shapes


def _roles(tokens: Sequence[Token], tags: str, at: int, first: int, noun: int) -> list[tuple[int, str]]:
    """Whether a noun phrase can open a line, or the preposition before it."""
    own, roles = tags[first : noun + 1], []
    if own[-1] != "M" and (own[0] in "JP" or first == at):
        roles.append((first, "N"))
    if (
        first > at
        and tokens[at].plain in PLACING
        and tokens[noun].field in SETTINGS
        and own != "N"
        and "q" not in own
    ):
        roles.append((at, "P"))
    return roles


def _in_a_clause(tokens: Sequence[Token], tags: str, clause: Clause) -> Iterator[tuple[int, list[Key]]]:
    """`And then he [went home]`, `The old man could [not sleep]` and `I began to [feel the cold]`."""
    _, subject, verb, limit = clause
    nouns = (at for at in range(subject, verb) if tags[at] in "IiMNP" and tags[at + 1] not in "NPM")
    noun = next(nouns, verb)
    word = tokens[noun].plain
    is_person = word in _PEOPLE or tags[noun] in "MTY"
    field = "p" if is_person else word if tags[noun] in "iC" else tokens[noun].field or word
    if tags[subject] in "Iid":
        yield subject, [("^" + tags[verb], 2.5)]
    if tags[noun] in "NP" and noun == verb - 1:
        yield noun, [("^", 3)]
    for at in range(verb, limit - 1):
        tag, after, is_helper = tags[at], tags[at + 1], tokens[at].is_helper
        if at == verb:
            key = f"v{tags[noun] == 'P'}{after}"
            yield at, [(f"{key}={word}", 2.8), (key + field, 2.3 if field == "p" else 1.5)]
        elif tag in "VEG" and not is_helper:
            is_passive = tag == "E" and all(one.field != "H" for one in tokens[max(verb, at - 2) : at])
            yield at, [(f"{tag}{is_passive}{after}{field}", 2.8)]
        elif tag == "t" and after == "V":
            yield at, [(f"t{tokens[at - 1].plain}{field}", 2.3)]
        elif at == verb + 1 and tokens[verb].is_helper and tag in "RVE":  # `could not`, `had been`
            yield at, [(f"{tokens[verb].plain}{after}{field}", 2.5)]


def _at_nouns(
    tokens: Sequence[Token], tags: str, start: int, at: int, first: int, noun: int
) -> Iterator[tuple[int, list[Key]]]:
    """`She waited at [the door]`, `at the [door of the inn]` and `at the old [door]`."""
    before = tags[first - 1] if first > start else ","
    word, field = tokens[noun].plain, "p" if tags[noun] == "M" else tokens[noun].field
    anywhere = [("any", LAST_RESORT)] * (first == at and tags[noun] != "M" and word not in _MEASURES)
    if before not in "po" or tags[at] not in "poad":
        if anywhere:
            yield at, anywhere
        return
    link = tokens[first - 1].plain
    is_bare = tags[first : noun + 1] == "N" and before == "p"  # as in `in fact` and `at last`
    # What governs the phrase is its preposition, and the word before that.
    governor = tokens[first - 2] if first - 1 > start else None
    kind = "" if not governor else governor.field if governor.is_helper else _KINDS.get(tags[first - 2], "v")
    # `thousands of` needs a plural, and `some of` an article.
    number = tags[noun] + _ARTICLES.get(tags[first], "") if before == "o" else ""
    is_bound = governor and _binds(governor, tags[first - 2], before)
    keys: list[Key] = []
    if governor:
        is_telling = tags[first - 2] in "NPJ" + VERBS and not governor.is_helper
        keys += [(f"{link} {governor.plain} {number}{field or word}", 3.3 if is_telling else 1.8)]
        keys += [(f"{link} {governor.plain} {number}", 1.3)] * is_telling
    if not is_bare and not is_bound:
        is_setting = link in PLACING and field in SETTINGS
        keys += [(f"{link}={word}", 2 if is_setting else 1.3)]
        keys += [(f"{link}:{kind}{number}{field}", 1.2 if is_setting else -0.2 if field else -1.5)]
        keys += [(f"{link};{kind}{number}", -2.5), *anywhere]
    if keys:
        yield at, sorted(keys, key=lambda key: -key[1])
    if first == at and tags[noun - 1] == "J" and field:
        yield noun - 1, [(f"J{link}{tags[noun]}{field}", 2.8), (f"J{tags[noun]}{field}", 1)]


def _binds(governor: Token, tag: str, link: str) -> bool:
    """Whether only its own kind of phrase can follow a word and its preposition: `none of`, `put on`."""
    if link == "o":
        return tag in "q#O" or governor.plain in _MEASURES
    return tag in VERBS and bool(NEEDY.match(governor.plain))
