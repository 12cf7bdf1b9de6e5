"""The numbers of verses, and the labels of a song's parts.

Quantities, dates and times look like verse numbers, so a sample of the text must show that they count up.
"""

import re
from itertools import pairwise
from unicodedata import normalize

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import CALENDAR
from wordquilt.reading.text.marks import SONG_PART

_REFERENCE = r"[\[{(]?\d{1,3}(?::\d{1,3}){1,2}[\]})]?"
_BOOK = r"(?:\d ?)?[A-Z][A-Za-z]{1,14}(?: of [A-Z]\w+)?\.? ?"
_REFERENCES = (
    rf"(?m)^[ \t]*+(?:{_BOOK})?{_REFERENCE}(?=\s)"  # "Gen 1:2 And"
    r"|^\w{2,20}+\|\d{1,3}\|\d{1,3}\||(?<=[^\w\s~])~$"  # "Gen|1|2| And so.~"
    rf"|(?:--|—) ?(?i:{_BOOK}){_REFERENCE}$|(?<=\s){_REFERENCE}(?=\s)"  # "And so. -- genesis 1:2"
)
_DIGITS = r"[\d⁰¹²³⁴-⁹]{1,3}+"
_BARE = (  # "2 And", "2. And" and "²And", at the start of a line or after a mark
    rf"(?m)(?:^[ \t]*+{_DIGITS}(?:\.(?= ))?|(?<=[.,;:!?\"'”’)]\s){_DIGITS})"
    r"(?!(?:st|nd|rd|th|[ap]m|[^\WIO])\b)[ \t\xa0\u202f]*+(?=[(\[\"'“‘¶]? ?([^\W\d]++))"
)
_SONG_LABEL = rf"(?m)(?:\A|(?<=\n\n)) *+{SONG_PART}:? *+$"
_SONG_TIME = r"(?m)^(?:\[\d\d:\d\d\.\d{2,3}\] ?)++"


def without_verse_numbers(text: str, sample: str, removed: Ledger) -> str | None:
    """The text on the same lines, if its verses are numbered."""
    least = max(3, sample.count("\n") / 20)
    if len(re.findall(_DIGITS, sample)) < least:
        return None
    found = re.finditer(_REFERENCES, sample) if re.search(r"[:|]\d", sample) else ()  # as each of them has
    references = [one for one in found if one[0] != "~"]
    if len(references) >= least and _count_upwards(references):
        return removed.cut("verse numbers", _REFERENCES, text)
    labels = list(re.finditer(_BARE, sample))
    if len(labels) < max(5, least) or not _count_upwards(labels) or not _open_verses(labels):
        return None
    numbers = [-9, *map(_number, re.finditer(_BARE, text)), -9]
    in_step = (now - 1 == last or now + 1 == then for (last, now), (_, then) in pairwise(pairwise(numbers)))

    def unless_quantity(label: re.Match[str]) -> str:
        reason = "numbers of verses or steps" if "." in label[0] else "verse numbers"
        return removed.blank(reason, label[0]) if next(in_step) else label[0]

    return re.sub(_BARE, unless_quantity, text)


def without_song_labels(text: str, sample: str, removed: Ledger) -> str:
    """A lone "Bridge" may be a word of a list, so there must be a verse or a chorus, and another label."""
    if "[0" in sample:
        text = removed.cut("time stamps", _SONG_TIME, text)
    if not any(word in sample for word in ("Verse", "VERSE", "horus", "HORUS", "verse 1")):
        return text
    labels = re.findall(rf"{_SONG_LABEL}(?=\n.)", sample)
    is_song = len(labels) > 1 and re.search("(?i)verse|chorus", "".join(labels))
    return removed.cut("labels of parts", _SONG_LABEL, text) if is_song else text


def _number(label: re.Match[str]) -> int:
    return int(re.findall(r"\d+", normalize("NFKC", label[0]))[-1])


def _count_upwards(labels: list[re.Match[str]]) -> bool:
    """Whether they count 1, 2, 3. A return to 1 may be a new chapter, which proves nothing either way."""
    steps = [after - before for before, after in pairwise(map(_number, labels)) if after != 1 or before < 3]
    return steps.count(1) >= max(2, 0.7 * len(steps))


def _open_verses(labels: list[re.Match[str]]) -> bool:
    """Whether sentences follow the numbers, and not things that are counted, or months."""
    verses = 0
    for label, following in pairwise(labels):
        verse = label.string[label.end() : following.start()].strip()
        line = verse.partition("\n")[0].rstrip()
        is_heading = line.count(" ") < 3 and line[-1:].isalnum()
        is_date = label[1] in CALENDAR
        verses += not (label[1].islower() or verse[-1:].isalnum() or is_heading or is_date)
    return verses > len(labels) / 2
