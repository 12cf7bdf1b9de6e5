"""Whether words scan. Each syllable gets a *weight*, from its stress in the dictionary and its word's tag.

    the shadow of the ancient tree
    0   1 0    w  0   1  0    1

| Weight | Is                                         | Stands                           |
| 1      | a main stress; a noun or verb of one       | on a beat                        |
| 0      | no stress; `the`, `a`, `my`                | off the beat                     |
| x      | a lesser stress; `old`, `not`, `me`        | anywhere                         |
| w      | a light word: `of`, `and`, `was`, `he`     | off the beat, or on an iamb's    |
| ?      | a stress that is in doubt, as in `record`  | only where syllables are counted |
"""

from functools import cache
from math import fsum

from wordquilt.verse.dictionary import Sound

# In a pattern, `-` is off the beat, `/` and `!` are the beats of an iamb and an anapaest, and `.` is any.
_TAKES = {"-": "0xw", "/": "1xw", "!": "1x", ".": "01xw?"}
_ROUGH = {"/w": 0.35, "/x": 0.1, "!x": 0.3, "-x": 0.25}
_LIGHT_PRONOUNS = ("it", "him", "her", "them", "us")


def weights(word: str, sound: Sound, tag: str, is_helper: bool) -> str:
    """Those of a word's syllables. `is_helper` is for be, have and the modals."""
    if len(sound.stress) != 1:
        is_in_doubt = sound.shifts and tag not in "pW"
        if is_in_doubt:
            return "?" * len(sound.stress)
        return sound.stress.replace("2", "x").replace("100", "10w")  # the end of `suddenly` can be lifted
    if tag in "ad":
        return "0"
    if is_helper:
        return "x" if tag == "V" or word.endswith("n't") else "w"
    if tag in "pot&WhIiC" or word in _LIGHT_PRONOUNS:
        return "w"
    return "1" if tag in "NPMsFTYVEG" else "x"


class Metre:
    """The patterns that a line may have. They differ only in how they start."""

    def __init__(self, *patterns: str) -> None:
        self._patterns = patterns
        self.longest = max(map(len, patterns))
        self.lacking = cache(self._lacking)
        self.rooms = cache(self._rooms)
        self.ends = cache(self._ends)
        self.roughness = cache(self._roughness)

    def _lacking(self, head: str) -> list[int]:
        """How many more syllables a line can have that starts with these weights. Empty if it cannot."""
        return [len(one) - len(head) for one in self._patterns if _fits(head, one[: len(head)])]

    def _rooms(self, middle: str) -> list[int]:
        """How many syllables from its end a line can have these weights start, with more after them."""
        rooms = range(len(middle) + 1, self.longest - 1)
        return [room for room in rooms if self._ends(middle.ljust(room, "x"))]

    def _ends(self, tail: str) -> bool:
        """Whether a line can end with these weights."""
        return any(_fits(tail, one[-len(tail) :]) for one in self._patterns)

    def _roughness(self, line: str) -> float:
        """A line is heard to scan most easily if its beats, and nothing else, are strong."""
        pattern = next(one for one in self._patterns if len(one) == len(line))
        return fsum(_ROUGH.get(place + weight, 0) for place, weight in zip(pattern, line, strict=True))


def _fits(some: str, pattern: str) -> bool:
    return len(some) == len(pattern) and all(map(str.__contains__, map(_TAKES.__getitem__, pattern), some))
