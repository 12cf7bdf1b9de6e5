"""The forms of poem: each line's metre and rhyme, and the ways in which lines make sentences.

A *plan* gives the role of each line of a sentence, and the mark after it. `W,C.` is

    When all the guests had gathered in the hall,
    I heard the sound of footsteps on the stair.

| Role | Is                                  | Role | Is                                    |
| C    | a main clause                       | P    | a phrase of place or time             |
| A    | one that opens with `and` or `but`  | N    | a noun phrase                         |
| W    | one that opens with `when` or `if`  | F    | any words, found without grammar      |
| V    | `and` with a verb: `and shut it`    |      |                                       |
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from wordquilt.verse.metre import Metre

_PENTAMETER, _TETRAMETER = Metre("-/" * 5), Metre("-/" * 4)
_LONG, _SHORT = Metre("-!--!--!", "--!--!--!"), Metre("-!--!", "--!--!")
_FIVE, _SEVEN = Metre("." * 5), Metre("." * 7)
FREE = Metre(*("." * syllables for syllables in range(7, 11)))

_FIRST = ("C,A.", "C,V.", "W,C.", "C,W.", "C P.", "P,C.", "C;C.")
_NEXT = (*_FIRST, "A,A.", "A,V.", "A,W.", "A P.", "A;C.")
_LAST = ("A.", "C.")
_HAIKU = ("N—C P ", "C P—N ", "P C—N ", "N—N P ", "N P—C ", "N—P C ", "C P—C ", "N P—N ", "P C V ")
_HAIKU_WITH_TWO_VERBS = ("N—C V ", "N—C,A ", "N—W,C ", "C V—N ", "C,A—N ", "W,C—N ")
_WITH_FREE = ("F F.", *(plan for role in "CNP" for plan in (f"F {role}.", f"{role},F.")))


class Slot(NamedTuple):
    """The place of one line. Those with the same `rhyme` must rhyme. `initial` is an acrostic's letter."""

    metre: Metre
    rhyme: str = ""
    initial: str = ""


class Form(NamedTuple):
    """`sentences` has the plans for each, and `stanzas` the lines in each. `reading` is in tokens.

    That much of the text is read before the first try: enough to have good lines to choose from.
    """

    name: str
    slots: Sequence[Slot]
    sentences: Sequence[Sequence[str]]
    stanzas: Sequence[int]
    reading: int

    def loosened(self) -> "Form":
        """For a text that has few lines to give: they may follow one another in any order."""
        return self._replace(sentences=[[*plans, *_loose(plans[0])] for plans in self.sentences])


def _loose(like: str) -> Iterator[str]:
    """Plans with as many lines as one, and the same last mark."""
    for roles in product("CNP", repeat=len(like) // 2):
        marks = [" " if two[1] == "P" else ";" if two == ("C", "C") else "—" for two in pairwise(roles)]
        yield "".join(map(str.__add__, roles, [*marks, like[-1]]))


def _rhymed(scheme: str, metre: Metre) -> list[Slot]:
    return [Slot(metre, rhyme) for rhyme in scheme]


_LIMERICK = [*_rhymed("aa", _LONG), *_rhymed("bb", _SHORT), *_rhymed("a", _LONG)]
FORMS = {
    form.name: form
    for form in (
        Form(
            "haiku", [Slot(_FIVE), Slot(_SEVEN), Slot(_FIVE)], [(*_HAIKU, *_HAIKU_WITH_TWO_VERBS)], [3], 1200
        ),
        Form("couplet", _rhymed("aa", _PENTAMETER), [_FIRST], [2], 7000),
        Form("quatrain", _rhymed("abab", _TETRAMETER), [_FIRST, _NEXT], [4], 10_000),
        Form("limerick", _LIMERICK, [_FIRST, _NEXT, _LAST], [5], 16_000),
        Form("sonnet", _rhymed("ababcdcdefefgg", _PENTAMETER), [_FIRST] + [_NEXT] * 6, [4, 4, 4, 2], 28_000),
    )
}


def acrostic(words: Sequence[str]) -> Form:
    """A line for each letter, and a stanza for each word. It has to take what starts with its letters."""
    slots = [Slot(FREE, initial=letter) for word in words for letter in word]
    sentences: list[Sequence[str]] = []
    for word in words:
        pairs, odd = divmod(len(word), 2)
        sentences += [(*_NEXT, *_WITH_FREE)] * pairs + [(*_LAST, "F.")] * odd
    return Form("acrostic", slots, sentences, list(map(len, words)), 2000).loosened()
