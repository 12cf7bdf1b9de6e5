"""Project Gutenberg's header, licence and transcribers' notes, in files of every age.

They are blanked, not cut out, so that every other line keeps its number.
"""

import re
from collections.abc import Iterator

from wordquilt.reading.source import Source
from wordquilt.reading.task import Task

_START = re.compile(
    r"(?i)\W*(?:start of (?:the |this )?(?:copyrighted )?project gutenberg|end\W+the small print)"
)
_END = re.compile(
    r"(?i)\W*(?:the (?=.*\be-?(?:text|book)))?end of "
    r"(?:the |this )?(?:copyrighted )?(?:etext of )?project gutenberg"
)
_NOTE = re.compile(
    r"^\W*(?:produced|prepared|scanned|transcribed) by|transcriber|transcripteur|transkription|proofread"
    r"|gutenberg|\be-?text|\bebook|livre électronique|druckfehler|rechte vorbehalten|droits .{0,50}réservés"
    r"|all rights reserved|^\W*au lecteur\W*$|^\W*(?:liste des )?(?:corrections|errata)\W*$"
    r"|\bimp\. |^\W*printed (?:by|in) "
)
_NOTES_HEADING = re.compile(r"(?i)transcri[bp]|transkri|druckfehler|au lecteur|corrections|errata")
_NOTICES = "Project Gutenberg headers and licences"
_HEADER = 40_000  # characters: no header is longer
_GAP = 5_000  # a licence never goes longer without naming the project
_EDGE = 8_000  # transcribers' notes are this near to an end of the book


def strip_gutenberg(source: Source, task: Task) -> bool:
    """Take the title and author, and blank what is not the book. False if this is no such book."""
    text = source.text
    marks = sorted(
        {*_marks(text, "GUTENBERG"), *_marks(text, "Gutenberg"), *_marks(text[:_HEADER], "SMALL PRINT")}
    )
    if not any(kind != "mention" for _, _, kind in marks):
        return False
    books = list(_books(text, marks))
    if len(books) == 1:
        title, author = _credits(text[: min(books[0][0], _HEADER)] + "\n\n" + text[books[0][1] :][:400])
        source.title, source.author = source.title or title, source.author or author
    if task.options.keep_boilerplate:
        return True
    pieces: list[str] = []
    at = 0
    for book in books:
        pieces.append(task.removed.blank(_NOTICES, text[at : book[0]]))
        at = book[0]
        for start, end in _without_notes(text, *book):
            if start > at:
                pieces.append(task.removed.blank("transcribers' notes", text[at:start]))
            pieces.append(text[start:end])
            at = end
    task.removed.add(_NOTICES, text[at:], times=not books)
    source.text = "".join(pieces)
    return True


def _marks(text: str, word: str) -> Iterator[tuple[int, int, str]]:
    """The span of each line that holds the word, and whether it starts a book, ends one, or neither."""
    at = text.find(word)
    while at >= 0:
        start = text.rfind("\n", 0, at) + 1
        end = _find(text, "\n", at, len(text))
        line = text[start : min(end, start + 200)]
        kind = "start" if _START.match(line) else "end" if _END.match(line) else "mention"
        if kind == "start" and line.lstrip().startswith("***") and not line.rstrip().endswith("*"):
            closer = text.find("***", end, end + 160)
            end = end if closer < 0 else closer + 3
        yield start, end, kind
        at = text.find(word, end)


def _books(text: str, marks: list[tuple[int, int, str]]) -> Iterator[tuple[int, int]]:
    """The spans between headers and licences. Several files may have been joined into one."""
    start, in_licence = 0, False
    for before, after, kind in marks:
        if in_licence and before - start > _GAP:
            in_licence = False
        if kind == "start":
            if not in_licence and before - start > _HEADER:
                yield start, before
            start, in_licence = after, False
        elif kind == "end" or in_licence:
            if not in_licence and before > start:
                yield start, before
            start, in_licence = _find(text, "\n\n", after, min(after + 1000, len(text))), True
            if any(_START.match(line) for line in text[after:start].split("\n")):
                start = after
    if not in_licence or len(text) - start > _GAP:
        yield start, len(text)


def _without_notes(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The spans of a book that are left without the notes at its two ends."""
    head = min(start + _EDGE // 2, (start + end) // 2 + 200, end)
    tail = max(end - _EDGE, head)
    at = start
    for first, last in ((start, head), (tail, end)):
        for paragraph in re.compile(r"\S.*+(?:\n *+\S.*+)*").finditer(text, first, last):
            if paragraph.start() < at or len(paragraph[0]) > 700 or not _NOTE.search(paragraph[0].lower()):
                continue
            yield at, paragraph.start()
            at = paragraph.end()
            if len(paragraph[0]) < 40 and _NOTES_HEADING.search(paragraph[0]):
                gap = text.find("\n\n\n", at + 4, min(at + 1500, end))
                at = end if at > max((start + end) // 2, end - _EDGE) else max(at, gap)
    yield at, end


def _credits(notices: str) -> tuple[str, str]:
    title, author = (re.search(rf"(?m)^ *{key}: *(.+)", notices) for key in ("Title", "Author"))
    if title:
        return title[1], author[1] if author else ""
    named = re.search(r"(?i)Project Gutenberg(?:['’]s| e-?(?:book|text),?(?: of)?) ([^*\n]{1,200})", notices)
    name, _, writer = (named[1] if named else "").partition(" by ")
    return name.strip(" ,"), writer


def _find(text: str, word: str, start: int, end: int) -> int:
    found = text.find(word, start, end)
    return end if found < 0 else found
