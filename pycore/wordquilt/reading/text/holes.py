"""Sentences from which something was taken out. One that is still whole is closed up, and the rest go.

"GAP nice sky (GAP)"  ->  "nice sky"
"Thanks to GAP for the jam! It set."  ->  "It set."
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import BINDERS, TAKE_OBJECTS, TAKE_SUBJECTS
from wordquilt.reading.text.characters import GAP, HOLE, STOPS, is_finished, without_gaps
from wordquilt.reading.text.lined import LinedText
from wordquilt.reading.text.sentences import sentence_ends

_EITHER = f"[{GAP}{HOLE}]"
_BRACKETED = re.compile(rf" ?[(<\[（]{_EITHER}(?:[ ,;]{{0,3}}{_EITHER})*+[)>\]）]")
_RUN = re.compile(rf"{GAP}(?:[ ,:]{{0,3}}{GAP})++")
_OPENING = re.compile(rf"^([\"“‘'(]?){GAP}[ ,:.!?–—-]*+")
_CLOSING = re.compile(rf"(,?) ?{GAP}([{STOPS}]*+\W*+)$")


def close_holes(lined: LinedText, removed: Ledger, *, casual: bool, keep_all: bool = False) -> None:
    """Leave no gap or hole in the text."""
    if not _has_gap(lined.text):
        return
    lined.replace(rf"(?<=\w[.!?])(?={GAP})", " ")
    lined.splice(_edits(lined, removed, casual, keep_all))
    lined.replace(r"^[ \n]++|(?<=\n)[ \n]++|(?<! ) ++(?=\n)|(?<= ) ++", "")


def closed_title(title: str) -> str:
    return " ".join(without_gaps(_BRACKETED.sub("", title)).split())


def _sentences(lined: LinedText, casual: bool) -> Iterator[tuple[int, int]]:
    """The spans of those with a gap or hole. Where there is no capital and no stop, each line is one."""
    for start, end in pairwise([0, *sentence_ends(lined.text, casual=casual)]):
        start += lined.text[start] in " \n"
        sentence = lined.text[start:end]
        if _has_gap(sentence):
            is_loose = sentence.islower() and not is_finished(sentence)
            lines = lined.offsets[bisect_right(lined.offsets, start) : bisect_left(lined.offsets, end)]
            yield from pairwise([start, *(lines if is_loose else ()), end])


def _has_gap(text: str) -> bool:
    return GAP in text or HOLE in text


def _edits(lined: LinedText, removed: Ledger, casual: bool, keep_all: bool) -> Iterator[tuple[int, int, str]]:
    for start, end in _sentences(lined, casual):
        sentence = lined.text[start:end].rstrip(" ")
        if not _has_gap(sentence):
            continue
        if keep_all or _is_whole(sentence):
            yield from ((start + gap.start(), start + gap.end(), "") for gap in _spare(sentence))
        else:
            if any(map(str.isalnum, sentence)):
                removed.add("sentences left with a hole", sentence)
            yield start, end, ""


def _spare(sentence: str) -> Iterator[re.Match[str]]:
    """The gaps, with the brackets and marks that only served them."""
    run = rf"{_EITHER}(?:[ ,:]{{0,3}}{_EITHER})*+"
    opening = rf"(?:^|(?<=^[\"“‘'(])){run}[ ,:.!?–—-]*+"
    return re.finditer(rf"{_BRACKETED.pattern}|{opening}|,? ?{run}(?=[{STOPS},;:\"”)]|$)|{run}", sentence)


def _is_whole(sentence: str) -> bool:
    """Whether a sentence reads as one without what was taken out of it."""
    sentence = _RUN.sub(GAP, _BRACKETED.sub("", sentence.replace(f"<{GAP}>", GAP)))
    if HOLE in sentence or not any(map(str.isalnum, sentence)):
        return False
    if opening := _OPENING.match(sentence):  # someone is addressed, unless they are the subject
        sentence = sentence[opening.end() :]
        is_set_off = opening[0].rstrip()[-1] != GAP
        if sentence.partition(" ")[0] in TAKE_SUBJECTS and not is_set_off and "?" not in sentence:
            return False
    if closing := _CLOSING.search(sentence):  # something is attached, unless the sentence leads up to it
        sentence = sentence[: closing.start()]
        is_set_off = bool(closing[1]) or is_finished(sentence)
        leads_up = sentence.endswith(":") or sentence.rpartition(" ")[2].lower() in TAKE_OBJECTS
        if not is_set_off and (leads_up or is_finished(closing[2])):
            return False
    return all(_is_between_remarks(before, after) for before, after in pairwise(sentence.split(GAP)))


def _is_between_remarks(before: str, after: str) -> bool:
    """In a message with no stop at all, a link may follow a one-word remark: "look GAP nice sky"."""
    remark, following = before.strip(), after.lstrip().partition(" ")[0]
    is_loose = all(len(word) > 3 and word.isalpha() for word in (remark, following))
    is_bound = remark in TAKE_OBJECTS or following.lower() in BINDERS or following in TAKE_SUBJECTS
    return is_loose and not is_bound and remark.islower() and not is_finished(after)
