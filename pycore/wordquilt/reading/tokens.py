"""Sentences -> tokens, in five kinds.

>>> tokenise("Don’t go—stay!", "words"), tokenise("Don’t go—stay!", "folded")
(['Don’t', 'go—stay!'], ["don't", 'go', 'stay'])

A line end becomes the token `END`. In scripts written without spaces, each character is a word.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Literal

Kind = Literal["words", "folded", "letters", "az", "exact"]

END = "\0"
INNER_SPACE = "\u2007"  # how a text holds the space within an exact token, such as `New York`
DASHES = ("—", "–", "―", "--")

# Thai and Lao, Myanmar, Khmer, CJK radicals and iteration marks, kana, Han, half-width kana.
_UNSPACED = (
    ("\u0e00", "\u0eff"),
    ("\u1000", "\u109f"),
    ("\u1780", "\u17ff"),
    ("\u2e80", "\u2fdf"),
    ("\u3005", "\u3007"),
    ("\u3040", "\u30ff"),
    ("\u3400", "\u9fff"),
    ("\uf900", "\ufaff"),
    ("\uff66", "\uff9f"),
    ("\U00020000", "\U000323af"),
)
_JOINERS = "\u200c\u200d"
_SKIN_TONES = "🏻🏼🏽🏾🏿"
_OPENERS = r"(\[{“‘«‹「『（［｛〈《【〔〖﹁﹃"
_JOINING_DASH = re.compile(rf"[^\W_](?:_|[^\w\s]){{0,4}}(?:{'|'.join(DASHES)})(?=(?:_|[^\w\s]){{0,4}}[^\W_])")
_ASCII = bytes(range(128))
_ASCII_LOWER = bytes(range(256)).lower()
_ASCII_PUNCTUATION = b" !\"#%&'()*,-./:;?@[\\]_`{}"


class Tokeniser:
    """All that depends on the kind of token: how a text is cut, joined again, and compared.

    This one cuts `words`, as they are written. The other kinds change what they must.
    """

    gap = " "  # between two tokens
    border = "[ \n]|(?<=[\u4e00-\u9fff])[\u4e00-\u9fff]"  # a text can be cut before any of these
    verbatim = False  # whether case and punctuation always count, and are never mended

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def tokens(self, text: str) -> list[str]:
        """Those of a text that has one sentence a line."""
        plain = _is_plain(text)
        if plain and self.kind == "words":
            return text.replace("\n", f" {END} ").split()
        return _pattern(self.kind, plain).findall(text.replace("\n", END))

    def span(self, text: str, number: int) -> tuple[int, int] | None:
        """Where a token stands, by its number from 0. Line ends are not counted."""
        plain, start = _is_plain(text), 0
        if plain and self.kind == "words":  # `split` passes over words several times faster than a pattern
            rest = text.split(None, number)[number:]
            start, number = len(text) - len("".join(rest)), 0
        match = next(islice(_pattern(self.kind, plain).finditer(text, start), number, None), None)
        return match.span() if match else None

    def typed(self, text: str, spaced: Iterable[str]) -> list[str]:
        """The tokens of a phrase as a person typed it. The `spaced` are known tokens with a space in them."""
        return self.tokens(unicodedata.normalize("NFC", " ".join(text.split())))

    def keys(self, tokens: list[str]) -> list[str]:
        """Each token apart from its case, its clinging punctuation and its kind of apostrophe."""
        return [key.strip() for key in " ".join(tokenise("\n".join(tokens), "folded")).split(END)]

    def bare(self, text: str) -> bytes:
        """What two sentences have in common if one is a copy of the other."""
        return bare(text)


class _Letters(Tokeniser):
    gap = ""

    def keys(self, tokens: list[str]) -> list[str]:
        return [token.casefold().replace("’", "'") for token in tokens]


class _Folded(Tokeniser):
    def tokens(self, text: str) -> list[str]:
        if not (tokens := super().tokens(text)):
            return tokens
        # Folding one joined string is several times faster than folding each token.
        folded = " ".join(tokens).casefold().replace("’", "'").replace("ʼ", "'")
        return (folded.replace("\u0307", "") if self.kind == "az" else folded).split(" ")

    def bare(self, text: str) -> bytes:
        """These kinds leave out more than punctuation."""
        return bare("".join(self.tokens(text)).replace(END, "\n"))


class _Exact(Tokeniser):
    """Whatever stands between spaces. `F#` is not `F`, nor `CM7` `Cm7`."""

    border = "[ \n]"
    verbatim = True

    def tokens(self, text: str) -> list[str]:
        return [
            token.replace(INNER_SPACE, " ") for token in text.replace("\n", f" {END} ").split(" ") if token
        ]

    def typed(self, text: str, spaced: Iterable[str]) -> list[str]:
        found = sorted(filter(text.__contains__, spaced), key=len, reverse=True)
        return re.findall("|".join([*(f"{re.escape(one)}(?![^ ])" for one in found), "[^ \t\r\n]+"]), text)

    def keys(self, tokens: list[str]) -> list[str]:
        return tokens

    def bare(self, text: str) -> bytes:
        return text.replace(INNER_SPACE, " ").encode()


TOKENISERS = {
    one.kind: one
    for one in (Tokeniser("words"), _Folded("folded"), _Letters("letters"), _Folded("az"), _Exact("exact"))
}


def tokenise(text: str, kind: Kind) -> list[str]:
    return TOKENISERS[kind].tokens(text)


def count_words(tokens: list[str]) -> int:
    """How many words some tokens have. Two that a dash joins count as two: `go—stay`."""
    return len(tokens) + len(_JOINING_DASH.findall(" ".join(tokens)))


def bare(text: str) -> bytes:
    """The text apart from case, punctuation and spaces: `bare("Go, Tom!") == b"gotom"`."""
    data = text.encode().translate(_ASCII_LOWER, _ASCII_PUNCTUATION)
    for char in "" if text.isascii() else _beyond_ascii(data):
        if change := _bared(char):
            data = data.replace(*change)
    return data


@lru_cache(4096)
def _bared(char: str) -> tuple[bytes, bytes] | None:
    plain = "" if unicodedata.category(char)[0] == "P" else char.casefold()
    return None if plain == char else (char.encode(), plain.encode())


def is_unspaced(text: str) -> bool:
    """Whether the text has a character of a script that is written without spaces."""
    return not text.isascii() and any(map(_is_unspaced, _beyond_ascii(text.encode())))


def _beyond_ascii(data: bytes) -> set[str]:
    return set(data.translate(None, _ASCII).decode())


def _is_plain(text: str) -> bool:
    """Whether the short patterns are enough, which they are for most European text."""
    return text.isascii() or not any(map(_needs_care, _beyond_ascii(text.encode())))


@lru_cache(4096)
def _needs_care(char: str) -> bool:
    return _is_unspaced(char) or _is_mark(char)


def _is_unspaced(char: str) -> bool:
    return any(first <= char <= last for first, last in _UNSPACED) and char.isalnum()


def _is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or char in _JOINERS or char in _SKIN_TONES


@cache
def _marks() -> str:
    """Every character that clings to the one before it. `\\w` leaves these out, and would cut Hindi up."""
    return "".join(filter(_is_mark, map(chr, range(0x300, 0x1F400))))


@cache
def _pattern(kind: Kind, plain: bool) -> re.Pattern[str]:
    if kind == "exact":
        return re.compile("[^ \n]+")
    if kind == "az":
        return re.compile(f"[A-Za-z]+İ?|İ|{END}")  # İ is the one other letter whose lower case has a-z in it
    if plain:
        letter, character = r"[^\W_]", ""
    else:
        unspaced = "".join(f"{first}-{last}" for first, last in _UNSPACED)
        letter = rf"(?:[^\W_{unspaced}][{_marks()}]*)"
        character = rf"(?=\w)[{unspaced}][{_marks()}]*"
    if kind == "letters":
        return re.compile("." if plain else rf"{END}|[🇦-🇿]{{2}}|.(?:\u200d[^\w\s{END}]|[{_marks()}])*")
    if kind == "folded":
        word = rf"{letter}+(?:(?:['’-]|(?<=\d)[.,](?=\d)){letter}+)*"
        return re.compile("|".join(filter(None, [word, character, END])))
    if plain:
        return re.compile(r"\S+")
    closers = rf"[^\w\s{_OPENERS}{END}]*"
    other = rf"(?:(?![{_OPENERS}]{{0,4}}{character})[^\s{END}])+"
    return re.compile(rf"[^\w\s{END}]{{0,4}}{character}{closers}|{other}|{END}")
