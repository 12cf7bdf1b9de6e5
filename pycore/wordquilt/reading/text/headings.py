"""Headings, contents lists and ornaments among the paragraphs of a text that does not mark them.

A wrong guess loses someone's sentence, so the looser rules wait for evidence: long paragraphs
around, or a Project Gutenberg book.
"""

import re
from collections.abc import Iterator

from wordquilt.reading.text.characters import is_finished
from wordquilt.reading.text.layout import Layout
from wordquilt.reading.text.lined import WRAP
from wordquilt.reading.text.numbering import NUMBERED, NUMERAL, PART

_CONTENTS = re.compile(
    r"(?i)(?:table of |list of )?(?:contents|illustrations)|table(?: des \w+)?|sommaire"
    r"|inhalt(?:sverzeichnis)?|[ií]ndice|содержание|оглавление|目[录錄次]"
)
_THE_END = ("the end", "fin", "finis", "ende", "конец")
_LONGEST = 250


def headings(text: str, layout: Layout, *, book: bool) -> Iterator[tuple[int, int]]:
    """The spans of the headings, each with its line end, in a text with one paragraph a line."""
    paragraphs = text.split("\n")
    end, after_heading = 0, False
    contents: _Contents | None = None
    for index, paragraph in enumerate(paragraphs[:-1]):
        start, end = end, end + len(paragraph) + 1
        # Most paragraphs of a novel are speech, or long and plainly finished.
        is_text = paragraph[0] in '"“‘«„「' or (len(paragraph) > _LONGEST and paragraph[-1] in '."”?!')
        after_heading = not is_text and _is_heading(
            paragraph, paragraphs[index + 1], layout, book, after_heading
        )
        if after_heading and _CONTENTS.fullmatch(paragraph.rstrip(".:")):
            contents = _Contents()
            yield start, end
        elif contents:
            yield from contents.entries(paragraph, (start, end), is_heading=after_heading)
            contents = None if contents.is_over else contents
        elif after_heading:
            yield start, end


class _Contents:
    """Follows a list of contents. What looks like a sentence in it is a title if more titles follow."""

    def __init__(self) -> None:
        self.is_over = False
        self._doubtful: list[tuple[int, int]] = []
        self._seen: set[str] = set()

    def entries(self, paragraph: str, span: tuple[int, int], *, is_heading: bool) -> list[tuple[int, int]]:
        """The spans that this paragraph shows to be entries."""
        lines = paragraph.split(WRAP)
        is_list = len(lines) > 2 and not any(line[0].islower() or line[-1] in ",;" for line in lines)
        if not is_heading and not (is_list and not self._seen):
            self._doubtful.append(span)
            self.is_over = len(paragraph) > 100 or len(self._doubtful) > 4
            return []
        # The book has begun when a heading comes for the second time, or a bare number does.
        label = " ".join(re.findall(r"\w+", lines[0].lower())[:2])
        is_again = label in self._seen and NUMBERED.match(lines[0])
        self.is_over = bool(is_again or NUMERAL.fullmatch(paragraph))
        self._seen.update(" ".join(re.findall(r"\w+", line.lower())[:2]) for line in lines)
        spans, self._doubtful = [*self._doubtful, span], []
        return spans


def set_apart(text: str) -> str:
    """Give a paragraph of its own to a line such as "CHAPTER IV" that is set tight against the text."""

    def apart(match: re.Match[str]) -> str:
        numbered = NUMBERED.match(match[1])
        return f"\n{match[1]}\n" if numbered and _is_title(numbered["rest"] or "") else match[0]

    short_line = f"(?=(?i:{PART}) |第)([^\n{WRAP}]{{3,45}}+){WRAP}(?![a-z])"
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
    if (numbered := NUMBERED.match(paragraph)) and not paragraph[0].islower():
        rest = numbered["rest"] or ""
        return rest[:1] in ("", ".", ":", "—") or _is_title(rest) or (book and not is_finished(rest))
    if not (book or layout.roomy or layout.kind == "verse"):
        return False
    if NUMERAL.fullmatch(paragraph) or _CONTENTS.fullmatch(paragraph.rstrip(".:")):
        return True
    if paragraph.lower().rstrip(".") in _THE_END:
        return True
    is_sentence = is_finished(paragraph)
    if paragraph.isupper() and (book or not following.isupper()):
        is_speech = paragraph[-1] in "!?,:" or (is_sentence and paragraph[0] in "'—-»")
        return not is_speech and (book or after_heading or not is_sentence)
    if is_sentence or not (paragraph[-1].isalnum() or paragraph[-1] in ")”") or paragraph[0] in "-•*'—":
        return False
    if "。" in paragraph or (paragraph[0].islower() and not after_heading):
        return False
    if book:
        return len(paragraph) < 80 or bool(NUMERAL.match(paragraph))
    if len(paragraph) > 70 or not paragraph[0].isalnum() or not following or layout.casual:
        return False
    introduces = paragraph[-1].isalnum() and paragraph.count(" ") < 6 and len(following) > 100
    return introduces or (_is_title(paragraph) and (after_heading or layout.spaced))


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
    return bool(NUMBERED.match(line) or (NUMERAL.match(line) and (line[0] in "IVXL" or line[-1].isdigit())))
