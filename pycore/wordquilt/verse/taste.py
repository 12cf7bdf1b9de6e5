"""What makes one line better than another that scans as well: things one can see, and few loose ends."""

from collections.abc import Sequence
from functools import cache

from wordquilt.verse.words import Token

# The words that a haiku is looked for around, and that any line is the better for.
SEASONS = tuple(
    "air autumn bank bee bees bird birds blossom boat bough branches breeze brook candle cloud clouds dark "
    "darkness dawn dew dream dreams dusk dust earth field fields flame fog forest frost garden grass ground "
    "heaven hill hills ice lake lamp leaf leaves light meadow mist moon moonlight morning mountain "
    "mountains night ocean path pond rain river road rock rocks roof rose sand sea seas shade shadow shadows "
    "shore silence sky sleep smoke snow spring star stars stone stones storm stream summer sun sunlight "
    "sunset sunshine thunder tide tree trees twilight valley water waters wave waves wind winds window wings "
    "winter wood woods".split()
)
_DULL = frozenset(
    "said says asked replied answered cried remarked observed added continued exclaimed sir thing things "
    "matter fact case course sort kind other others latter former very quite rather however therefore indeed "
    "also thus whole own certain particular subject part rest least".split()
)
_WORDS = dict.fromkeys(SEASONS, 1.1) | dict.fromkeys(_DULL, -1.2)
_FIELDS = dict.fromkeys("nl", 0.7) | dict.fromkeys("abehtfwp", 0.45) | dict.fromkeys("idcgmq", -0.3)
_TAGS = {"J": 0.35, "T": 0.15, "M": -0.5, "q": -0.2, "#": -0.3, "O": -0.2, "i": -0.2, "E": -0.1}

_FAMILIES = ("i me my mine myself i'm i'll i've", "he him his himself", "she her herself")
_FAMILIES += ("we us our ourselves", "you your yourself thou thee thy", "they them their themselves")


def worth(token: Token, tag: str) -> float:
    if token.plain in _WORDS and (tag in "NPJ" or token.plain in _DULL):
        return _WORDS[token.plain]
    return _FIELDS.get(token.entry[2], 0) if tag in "NP" else _TAGS.get(tag, 0)


@cache
def _persons() -> dict[str, int]:
    return {word: 1 << number for number, words in enumerate(_FAMILIES) for word in words.split()}


def persons(tokens: Sequence[Token]) -> int:
    """Who is spoken of, as a bit each for I, he, she, we, you and they. A poem should keep to a few."""
    bits, known = 0, _persons()
    for token in tokens:
        bits |= known.get(token.plain, 0)
    return bits


def themes(tokens: Sequence[Token]) -> list[str]:
    """The words that carry a line's meaning, roughly without their endings. Two lines should share none."""
    return [
        token.plain.removesuffix("s")
        for token in tokens
        if token.entry[0][0] in "NPMJVTEGR" and not token.entry[2].isupper()
    ]
