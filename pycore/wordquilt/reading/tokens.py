"""Sentences -> tokens, in four kinds.

>>> tokenise("Don’t go—stay!", "words"), tokenise("Don’t go—stay!", "folded")
(['Don’t', 'go—stay!'], ["don't", 'go', 'stay'])

A line end becomes the token `END`. In scripts written without spaces, each character is a word.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import islice
from typing import Literal

Kind = Literal["words", "folded", "letters", "az"]

END = "\0"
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


def tokenise(text: str, kind: Kind) -> list[str]:
    """The tokens of a text that has one sentence a line."""
    plain = _is_plain(text)
    if plain and kind == "words":
        return text.replace("\n", f" {END} ").split()
    tokens = _pattern(kind, plain).findall(text.replace("\n", END))
    if kind in ("words", "letters") or not tokens:
        return tokens
    # Folding one joined string is several times faster than folding each token.
    folded = " ".join(tokens).casefold().replace("’", "'").replace("ʼ", "'")
    return (folded.replace("\u0307", "") if kind == "az" else folded).split(" ")


def token_span(text: str, kind: Kind, number: int) -> tuple[int, int] | None:
    """Where a token stands, by its number from 0. Line ends are not counted."""
    plain, start = _is_plain(text), 0
    if plain and kind == "words":  # `split` passes over words several times faster than a pattern does
        rest = text.split(None, number)[number:]
        start, number = len(text) - len("".join(rest)), 0
    match = next(islice(_pattern(kind, plain).finditer(text, start), number, None), None)
    return match.span() if match else None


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
