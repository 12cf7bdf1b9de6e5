"""Text that came from printed pages: their numbers and running heads, and words hyphenated at line ends."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import count

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.source import Source
from wordquilt.reading.text.characters import HOLE, is_finished, word_set
from wordquilt.reading.text.lined import WRAP, LinedText

_PAGE_NUMBER = r"[-–—\[( ]{0,3}(?i:(?:page|p\.|seite) )?\d{1,4}(?: ?(?:of|/|von) ?\d{1,4})?[-–—\]) ]{0,3}"
# One to three short lines, set apart, between the two halves of a sentence.
_INTERRUPTION = re.compile(
    r"\n(?=[ \t]*+\n)(?<=[a-z,;\xad \t-]\n)(?<=[^\n]{30}\n)"
    r"((?:\s*+[^\n]{1,80}+\n){1,3}?)[ \t]*+\n\s*+(?=[a-z])"
)
_COMPOUND_STARTS = word_set(
    "well self half ill non ex twenty thirty forty fifty sixty seventy eighty ninety two three old"
)


def remove_page_furniture(source: Source, removed: Ledger) -> None:
    """Take out page numbers and running heads, and close up a sentence that they interrupt."""
    heads = {*_at_page_breaks(source.text), *_in_sentences(source.text)}
    if not heads and "\f" not in source.text:
        return
    raw = source.text.split("\n")
    kept: list[tuple[str, int]] = []
    is_break = False
    for index, (line, number) in enumerate(zip(raw, source.numbers or count(1), strict=False)):
        if _shape(line) in heads and _is_at_edge(raw, index, heads):
            removed.add("page numbers and running heads", line)
            is_break = True
        elif line.strip():
            if is_break or "\f" in line:
                _close_up(kept)
            kept.append((line.replace("\f", ""), number))
            is_break = False
        else:
            is_break = is_break or "\f" in line
            kept.append(("", number))
    source.text = "\n".join(line for line, _ in kept)
    source.numbers = array("I", (number for _, number in kept))


def _shape(line: str) -> str:
    """A head as it is on every page: "12 MINUTES" -> "# MINUTES"."""
    return re.sub(r"\d+", "#", " ".join(line.split())) if len(line) < 200 else line


def _at_page_breaks(text: str) -> Iterator[str]:
    """Where form feeds part the pages: the lines that keep standing first or last on one."""
    if "\f" not in text:
        return
    pages = [[line for line in page.split("\n") if line.strip()] for page in text.split("\f")]
    edges = [{_shape(line): line.strip() for line in (*page[:2], *page[-2:])} for page in pages if page]
    times = Counter(shape for edge in edges for shape in edge)
    for shape, line in (pair for edge in edges for pair in edge.items()):
        recurs = times[shape] >= (2 if len(edges) < 7 else 3) and _may_be_head(line)
        if recurs or re.fullmatch(_PAGE_NUMBER, line):
            yield shape


def _may_be_head(line: str) -> bool:
    goes_on = (line[0].islower() and not line[-1].isdigit()) or line.endswith("-")
    return len(line) <= 120 and not (goes_on or is_finished(line))


def _in_sentences(text: str) -> Iterator[str]:
    """Where nothing parts them: the lines that break into a sentence, if a page's number is among them."""
    for interruption in _INTERRUPTION.finditer(text):
        lines = [line.strip() for line in interruption[1].split("\n") if line.strip()]
        is_numbered = any(re.search(r"^\W{0,3}\d{1,4}\b|\b\d{1,4}\W{0,3}$", line) for line in lines)
        is_cut = not is_finished(text[interruption.start() - 30 : interruption.start()].rstrip())
        if is_numbered and is_cut and not any(line[0].islower() and len(line) > 20 for line in lines):
            yield from map(_shape, lines)


def _is_at_edge(lines: list[str], index: int, heads: set[str]) -> bool:
    """Whether a line touches a page break or an empty line, or another head that may."""
    around = lines[max(0, index - 1) : index] + lines[index + 1 : index + 2]
    is_outermost = len(around) < 2 or "\f" in lines[index]
    return is_outermost or any(not line.strip() or "\f" in line or _shape(line) in heads for line in around)


def _close_up(kept: list[tuple[str, int]]) -> None:
    """Take back the empty lines at the foot of a page that ends in mid-sentence."""
    last = len(kept)
    while last and not kept[last - 1][0]:
        last -= 1
    if last and len(kept[last - 1][0]) > 30 and not is_finished(kept[last - 1][0]):
        del kept[last:]


def without_scraps(text: str, removed: Ledger) -> str:
    """Wrapped prose without the runs of tiny lines that a formula or a graph falls into."""

    def unless_words(run: re.Match[str]) -> str:
        is_formula = "=" in run[0] and not is_finished(run[0].rstrip())
        return "\n" + removed.blank("formulas", run[0][1:], HOLE) if is_formula else run[0]

    return re.sub(r"\n(?:[^\n]{1,14}+\n){4,}+", unless_words, text) if "=" in text else text


def without_soft_breaks(text: str) -> str:
    """A word that a soft hyphen breaks is put together on its first line."""
    return re.sub(r"\xad[ \t]*\n *(\S+) ?", "\\1\n", text) if "\xad" in text else text


def rejoin_words(lined: LinedText) -> None:
    """Make "ladder" of "lad-" and "der", unless the text shows that the hyphen belongs to the word."""
    breaks = list(
        re.finditer(rf"-{WRAP}(?<=[^\W\d]-{WRAP})(?!(?:and|or|und|oder) )([^\W\d_]+)(-?)", lined.text)
    )
    if not breaks:
        return
    words = {
        word.strip(".,;:!?\"'“”‘’()") for word in set(lined.text.lower().replace(f"-{WRAP}", "\0").split())
    }
    edits = []
    for found in breaks:
        before = re.split(r"[^\w-]", lined.text[max(0, found.start() - 40) : found.start()])[-1].lower()
        after = found[1]
        are_words = {before, after} <= words and min(len(before), len(after)) > 3
        is_compound = f"{before}-{after}" in words or before in _COMPOUND_STARTS or "-" in before + found[2]
        if after.islower() and (before + after in words or not (is_compound or are_words)):
            edits.append((found.start(), found.start() + 2, ""))
    lined.splice(edits)
