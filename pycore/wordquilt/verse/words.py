"""What verse knows of each token of a text: its word, its class and its sound."""

import re
from collections.abc import Sequence

from wordquilt.english.lexicon import lexicon
from wordquilt.english.tagger import HELPERS, Word, word_of
from wordquilt.verse.dictionary import Sound, dictionary

# A word as a line can show it. That leaves out `St.`, `CHAPTER`, `sea—and`, `1851` and `(but`.
_USABLE = re.compile(r"[\"“‘']*([A-Za-z][a-z]*(?:['’-][a-z]+)*)(?:[.,;:!?—]+[\"”’']*|[\"”])?")
_SHORTENED = re.compile(r"(?:Mrs?|Ms|Dr|St|Messrs|etc|viz|oz|lbs?)\.?|[B-HJ-NP-Zb-z]\.?")
_TITLES = ("Mr.", "Mrs.")
# The tagger knows today's English. Each of these old words is taken for one that stands where it does.
_OLD = {"thou": "they", "thee": "them", "thy": "my", "thine": "her", "doth": "does", "dost": "does"}
_OLD |= {"didst": "did", "hath": "has", "hast": "has", "wilt": "shall", "shalt": "shall", "ere": "before"}
_WORD = re.compile("[A-Za-z]+")
_STOPS = re.compile(r"[.;:!?][\"”’')\]_]*$|,[\"”’']+$")
_FINAL = re.compile(r"[.;!]\W*$")


class Token:
    """`entry` is the token as the tagger takes it, and `shown` its word, or empty if no line can have it.

    A *passage* runs from one strong stop or quotation mark to the next: a token `opens` or `closes` one.
    One that `is_final` ends what was being said.
    """

    __slots__ = ("closes", "entry", "field", "is_final", "is_helper", "opens", "plain", "shown")

    def __init__(self, token: str) -> None:
        self.entry = entry_of(token)
        self.field = self.entry[2]
        self.is_helper = self.field in HELPERS
        if token.isalpha() and token.islower() and len(token) > 1 and token.isascii():  # as most are
            self.shown = self.plain = token
            self.opens = self.closes = self.is_final = False
            return
        is_shortened = _SHORTENED.fullmatch(token)
        usable = None if is_shortened else _USABLE.fullmatch(token)
        self.shown = usable[1] if usable else token if token in _TITLES else ""
        self.plain = self.shown.lower().replace("’", "'").rstrip(".")
        self.opens = token.startswith(("“", '"', "‘"))
        self.closes = not is_shortened and bool(_STOPS.search(token))
        self.is_final = bool(_FINAL.search(token))


def entry_of(token: str, is_first: bool = False) -> Word:
    """A token as the tagger takes it."""
    if (word := _WORD.search(token)) and (modern := _OLD.get(word[0].lower())):
        token = token.replace(word[0], modern)
    return word_of(lexicon(), token, is_first)


class Words(dict[str, Token]):
    """From a token's code to what is known of it. Each is worked out when it first comes by."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        self._sounds: dict[str, Sound | None] = {"": None}

    def __missing__(self, code: str) -> Token:
        token = self[code] = Token(self.tokens[ord(code)])
        return token

    def sound(self, word: str) -> Sound | None:
        """That of a plain word, if the dictionary is sure how many syllables it has."""
        if word not in self._sounds:
            self._sounds[word] = dictionary().sound(word)
        return self._sounds[word]


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())
