"""Headings, contents lists and ornaments among the paragraphs of a text that does not mark them.

A wrong guess loses someone's sentence, so the looser rules wait for evidence: long paragraphs
around, or a Project Gutenberg book.
"""

import re
from collections.abc import Iterator

from wordquilt.reading.text.characters import is_finished
from wordquilt.reading.text.layout import Layout
from wordquilt.reading.text.passage import WRAP

_ROMAN = r"(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})"
_COUNT = (
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen(?:th)?|\w{3,5}ty(?:-\w+)?"
    r"|(?:the )?(?:first|second|third|\w+th|last)|premi\w+|\w+ième|перв\w+|втор\w+|трет\w+"
)
_PART = (
    r"chapter|book|part|volume|canto|act|scene|section|stave|letter|chapitre|livre|partie|kapitel|buch"
    r"|teil|cap[ií]tulo|capitolo|libro|parte|liber|hoofdstuk|rozdział|глава|часть|книга"
)
_NUMBERED = re.compile(
    rf"(?i:{_PART}) (?:\d+|{_ROMAN}|(?i:{_COUNT}))\b(?P<rest>.*)"
    r"|\w+ (?i:kapitel|buch|teil)\.?$|第.{{1,6}}[回章卷節节](?:\s.*)?$"
)
_NUMERAL = re.compile(rf"(?:\d{{1,3}}|{_ROMAN})(?:$|[.)](?:$|[\s—-]))")
_LONGEST = 250


def headings(text: str, layout: Layout, *, book: bool) -> Iterator[tuple[int, int]]:
    """The spans of the headings, each with its line end, in a text with one paragraph a line."""
    paragraphs = text.split("\n")
    end, after_heading = 0, False
    for index, paragraph in enumerate(paragraphs[:-1]):
        start, end = end, end + len(paragraph) + 1
        # Most paragraphs of a novel are speech, or long and plainly finished.
        if paragraph[0] in '"“‘«„「' or (len(paragraph) > _LONGEST and paragraph[-1] in '."”?!'):
            after_heading = False
            continue
        following = paragraphs[index + 1]
        after_heading = _is_heading(paragraph, following, layout, book, after_heading)
        if after_heading:
            yield start, end


def set_apart(text: str) -> str:
    """Give a paragraph of its own to a line such as "CHAPTER IV" that is set tight against the text."""

    def apart(match: re.Match[str]) -> str:
        numbered = _NUMBERED.match(match[1])
        return f"\n{match[1]}\n" if numbered and _is_title(numbered["rest"] or "") else match[0]

    short_line = f"([^\n{WRAP}]{{3,45}}+){WRAP}(?![a-z])"
    text = re.sub(f"\n{short_line}", apart, "\n" + text)[1:]
    return re.sub(f'{WRAP}(?<=[.!?"”’。」]{WRAP}){short_line}', apart, text)


def _is_heading(paragraph: str, following: str, layout: Layout, book: bool, after_heading: bool) -> bool:
    lines = paragraph.split(WRAP, 200)
    if len(lines) > 2 and _is_contents(lines):
        return True
    if len(paragraph) > _LONGEST or (layout.kind == "verse" and len(lines) > 1 and not paragraph.isupper()):
        return False
    paragraph = " ".join(lines)
    if not paragraph.strip("*-=_~#·•.—– "):
        return len(paragraph) > 2 and (book or layout.roomy or "." not in paragraph)
    if (numbered := _NUMBERED.match(paragraph)) and not paragraph[0].islower():
        rest = numbered["rest"] or ""
        return rest[:1] in ("", ".", ":", "—") or _is_title(rest) or (book and not is_finished(rest))
    if not (book or layout.roomy or layout.kind == "verse"):
        return False
    if _NUMERAL.fullmatch(paragraph):
        return True
    if paragraph.isupper() and (book or not following.isupper()):
        is_speech = paragraph[0] in "'—-»" and is_finished(paragraph)
        return (
            not is_speech
            and paragraph[-1] not in "!?,:"
            and (book or after_heading or not is_finished(paragraph))
        )
    if is_finished(paragraph) or paragraph[-1] in ",;:—-：，" or paragraph[0] in "-•*'—":
        return False
    if book:
        return len(paragraph) < 80 or bool(_NUMERAL.match(paragraph))
    if len(paragraph) > 70 or not paragraph[0].isalnum() or not following:
        return False
    introduces = paragraph[-1].isalnum() and paragraph.count(" ") < 6 and len(following) > 100
    return (
        not layout.casual
        and (_is_title(paragraph) or introduces)
        and (introduces or after_heading or layout.spaced)
    )


def _is_title(words: str) -> bool:
    """Whether the longer words are all capitalised, as in "The Pool of Tears"."""
    return all(word[0].isupper() or word[0].isdigit() for word in re.findall(r"\w[\w'’-]{3,}", words)) and (
        not words.strip(" .:—-")[:1].islower()
    )


def _is_contents(lines: list[str]) -> bool:
    """Whether most lines are numbered titles, or end in a page number."""
    if not (_is_entry(lines[0]) or _is_entry(lines[1])):
        return False
    return sum(map(_is_entry, lines)) > 0.6 * len(lines)


def _is_entry(line: str) -> bool:
    if line[-1].isdigit() and re.search(r"\. ?\. ?\. ?\d+$", line[-12:]):
        return True
    return bool(_NUMBERED.match(line) or (_NUMERAL.match(line) and (line[0] in "IVXL" or line[-1].isdigit())))
