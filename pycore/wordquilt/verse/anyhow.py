"""Lines for an acrostic without grammar: in another language, or for a letter that opens no English phrase.

A line starts at a word with the letter, turns into another passage at words that both have, and goes on to a
mark of punctuation. If there is no such seam, a few words by themselves will do.
"""

import re
from collections.abc import Iterator
from itertools import islice

from wordquilt.generating.chance import Random
from wordquilt.jobs import Job, Progress
from wordquilt.reading.tokens import END
from wordquilt.verse.brief import Brief
from wordquilt.verse.finding import places_of, shuffled
from wordquilt.verse.pieces import UNSEWN
from wordquilt.verse.stock import Draft

_MARK = re.compile(r"[.,;:!?…，。；：！？、।،؛؟][\W_]*$")
_LONGEST = 9  # tokens
_HEADS, _TAILS = 40, 25  # that are looked at, for a letter and for a seam
_SAMPLE = 200  # of the places of a seam, that those are drawn from
_MOST_SHARED = 3  # words of a seam
_MERIT = -12  # below that of a line that has grammar, unless that is a last resort


def drafts(brief: Brief, random: Random, attempt: int) -> Job[list[Draft]]:
    letters = dict.fromkeys(slot.initial.casefold() for slot in brief.form.slots)
    found: list[Draft] = []
    for done, letter in enumerate(letters):
        yield Progress("Sewing lines", done, len(letters))
        found += _starting_with(brief, letter, random, attempt)
    return found


def _starting_with(brief: Brief, letter: str, random: Random, attempt: int) -> Iterator[Draft]:
    index, tokens = brief.index, brief.index.vocabulary.tokens

    def rest(start: int) -> str:
        """The code from a position up to the next mark, if that is near."""
        code = index.code[start : start + 2 * _LONGEST].partition(END)[0]
        ends = (at + 1 for at, token in enumerate(code) if _MARK.search(tokens[ord(token)]))
        return code[: next(ends, len(code))]

    def opens(position: int) -> bool:
        before = index.code[position - 1]
        return before == END or bool(_MARK.search(tokens[ord(before)]))

    def draft(merit: float, code: str, *places: int) -> Draft:
        merit += _MERIT + 4 * opens(places[0]) + (index.code[places[0] - 1] == END) + 2 * random()
        return Draft(merit, code, "F", places=places, wants=brief.wants(code))

    for start in islice(places_of(brief, letter, random), _HEADS * (1 + attempt)):
        own = rest(start)
        if len(own) <= UNSEWN:
            yield draft(len(own) / 2 - 1, own, start)
        else:
            yield draft(-6, own[:UNSEWN], start)
        for size in range(2, min(len(own), _LONGEST - 2)):
            for shared in range(1, min(size, _MOST_SHARED + 1)):
                seams = brief.request.used.positions(own[size - shared : size])
                for seam in islice(shuffled(seams[:: len(seams) // _SAMPLE + 1], random), _TAILS // size):
                    tail = rest(seam + shared)
                    if tail and size + len(tail) <= _LONGEST and not own.startswith(tail, size):
                        # A seam holds more often if both were as far from their starts, and from their ends.
                        alike = 2 * opens(seam + shared - size) - abs(len(own) - size - len(tail)) / 3
                        yield draft(
                            2 * shared - 3.5 + alike + min(size + len(tail), 6) / 4,
                            own[:size] + tail,
                            start,
                            seam,
                        )
        for phrase in brief.wanted:
            for place in brief.request.places(phrase.pattern)[:_TAILS]:
                if (size := own.find(index.code[place - 1]) + 1) and size + len(rest(place)) <= _LONGEST:
                    yield draft(0, own[:size] + rest(place), start, place)
