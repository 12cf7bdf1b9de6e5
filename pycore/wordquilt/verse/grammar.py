"""Finds the phrases of a passage that could be lines, and the seams at which two such can be sewn together.

Prose may lean on what is around it, and a line may not. So only a few plain shapes are taken, each whole and
up to where its phrase ends. In these patterns a word is one character: its tag, from english/tags.py.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordquilt.verse.words import Token

_NOMINAL = "(?:J?s)?#?(?:R?J(?:&J)?)*N?[NP](?:&[NP])?"
_NOUN_PHRASE = f"(?:(?:q?[adq])?{_NOMINAL}|M)"
_WITH_OF = f"{_NOUN_PHRASE}(?:o{_NOUN_PHRASE})?"
_SUBJECT = f"[Ii]|(?:q?[dq]|a){_NOMINAL}(?:[op]{_NOUN_PHRASE})?|M|J?P"
_CLAUSE = re.compile(f"(?:R{{0,2}}|p{_NOUN_PHRASE})(?:({_SUBJECT})R?([FT])|(C))")
_ORDER = re.compile("R?(Y)[adqO]")
_PREDICATE = re.compile("(?:[adqsJ#NPMOpouRtVEG]|(?<=[NP])&(?=[NP])|(?<=J)&(?=J))*")
_NOUNS = re.compile(f"({_NOUN_PHRASE})(?:o{_NOUN_PHRASE})?(?:(p){_WITH_OF})?")
_BORDER = re.compile(f"W|[hw]|&(?=R?[FTYW]|{_CLAUSE.pattern})")
_ENDS_ANYWHERE = re.compile("(?:[NPMO]|[FTVEG]O?u)$")
_ENDS_AT_A_STOP = re.compile("(?:[NPMOu]|[FTVEGC]R*[JVEGR]|[NPO]R|[NP]T|J&J)$")

_LINKS = ("and", "but", "yet", "for", "so")
_CONDITIONS = ("when", "while", "if", "though", "although", "because", "till", "until", "before", "whenever")
_PLACING = frozenset(
    "above across after against along amid among around at before behind below beneath beside beyond in "
    "inside like near on outside over through under upon within".split()
)
_SETTINGS = frozenset("hlnw")  # the fields of houses, land, weather and time
_PEOPLE = ("i", "he", "she", "we", "you", "they")

# What must agree beside the token at a seam, and how likely that is to make sense.
Key = tuple[str, float]


class Stretch(NamedTuple):
    """The words of a passage up to `end`. A line can start at each of the `openings`, in the role given.

    `verb` is the place of its finite verb, or -1. Each of the `seams` has its keys, the best first.
    """

    openings: list[tuple[int, str]]
    seams: list[tuple[int, list[Key]]]
    verb: int
    end: int


def stretches(tokens: Sequence[Token], tags: str, marks: str) -> Iterator[Stretch]:
    """A passage is parted at its commas, and before each word that opens a clause."""
    borders = {0, len(tags), *(border.start() for border in _BORDER.finditer(tags))}
    borders.update(at + 1 for at, mark in enumerate(marks) if mark != " ")
    ordered = sorted(borders)
    for start, end in zip(ordered, ordered[1:], strict=False):
        ending = _ENDS_AT_A_STOP if marks[end - 1] == "." else _ENDS_ANYWHERE
        if end - start > 1 and ending.search(tags, max(start, end - 4), end) and tokens[end - 1].shown:
            is_free = not start or bool(tokens[start - 1].shown)  # after `sea—which`, a clause is not
            yield _Reader(tokens, tags[:end], start).stretch(is_free and marks[-1] != "?")


class _Reader:
    """Reads one stretch, which ends where the `tags` do."""

    def __init__(self, tokens: Sequence[Token], tags: str, start: int) -> None:
        self._tokens = tokens
        self._tags = tags
        self._start = start
        self._openings: list[tuple[int, str]] = []
        self._seams: list[tuple[int, list[Key]]] = []

    def stretch(self, may_be_a_clause: bool) -> Stretch:
        verb = self._clause() if may_be_a_clause else -1
        tags = self._tags
        for at in range(max(self._start, verb, len(tags) - 9), len(tags) - 1):
            if tags[at] in "poad" or (tags[at] in "FTVGY" and tags[at + 1] in "JP"):
                self._noun_phrase(at)
        return Stretch(self._openings, self._seams, verb, len(tags))

    def _clause(self) -> int:
        """If the stretch is one, note its openings and seams, and give the place of its verb."""
        tokens, tags, start = self._tokens, self._tags, self._start
        first = tokens[start].plain
        role = "A" if first in _LINKS else "W" if first in _CONDITIONS else ""
        body = start + bool(role or tags[start] in "Wh")
        if clause := _CLAUSE.match(tags, body):
            verb, subject = clause.end() - 1, max(clause.start(1), clause.start(3))
        elif order := _ORDER.match(tags, body):
            verb = subject = order.start(1)
        elif first == "and" and tags[body : body + 1] == "T" and not tokens[body].entry[2].isupper():
            role, verb, subject = "V", body, body
        else:
            return -1
        is_relative = tags[start] == "h" and tags[start - 1] not in "FTVE"  # as in `the book that I read`
        if is_relative or first in ("as", "than") or not _PREDICATE.fullmatch(tags, verb + 1):
            return -1
        if role:
            self._openings.append((start, role))
        if role != "V" and first not in ("if", "though", "unless", "lest"):  # `if he were`
            self._openings.append((body, "C"))
        self._clause_seams(subject, verb)
        return verb

    def _clause_seams(self, subject: int, verb: int) -> None:
        """`And then he [went home]`, `The old man could [not sleep]` and `I began to [feel the cold]`."""
        tokens, tags, seams = self._tokens, self._tags, self._seams
        noun = next(
            (at for at in range(subject, verb) if tags[at] in "IiMNP" and tags[at + 1] not in "NP"), verb
        )
        word = tokens[noun].plain
        is_person = word in _PEOPLE or tags[noun] == "M" or tags[noun] in "TY"
        field = "p" if is_person else word if tags[noun] in "iC" else tokens[noun].entry[2] or word
        if tags[subject] in "Iid" and subject > self._start:
            seams.append((subject, [("^" + tags[verb], 2)]))
        if tags[noun] in "NP" and noun == verb - 1:
            seams.append((noun, [("^", 3)]))
        for at in range(verb, len(tags) - 1):
            tag, after = tags[at], tags[at + 1]
            is_helper = tokens[at].entry[2].isupper()
            if at == verb:
                key = f"v{tags[noun] == 'P'}{after}"
                seams.append((at, [(f"{key}={word}", 2.5), (key + field, 1.2 if field != "p" else 2)]))
            elif tag in "VEG" and not is_helper:
                is_active = tag == "E" and any(one.entry[2] == "H" for one in tokens[max(verb, at - 2) : at])
                is_passive = tag == "E" and not is_active
                seams.append((at, [(f"{tag}{is_passive}{after}{field}", 2.5)]))
            elif tag == "t" and after == "V":
                seams.append((at, [(f"t{tokens[at - 1].plain}{field}", 2.2)]))

    def _noun_phrase(self, at: int) -> None:
        """`She waited at [the door]`, `at the [door of the inn]` and `at the old [door]`."""
        tokens, tags = self._tokens, self._tags
        first = at if tags[at] in "ad" else at + 1
        if not (nouns := _NOUNS.fullmatch(tags, first)):
            return
        noun = nouns.end(1) - 1
        word, field = tokens[noun].plain, "p" if tags[noun] == "M" else tokens[noun].entry[2]
        before = tags[first - 1] if first > self._start else ","
        if first == at or tags[first] == "J" or tags[first : noun + 1] == "P":
            if tags[noun] != "M" and tags[first] != "d" or tokens[first].plain == "the":
                self._openings.append((first, "N"))
        if before not in "poFTVEGYu" or tags[at] not in "poad":
            return
        is_bare = tags[first : noun + 1] == "N"  # as in `in fact` and `at last`
        if first > at and tokens[at].plain in _PLACING and field in _SETTINGS and not is_bare:
            self._openings.append((at, "P"))
        # What governs the phrase is a verb, or a preposition with the word before it.
        link = tokens[first - 1].plain
        if before in "po":
            governor = tokens[first - 2].plain if first - 1 > self._start else ""
            is_telling = bool(governor) and tags[first - 2] in "NPFTVEGJ"
        else:  # `put the book on the shelf` needs its second phrase
            governor, is_telling = tokens[nouns.start(2)].plain if nouns[2] else "", True
        keys: list[Key] = []
        if field and (is_telling or governor):
            keys.append((f"{link} {governor} {field}", 3 if is_telling else 2))
        if before in "po" and not is_bare:
            keys.append((f"{link}={word}", 2))
        if is_telling:
            keys.append((f"{link} {governor}", 1.2))
        if before in "po" and not is_bare:
            is_setting = link in _PLACING and field in _SETTINGS
            keys.append((f"{link}:{field}", 1.2 if is_setting else 0 if field else -1))
        if keys:
            self._seams.append((at, keys))
        if tags[at] in "ad" and tags[noun - 1] == "J" and field:
            self._seams.append(
                (noun - 1, [(f"J{link}{tags[noun]}{field}", 2.5), (f"J{tags[noun]}{field}", 1)])
            )
