"""Labels that run all through a plain text: verse numbers, and the speakers' names of a play.

One such line proves nothing, so a sample of the text must show that they keep coming.
"""

import re
from collections import Counter
from itertools import pairwise

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import OPENERS, TITLES
from wordquilt.reading.text.layout import sample_of
from wordquilt.reading.text.numbering import NUMBERED

_REFERENCE = r"[\[{(]?\d{1,3}(?::\d{1,3}){1,2}[\]})]?"
_VERSE_NUMBERS = (
    rf"^[ \t]*+(?:(?:\d ?)?[A-Z][A-Za-z]{{1,14}}(?: of [A-Z]\w+)?\.? ?)?{_REFERENCE}(?=\s)"  # "Gen 1:2 And"
    rf"|(?<=\s){_REFERENCE}(?=\s)",
    r"^[ \t]*+\d{1,3}(?=[ \t]+[(\[\"'“‘¶]? ?[^\W\d])",  # "2 And the"
)

_CAPITALS = r"(?:\d )?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я'’-]{1,20}+(?:(?:\.? | & )[A-ZÀ-ÞА-Я\d#'’-]{1,20}+){0,3}"
_NAME = r"(?:\d\.? )?[A-ZÀ-ÞА-Я][\w'’-]{0,20}+(?:\.? (?:of |the )?[A-ZÀ-ÞА-Я\d][\w'’-]{0,20}+){0,3}"
_MANNER = r"(?: ?\([^()\n]{1,40}+\)){0,2}"
_SPEAKERS = (
    # Above the speech, or before it.
    rf"^[ \t]*+(?:({_CAPITALS}){_MANNER}[.:]?|({_NAME}){_MANNER}:)[ \t]*+(?=\n\n?[ \t]*+\S)"
    rf"|^[ \t]*+(?:({_CAPITALS}){_MANNER}[.:\t]|({_NAME}){_MANNER}:)(?:(?<=\t)|[ \t]++)(?=\S)",
    # "Ham. To be"
    r"^[ \t]*+_?((?:\d\.? )?[A-Z][a-z]{1,12}+(?: [A-Z][a-z]{1,12}+)?)\._?[ \t]++(?=[A-Z'‘\[])",
)
_SCENE = r"(?:\d+ +)?(?:(?:INT|EXT|EST|I/E|INT\./EXT)[. ]|FADE (?:IN|OUT)|SCENE |ACT [IV\d])"
_MOVEMENT = r"(?:(?:Re-e|E)nter (?!your |the [a-z])\w|Exit\b|Exeunt\b|Flourish\b|Alarum)"
_DIRECTIONS = (
    r"\[[^\[\]]{1,400}+\]|(?:\[_?|(?<=  ))(?:Exit|Exeunt)\b.*|^[ \t]*+\([^()\n]{1,200}+\)[ \t]*+$"
    rf"|(?:(?<=\n\n)|^ {{4,}}+)[ \t]*+_?{_MOVEMENT}.*|^[ \t]*+{_SCENE}.*|^[ \t>]*+[A-Z ]{{2,20}} TO:$"
)
# A screenplay in Fountain has a title page, notes, cut passages, sections and synopses, none of them shown.
_FOUNTAIN_NOTES = r"(?m)\A(?i:title):(?:.+\n)*|/\*(?s:.*?)(?:\*/|\Z)|\[\[(?s:.*?)(?:\]\]|\Z)|^[#=].*"


def without_labels(text: str, removed: Ledger, *, is_fountain: bool) -> str:
    """The text on the same lines."""
    if is_fountain:
        text = removed.cut("comments", _FOUNTAIN_NOTES, text)
    sample = sample_of(text)
    for pattern in _VERSE_NUMBERS:
        if _count_upwards(pattern, sample):
            return removed.cut("verse numbers", f"(?m){pattern}", text)
    for pattern in _SPEAKERS:
        if is_fountain or _take_turns(pattern, sample):
            text = re.sub(f"(?m){pattern}", lambda label: _unless_word(label, removed), text)
            text = _without_bit_parts(text, removed)
            return removed.cut("stage directions", f"(?m){_DIRECTIONS}", text)
    return text


def _without_bit_parts(text: str, removed: Ledger) -> str:
    """A play may set its lesser speakers in small letters and with no mark: "First Citizen"."""
    label = re.compile(rf"(?m)(?<=\n\n)[ \t]*+({_NAME})[ \t]*+(?=\n\n?[ \t]*+\S)")
    times = Counter(label.findall(text))
    return label.sub(lambda found: _unless_word(found, removed) if times[found[1]] > 1 else found[0], text)


def _count_upwards(pattern: str, sample: str) -> bool:
    """Whether the labels count 1, 2, 3, which times and quantities do not."""
    if len(re.findall(r"\n[ \t]*+(?:[\w ]{1,20})?[\[{(]?\d", "\n" + sample)) < max(
        3, sample.count("\n") / 20
    ):
        return False
    labels = re.findall(f"(?m){pattern}", sample)
    numbers = [int(re.findall(r"\d+", label)[-1]) for label in labels]
    steps = sum(after in (before + 1, 1) and after != before for before, after in pairwise(numbers))
    return len(numbers) >= (3 if ":" in "".join(labels) else 5) and steps >= 0.7 * (len(numbers) - 1)


def _take_turns(pattern: str, sample: str) -> bool:
    """Whether a few names open many of the paragraphs, and come again."""
    labels = [label for label in re.finditer(f"(?m){pattern}", sample) if _name_in(label)]
    names = list(map(_name_in, labels))
    stand_apart = sum(sample.startswith("\n\n", label.end()) for label in labels) > len(labels) / 2
    if stand_apart and len(names) < 2.5 * len(set(names)):  # So do headings, which seldom come again.
        return False
    in_capitals = sum(map(str.isupper, names)) > 0.8 * len(names)  # "Note:" needs more to count as a speaker.
    least = max(3, sample.count("\n\n") / (15 if in_capitals else 5), sample.count("\n") / 30)
    is_short_scene = len(names) > sample.count("\n\n") > 0 and in_capitals
    come_again = len(set(names)) <= min(len(names) - 1, 2 + 0.6 * len(names))
    return len(names) >= least and len(set(names)) >= 2 and (come_again or is_short_scene)


def _name_in(label: re.Match[str]) -> str:
    name = label[label.lastindex or 0]
    is_word = name in TITLES or (name in OPENERS and ":" not in label[0]) or NUMBERED.match(name)
    return "" if is_word or re.match(_SCENE, label[0].lstrip()) else name


def _unless_word(label: re.Match[str], removed: Ledger) -> str:
    return removed.blank("speakers' names", label[0]) if _name_in(label) else label[0]
