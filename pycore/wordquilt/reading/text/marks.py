"""Marks that editors and typists put into plain text: "[Illustration]", "[Applause]", "_emphasis_".

Every line end is kept, so that what remains is still on its own line.
"""

import re
from collections import Counter

_INSERT = (
    r"\[(?i:(?:illustration|footnote|sidenote|transcriber|picture|image|decoration|frontispiece|blank page"
    r"|abbildung|fußnote|ilustración|illustrazione|gravure)"
    r"[^\[\]]{0,4000}+(?:\[[^\[\]]{0,200}+\][^\[\]]{0,4000}+){0,9}"
    r"|(?:pg|page|p\.) ?[\divxlc]{1,6}|citation needed)\]"
)
_REACTION = r"(?i:applause|laughter|laughs|cheers|boos|inaudible|crosstalk|music)(?: and \w{1,12})?\.?"


def without_marks(text: str, removed: Counter[str], *, prose: bool, book: bool) -> str:
    """The text without editors' marks. In a Project Gutenberg `book` their conventions are certain."""

    def drop(pattern: str, what: str) -> None:
        nonlocal text
        text, count = re.subn(pattern, lambda match: "\n" * match[0].count("\n"), text)
        removed[what] += count

    if "[" in text:
        drop(_INSERT, "illustrations and editors' notes")
        drop(rf"\[{_REACTION}\](?:[-—]+|\.)?", "audience reactions")
        if prose:
            drop(r"\[\d{1,3}\]", "footnote marks")
    if "(" in text and prose:
        drop(rf"\({_REACTION}\)", "audience reactions")
    if "*" in text and prose:
        text = _without_footnote_stars(text, removed)
    if book:
        return _without_book_marks(text, removed)
    if "_" in text:
        text, count = re.subn(r"_(?<!\w_)(?![\s_])([^_]{1,400}+)(?<!\s)_(?!\w)", _inside, text)
        removed["emphasis marks"] += 2 * count
    return text


def _inside(match: re.Match[str]) -> str:
    return match[1]


def _without_footnote_stars(text: str, removed: Counter[str]) -> str:
    """Drop the star of "a whale.*" and of "*A note", but not those of "*sighs*" or "2 * 3"."""

    def unless_paired(match: re.Match[str]) -> str:
        if match[0] == "*":
            removed["footnote marks"] += 1
            return ""
        return match[0]

    pair = r"\*{0,2}\w[^*\n]{0,80}+\*{1,3}"
    return re.sub(rf"\*(?:{pair}|(?<=[.,;!?”]\*)(?![*\w])|(?<=\s\*)(?=[A-Z]))", unless_paired, text)


def _without_book_marks(text: str, removed: Counter[str]) -> str:
    if "_" in text:
        bare = text.replace("___", "——").replace("_", "")
        removed["emphasis marks"] += len(text) - len(bare)
        text = bare
    if "=" in text:
        text, count = re.subn(r"=(?=\w)([^=]{1,400}+)(?<!\s)=", _inside, text)
        removed["emphasis marks"] += 2 * count
    # The oldest files open a quotation with a backtick.
    return text.replace("`", "'")
