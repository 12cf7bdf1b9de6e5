"""Labels that run all through a plain text: the speakers and directions of a play, and those of `verses`.

One such line proves nothing, so a sample of the text must show that they keep coming.
"""

import re
from collections import Counter

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import CALENDAR, OPENERS, TITLES
from wordquilt.reading.text.layout import sample_of
from wordquilt.reading.text.numbering import NUMBERED
from wordquilt.reading.text.verses import without_song_labels, without_verse_numbers

_CAPITALS = r"(?:\d )?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я'’-]{1,20}+(?:(?:\.? | & )[A-ZÀ-ÞА-Я\d#'’-]{1,20}+){0,3}"
_NAME = r"(?:\d\.? )?[A-ZÀ-ÞА-Я][\w'’-]{0,20}+(?:\.? (?:of |the )?[A-ZÀ-ÞА-Я\d][\w'’-]{0,20}+){0,3}"
_MANNER = r"(?: ?(?:\([^()\n]{1,40}+\)|\[[^\[\]\n]{1,80}+\])){0,2}"
_TONE = r"(?:\([a-z][^()\n]{1,40}+\)[ \t]++)?"  # after the label's mark
_PARAGRAPH = r"(?:\A|(?<=\n\n))[ \t]*+"
_BARE_NAME = rf"{_PARAGRAPH}({_NAME})[ \t]*+(?=\n.{{0,2000}}[.,;:!?])"
_SPEAKERS = (
    # Above the speech, or before it.
    rf"^[ \t]*+(?:({_CAPITALS}){_MANNER}[.:]?|({_NAME}){_MANNER}:)[ \t]*+(?=\n\n?[ \t]*+\S)"
    rf"|^[ \t]*+(?:({_CAPITALS}){_MANNER}[.:\t]|({_NAME}){_MANNER}:)(?:(?<=\t)|[ \t]++){_TONE}(?=\S)"
    rf"|{_PARAGRAPH}({_CAPITALS}), [a-z][\w ,]{{2,60}}+[.:](?=\n[ \t]*+\S)",
    # "Ham. To be"
    r"^[ \t]*+_?((?:\d\.? )?[A-Z][a-z]{1,12}+(?: [A-Z][a-z]{1,12}+)?)\._?[ \t]++(?=[A-Z'‘\[])",
    # "HAMLET — To be"
    rf"^[ \t]*+({_CAPITALS}){_MANNER}(?:\.? ?(?:[—–]|--)| - |  ) *+{_TONE}(?=[^\sa-z\d])",
    _BARE_NAME,
)
_SCENE = r"(?:\d+ +)?(?:(?:INT|EXT|EST|I/E|INT\./EXT)[. ]|FADE (?:IN|OUT)|SCENE |ACT [IV\d])"
_MOVEMENT = r"(?:(?:Re-e|E)nter (?!your |the [a-z])\w|Exit\b(?! [a-z]+s\b)|Exeunt\b|Flourish\b|Alarum)"
_DIRECTIONS = (
    r"(?P<bracketed>\[[^\[\]]{1,400}+\])|\[_?(?:Exit|Exeunt)\b.*|^[ \t]*+\([^()\n]{1,200}+\)[ \t]*+$"
    rf"|(?P<movement>(?:(?<=  )(?=Ex)|(?<=\n\n)|^ {{4,}}+)[ \t]*+_?{_MOVEMENT}.*)"
    rf"|^[ \t]*+{_SCENE}.*|^[ \t>]*+[A-Z ]{{2,20}} TO:$"
)
# Interviews have speakers too. Only a script has these.
_STAGED = rf"(?m)^[ \t]*+(?:{_SCENE}|Scene [IV\d]|Act [IV\d])|\bExeunt\b|\[_?(?:Exit[ ._]|Enter \w)"
_PLAIN_MOVEMENT = r"Exit\W*+$|Enter (?:an?|two|three) [A-Z]\w++\W*+$"
# A screenplay in Fountain has a title page, notes, cut passages, sections and synopses, none of them shown.
_FOUNTAIN_NOTES = r"(?m)\A(?i:title):(?:.+\n)*|/\*(?s:.*?)(?:\*/|\Z)|\[\[(?s:.*?)(?:\]\]|\Z)|^[#=].*"


def without_labels(text: str, removed: Ledger, *, is_fountain: bool) -> str:
    """The text on the same lines."""
    if is_fountain:
        text = removed.cut("comments", _FOUNTAIN_NOTES, text)
    sample = sample_of(text)
    if (verses := without_verse_numbers(text, sample, removed)) is not None:
        return verses
    if (song := without_song_labels(text, sample, removed)) != text:
        text, sample = song, sample_of(song)
    for pattern in _SPEAKERS:
        if is_fountain or _take_turns(pattern, sample):
            cast = {_name_in(label).lower() for label in _finder(pattern).finditer(text)}
            text = _finder(pattern).sub(lambda label: _unless_word(label, removed), text)
            text = _without_bit_parts(text, removed)
            return _without_directions(text, cast, is_fountain or bool(re.search(_STAGED, text)), removed)
    return text


def without_tones(text: str, removed: Ledger) -> str:
    """A script that was read as a chat has lost its names, but not the "(coldly)" after them."""
    tone = r"(?m)^\([a-z][^()\n]{1,40}+\) (?=[A-ZÀ-ÞА-Я])"
    is_script = len(re.findall(tone, sample_of(text))) >= 3
    return removed.cut("stage directions", tone, text) if is_script else text


def _without_directions(text: str, cast: set[str], is_staged: bool, removed: Ledger) -> str:
    """Unless the text is plainly a script, brackets in a sentence stay, and only the cast enter and exit."""

    def unless_prose(found: re.Match[str]) -> str:
        if is_staged:
            is_prose = False
        elif found["bracketed"]:
            is_inside = re.fullmatch(r"[\w,] ", text[max(0, found.start() - 2) : found.start()])
            is_prose = bool(is_inside) and found[0][-2] not in "._"
        elif movement := (found["movement"] or "").strip(" \t_"):
            who = re.match(rf"\S+ (?:the |an? )?({_NAME})", movement)
            is_cast = who and not cast.isdisjoint([who[1].lower(), *who[1].lower().split()])
            is_prose = not (is_cast or re.match(_PLAIN_MOVEMENT, movement))
        else:
            is_prose = False
        return found[0] if is_prose else removed.blank("stage directions", found[0])

    return re.sub(f"(?m){_DIRECTIONS}", unless_prose, text)


def _without_bit_parts(text: str, removed: Ledger) -> str:
    """A play may set its lesser speakers in small letters and with no mark: "First Citizen"."""
    label = re.compile(rf"(?m)(?<=\n\n)[ \t]*+({_NAME})[ \t]*+(?=\n\n?[ \t]*+\S)")
    times = Counter(label.findall(text))
    return label.sub(lambda found: _unless_word(found, removed) if times[found[1]] > 1 else found[0], text)


def _finder(pattern: str) -> re.Pattern[str]:
    """Every label starts a line. To say so first rules out the other places at a quarter of the cost."""
    return re.compile(f"(?m)^(?:{pattern})")


def _take_turns(pattern: str, sample: str) -> bool:
    """Whether a few names open many of the paragraphs, and come again."""
    labels = [label for label in _finder(pattern).finditer(sample) if _name_in(label)]
    names = list(map(_name_in, labels))
    stand_apart = sum(sample.startswith("\n\n", label.end()) for label in labels) > len(labels) / 2
    if (stand_apart or pattern == _BARE_NAME) and len(names) < 2.5 * len(set(names)):
        return False  # So do headings, which seldom come again.
    if pattern == _BARE_NAME and (len(names) < 0.7 * sample.count("\n\n") or CALENDAR.intersection(names)):
        return False
    if sum(map(_is_run_in, labels)) > 0.8 * len(labels):
        return False
    in_capitals = sum(map(str.isupper, names)) > 0.8 * len(names)  # "Note:" needs more to count as a speaker.
    least = max(3, sample.count("\n\n") / (15 if in_capitals else 5), sample.count("\n") / 30)
    is_short_scene = len(names) > sample.count("\n\n") > 0 and in_capitals
    come_again = len(set(names)) <= min(len(names) - 1, 2 + 0.6 * len(names))
    return len(names) >= least and len(set(names)) >= 2 and (come_again or is_short_scene)


def _is_run_in(label: re.Match[str]) -> bool:
    """Whether it is the first word of its sentence, as in "Method: stir it well.", and so no speaker."""
    rest = label.string[label.end() : label.end() + 500].partition("\n")[0]
    return rest[:1].islower() and rest.endswith(".") and not label[0].isupper()


def _name_in(label: re.Match[str]) -> str:
    name = label[label.lastindex or 0]
    is_word = name in TITLES or (name in OPENERS and ":" not in label[0]) or NUMBERED.match(name)
    return "" if is_word or re.match(_SCENE, label[0].lstrip()) else name


def _unless_word(label: re.Match[str], removed: Ledger) -> str:
    if not (name := _name_in(label)):
        return label[0]
    if any(map(str.isalpha, manner := label[0].partition(name)[2])):
        removed.add("stage directions", manner)
        return removed.blank("speakers' names", name)
    return removed.blank("speakers' names", label[0])
