"""Marks that editors and typists put into plain text: "[Illustration]", "[Chorus]", "_emphasis_".

Every line end is kept, so that what remains is still on its own line.
"""

import re

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.characters import HOLE

_INSERT = (
    r"\[(?i:(?:illustration|footnote|sidenote|transcriber|picture|image|decoration|frontispiece|blank page"
    r"|abbildung|fußnote|ilustración|illustrazione|gravure)"
    r"[^\[\]]{0,4000}+(?:\[[^\[\]]{0,200}+\][^\[\]]{0,4000}+){0,9}"
    r"|(?:pg|page|p\.) ?[\divxlc]{1,6}|[a-z ]{3,30} needed|edit)\]"
)
_REACTION = r"(?i:applause|laughter|laughs|cheers|boos|inaudible|crosstalk|music)(?: and \w{1,12})?\.?"
SONG_PART = r"(?i:verse|(?:pre-|post-)?chorus|bridge|intro|outro|refrain|hook)(?: ?x?\d\d?x?)?"
# Alone on a line. Any short label in square brackets is one.
_PART_LABEL = rf"(?m)^ *+(?:\[[^\W\d][^\[\]\n.!?\"]{{0,60}}+\]|\({SONG_PART}\)|{SONG_PART}:) *+$"
_FOOTNOTE = r"\[(?:\d{1,3}|(?:n|nb|note) \d{1,3}|(?<=[.,;\]]\[)(?:[A-Za-z]|[a-z ]{3,20}\?))\]"
_FORMULA = r"\\\((?s:.{1,300}?)\\\)|\\\[(?s:.{1,900}?)\\\]|\$(?=[^$\n]{0,200}\\[a-z]{2})[^$\n]{1,300}+\$"


def without_marks(text: str, removed: Ledger, *, prose: bool, book: bool) -> str:
    """The text without editors' marks. In a Project Gutenberg `book` their conventions are certain."""
    if "\\" in text:
        text = removed.cut("formulas", _FORMULA, text, HOLE)
    if "[" in text:
        text = removed.cut("illustrations and editors' notes", _INSERT, text)
        text = removed.cut("audience reactions", rf"\[{_REACTION}\](?:[-—]+|\.)?", text)
        if prose:
            text = removed.cut("footnote marks", _FOOTNOTE, text)
    if not prose or ("]" in text and "]\n" in text):
        text = removed.cut("labels of parts", _PART_LABEL, text)
    if "(" in text and prose:
        text = removed.cut("audience reactions", rf"\({_REACTION}\)", text)
    if "*" in text and prose:
        text = _without_footnote_stars(text, removed)
    if book:
        return _without_book_marks(text, removed)
    if "_" in text:
        text, count = re.subn(r"_(?<!\w_)(?![\s_])([^_]{1,400}+)(?<!\s)_(?!\w)", _inside, text)
        removed.add("emphasis marks", times=2 * count)
    return text


def _inside(match: re.Match[str]) -> str:
    return match[1]


def _without_footnote_stars(text: str, removed: Ledger) -> str:
    """Drop the star of "a whale.*" and of "*A note", but not those of "*sighs*" or "2 * 3"."""

    def unless_paired(match: re.Match[str]) -> str:
        if match[0] == "*":
            removed.add("footnote marks")
            return ""
        return match[0]

    pair = r"\*{0,2}\w[^*\n]{0,80}+\*{1,3}"
    return re.sub(rf"\*(?:{pair}|(?<=[.,;!?”]\*)(?![*\w])|(?<=\s\*)(?=[A-Z]))", unless_paired, text)


def _without_book_marks(text: str, removed: Ledger) -> str:
    if "_" in text:
        bare = text.replace("___", "——").replace("_", "")
        removed.add("emphasis marks", times=len(text) - len(bare))
        text = bare
    if "=" in text:
        text, count = re.subn(r"=(?=\w)([^=]{1,400}+)(?<!\s)=", _inside, text)
        removed.add("emphasis marks", times=2 * count)
    # The oldest files open a quotation with a backtick.
    return text.replace("`", "'")
