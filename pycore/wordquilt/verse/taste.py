"""What makes one line better than another that scans as well: things one can see, and few loose ends."""

from collections.abc import Sequence

from wordquilt.verse.words import Token, listed

# The words that a haiku is looked for around, and that any line is the better for.
SEASONS = listed(
    "air autumn bee bees bird birds blossom boat bough branches breeze brook candle cloud clouds dark "
    "darkness dawn dew dream dreams dusk dust earth evening field fields flame flowers fog forest frost "
    "garden grass ground heaven hill hills ice lake lamp leaf leaves light meadow mist moon moonlight "
    "morning mountain mountains night ocean path pond rain river road rock rocks roof sand sea seas "
    "shade shadow shadows shore silence sky sleep smoke snow spring star stars stone stones storm "
    "stream summer sun sunlight sunset sunshine thunder tide tree trees twilight valley water waters "
    "wave waves wind winds window wings winter wood woods"
)
_DULL = listed(
    "said says asked replied answered cried remarked observed added continued exclaimed sir thing things "
    "matter fact case course sort kind other others latter former very quite rather however therefore indeed "
    "also thus whole own certain particular subject part parts rest least way degree point means account one"
)
_WORDS = dict.fromkeys(SEASONS, 1.0) | dict.fromkeys(_DULL, -1.3)
_FIELDS = dict.fromkeys("nl", 0.6) | dict.fromkeys("abehtfwp", 0.45) | dict.fromkeys("idcgmq", -0.3)
_TAGS = {"J": 0.3, "T": 0.35, "F": 0.3, "M": -0.5, "q": -0.7, "#": -0.3, "O": -0.2, "i": -0.3, "E": -0.1}

_FAMILIES = (
    "i me myself my mine i'm i'll i've",
    "we us ourselves our",
    "you thee yourself your thou thy",
    "he himself him his",
    "she herself her",
    "they themselves them their",
)
PERSONS = {word: 1 << number for number, words in enumerate(_FAMILIES) for word in words.split()}
_SUBJECTS = {"myself": "i", "ourselves": "we", "yourself": "you", "himself": "he", "herself": "she"}
_SUBJECTS |= {"themselves": "they", "itself": "it"}
_OBJECTS = {"i": "me", "we": "us"}
_LIMITS = listed("before till until")
_TIMES = _LIMITS | listed("when whenever")
_NOT_OF_A_TIME = listed("will shall ll must now")
_DENIALS = listed("not no never cannot hardly scarcely without nobody nothing")
_IN_DENIALS = listed("any anybody anymore anyone anything anywhere either ever budge")


def worth(token: Token, tag: str) -> float:
    if token.plain in _WORDS and (tag in "NPJ" or token.plain in _DULL):
        return _WORDS[token.plain]
    return _FIELDS.get(token.field, 0) if tag in "NP" else 0 if token.is_helper else _TAGS.get(tag, 0)


def ending(token: Token) -> float:
    """The last word of a line is heard most."""
    return min(0, _WORDS.get(token.plain, 0)) - 0.7 * (token.entry[0][0] in "ORMqu#")


def persons(tokens: Sequence[Token]) -> int:
    """Who is spoken of, as a bit each for I, we, you, he, she and they. A poem should keep to a few."""
    bits = 0
    for token in tokens:
        bits |= PERSONS.get(token.plain, 0)
    return bits


def is_coherent(tokens: Sequence[Token]) -> bool:
    """Whether a line's words agree. A seam may part a word from another that it needs, or add one that jars:

    I washed me.  She hurt himself.  Until I do not go.  When it will boil.  He had any worries.
    """
    words = [token.plain for token in tokens]
    is_denied = any(word in _DENIALS or word.endswith("n't") for word in words)
    if words[0] in _TIMES and not _NOT_OF_A_TIME.isdisjoint(word.rpartition("'")[2] for word in words):
        return False
    if is_denied and words[0] in _LIMITS:
        return False
    if not is_denied and words[0] != "if" and not _IN_DENIALS.isdisjoint(words):
        return False
    return words.count("you") < 2 and all(
        _SUBJECTS.get(word, word) in words and _OBJECTS.get(word) not in words for word in words
    )


def themes(tokens: Sequence[Token]) -> list[str]:
    """The words that carry a line's meaning, roughly without their endings. Two lines should share none."""
    return [
        token.plain.removesuffix("s")
        for token in tokens
        if token.entry[0][0] in "NPMJVTEGR" and not token.is_helper
    ]
