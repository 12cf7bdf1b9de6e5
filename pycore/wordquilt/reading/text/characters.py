"""Characters made safe and uniform: one line end, one space, composed letters, no control codes."""

import re
import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordquilt.reading.ledger import Ledger

UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff9f"
)
"""Scripts written without spaces, and their punctuation, as the inside of a character class."""

STOPS = ".!?…。！？｡؟۔।॥։።፧။។"
CLOSERS = "\"'”’“‘»«›‹<)]）」』】》〉*_"

# Two of Unicode's non-characters mark where something was taken out, until `holes` has judged the sentence.
GAP = "\ufdd0"
"""Stands for a link or a mention, which a sentence may be whole without."""
HOLE = "\ufdd1"
"""Stands for what a sentence cannot do without: code, a formula, a secret."""

_EACH_STOP = tuple(STOPS)
_ORDINARY = b"\n" + bytes(range(0x20, 0x7F))
_UNTIDY = re.compile("[^¡-¬®-˿‐-‧]")  # all but Latin letters and the usual punctuation
_INVISIBLE = "\xad\u200b\u202d\u202e\u2060\ufeff\ufffe\uffff"
_DIRECTIONS = "\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"


def with_newlines(text: str) -> str:
    """The text with "\\n" for every kind of line end, and no byte-order mark."""
    if "\r" in text:
        # Deleting one character is several times faster than replacing two.
        only_pairs = not re.search("\r(?!\r?\n)", text)
        text = text.replace("\r", "") if only_pairs else re.sub("\r\r?\n|\r", "\n", text)
    for line_end in "\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text.lstrip("\ufeff")


def tidied(text: str, removed: "Ledger | None" = None) -> str:
    """The text in NFC, with " " for all white space but "\\n", and without what cannot be shown."""
    rare = rare_in(text)
    if not _UNTIDY.search(rare):
        return text
    if not rare.isprintable() or "\ufffd" in rare:
        alphabet = sorted(set(rare))
        text = without_colours(text, removed)
        right_to_left = any(
            unicodedata.bidirectional(one) in ("R", "AL") for one in alphabet if one.isalpha()
        )
        for one in alphabet:
            if one.isspace():
                text = text.replace(one, " ")
            elif one in _INVISIBLE or (one in _DIRECTIONS and not right_to_left):
                text = text.replace(one, "")
        if any(one == "\ufffd" or unicodedata.category(one) in ("Cc", "Cs") for one in alphabet):
            text, count = re.subn("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", "", text)
            if removed:
                removed.add("control or broken characters", times=count)
    return composed(text)


def rare_in(text: str) -> str:
    """All but printable ASCII and line ends: little to look at, and far quicker than a regex scan."""
    return text.encode(errors="surrogatepass").translate(None, _ORDINARY).decode(errors="surrogatepass")


def without_colours(text: str, removed: "Ledger | None") -> str:
    """The text without the codes that colour it in a terminal."""
    if "\x1b" in text:
        text, count = re.subn(r"\x1b\[[0-9;?]*+[A-Za-z]", "", text)
        if removed:
            removed.add("terminal colour codes", times=count)
    return text


def composed(text: str) -> str:
    """The text in NFC. A pile of accents is cut to 30, since sorting them takes quadratic time."""
    if unicodedata.is_normalized("NFC", text):
        return text
    if accents := "".join(one for one in sorted(set(text)) if unicodedata.category(one).startswith("M")):
        text = re.sub(f"([{accents}]{{30}})[{accents}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    """A title or a word as it is shown: tidied, with single spaces."""
    return " ".join(tidied(text).split())


def without_gaps(text: str, instead: str = "") -> str:
    return text.replace(GAP, instead).replace(HOLE, instead)


def count_words(text: str) -> int:
    """What spaces part, and each character of a script that is written without them."""
    if text.isascii():
        return len(text.split())
    text, characters = re.subn(f"[{UNSPACED}]", " ", without_gaps(text))
    return len(text.split()) + characters


def is_finished(line: str) -> bool:
    """Whether a line ends as a sentence does."""
    return line.rstrip(CLOSERS + " " + GAP).endswith(_EACH_STOP)


def word_set(words: str) -> frozenset[str]:
    """A table of words, written as they would be in a sentence."""
    return frozenset(words.split())
