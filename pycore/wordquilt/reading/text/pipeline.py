"""A source -> a document, a slice at a time: tidy, remove, join wrapped lines, split."""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import count

from wordquilt.reading.document import Document
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import UNSPACED, composed, one_line, rare_in, tidied
from wordquilt.reading.text.headings import headings, set_apart
from wordquilt.reading.text.holes import close_holes, closed_title
from wordquilt.reading.text.labels import without_labels, without_tones
from wordquilt.reading.text.layout import Layout, layout_of
from wordquilt.reading.text.lined import WRAP, LinedText, lined_text
from wordquilt.reading.text.links import without_links
from wordquilt.reading.text.marks import without_marks
from wordquilt.reading.text.pages import (
    rejoin_words,
    remove_page_furniture,
    without_scraps,
    without_soft_breaks,
)
from wordquilt.reading.text.secrets import hide_secrets
from wordquilt.reading.text.sentences import split_sentences

SLICE = 100_000
"""Characters worked on between two pauses. It also bounds the memory that the work needs."""


def document_of(source: Source, task: Task, *, book: bool) -> Steps[Document]:
    """The sentences of a source. A Project Gutenberg `book` is cleaned more boldly."""
    if source.shape != "records" and not task.options.keep_boilerplate:
        if source.shape == "plain":
            remove_page_furniture(source, task.removed)
        is_fountain = task.name.lower().endswith(".fountain")
        source.text = without_labels(source.text, task.removed, is_fountain=is_fountain)
    elif task.is_chat and not task.options.keep_boilerplate:
        source.text = without_tones(source.text, task.removed)
    split, layout = _plan(source, task)
    pieces: list[str] = []
    offsets, lines = array("I"), array("I")
    size = line = 0
    joint = ""
    for start, end, next_joint in _slices(source.text, layout, split):
        yield start / len(source.text)
        text = source.text[start:end]
        line_ends = text.count("\n")
        numbers = source.numbers[line : line + line_ends + 1] if source.numbers else count(line + 1)
        line += line_ends
        lined = _passage(text, numbers, source, task, split, layout, book)
        if lined.text:
            size += len(joint)
            offsets.fromlist([offset + size for offset in lined.offsets])
            lines.fromlist(lined.lines)
            pieces += joint, lined.text[:-1]
            size += len(pieces[-1])
            joint = next_joint
        elif pieces and next_joint == "\n":
            joint = next_joint
    if not pieces:
        raise task.error(_why_empty(task))
    title, author = public_title(source.title, task), public_title(source.author, task)
    return Document(task.name, "".join(pieces), offsets, lines, title, author, source.unit, source.places)


def public_title(text: str, task: Task) -> str:
    """A title as it may be published."""
    if not text:
        return ""
    lined = LinedText(without_links(one_line(text[:300]), task.removed) + "\n", [], [])
    if not task.options.keep_secrets:
        hide_secrets(lined, rare_in(lined.text), task.removed)
    return closed_title(lined.text)


def _plan(source: Source, task: Task) -> tuple[str, Layout]:
    """The split to make, and the layout as that split sees it."""
    layout = layout_of(source)
    split: str = task.options.split
    if source.is_split and split in ("auto", "sentences"):
        task.found["Split"] = "the text's own sentences"
        return "paragraphs", layout
    if split == "auto":
        split = "sentences" if layout.kind == "prose" else "lines"
        task.found["Split"] = f"{split} ({'one item a line' if layout.kind == 'items' else layout.kind})"
    else:
        task.found["Split"] = split
        if (split == "sentences" and layout.kind == "items") or (split == "paragraphs" and layout.spaced):
            layout = layout._replace(wrapped=True)
    # Outside plain text, the line that a person means is the whole message, row or paragraph.
    return "paragraphs" if split == "lines" and source.shape != "plain" else split, layout


def _slices(text: str, layout: Layout, split: str) -> Iterator[tuple[int, int, str]]:
    """Spans of the text that end at the best place near their size, with what joins each to the next."""
    places = [
        (r"\n\n(?<![,;:]\n\n)" if layout.wrapped else r"\n", "\n"),
        (r"\n(?= )" if layout.indented else r"\n" if split == "lines" else r"\n\n", "\n"),
        (r"\.(?<=[a-z]{7}\.)\s(?=[A-Z])", "\n" if split == "sentences" else " "),
        (r"。(?=\w)", "\n" if split == "sentences" else ""),
        (r"\s(?<=[^.!?\s]\s)(?=\S)", " "),
        (r"\s+", " "),
    ]
    start = 0
    while len(text) - start > 2 * SLICE:
        end, joint = start + SLICE, ""
        for pattern, between in places:
            if match := re.compile(pattern).search(text, end, end + SLICE):
                end, joint = match.end(), between
                break
        yield start, end, joint
        start = end
    if text:
        yield start, len(text), ""


def _passage(
    text: str, numbers: Iterable[int], source: Source, task: Task, split: str, layout: Layout, book: bool
) -> LinedText:
    keeps_all = task.options.keep_boilerplate
    lined = lined_text(_cleaned(text, source, task, layout, book), numbers, layout)
    if (source.hides_headings or book) and (layout.kind != "items" or book) and not keeps_all:
        _remove_headings(lined, task, layout, book)
    if split == "lines":
        lined.text = lined.text.replace(WRAP, "\n")
    else:
        if source.shape == "plain" and not (book or keeps_all):  # Project Gutenberg has done that itself.
            rejoin_words(lined)
        _unwrap(lined)
    if split == "sentences" and source.shape != "records":
        lined.text = _rejoined(lined.text, layout, plain=source.shape == "plain")
    rare = rare_in(lined.text)
    if not task.options.keep_secrets:
        hide_secrets(lined, rare, task.removed)
    close_holes(lined, task.removed, casual=layout.casual, keep_all=keeps_all)
    if split == "sentences":
        split_sentences(lined, rare, casual=layout.casual)
    return lined


def _cleaned(text: str, source: Source, task: Task, layout: Layout, book: bool) -> str:
    text = cleaned = tidied(without_soft_breaks(text), task.removed)
    if not task.options.keep_boilerplate:
        if not task.options.keep_links:
            cleaned = without_links(cleaned, task.removed)
        prose = layout.kind != "items" and source.shape != "records"
        cleaned = without_marks(cleaned, task.removed, prose=prose, book=book)
        if source.shape == "plain" and layout.kind == "prose" and layout.wrapped:
            cleaned = without_scraps(cleaned, task.removed)
    # A removal can bring a letter and an accent together.
    return text if cleaned == text else composed(cleaned)


def _remove_headings(lined: LinedText, task: Task, layout: Layout, book: bool) -> None:
    if layout.wrapped:
        lined.text = set_apart(lined.text)
    if spans := list(headings(lined.text, layout, book=book)):
        for start, end in spans:
            task.removed.add("headings and contents", lined.text[start:end])
        lined.splice((start, end, "") for start, end in spans)


def _unwrap(lined: LinedText) -> None:
    """A line end becomes a space; or nothing, after a hyphen or dash and in scripts without spaces."""
    if WRAP not in lined.text:
        return
    lined.text = re.sub(rf"{WRAP}(?:(?=• )|(?<=[.:!?]{WRAP})(?=[*-] [A-Z]|\d\d?[.)] ))", "\n", lined.text)
    tight = rf"(?<=\w[-—]{WRAP})(?!(?:and|or|und|oder) )(?=\w)|(?<=\w--{WRAP})"
    if len(lined.text[:999].encode()) > 1.5 * len(lined.text[:999]):
        tight += rf"|(?<=[{UNSPACED}]{WRAP})|(?=[{UNSPACED}])"
    lined.replace(f"{WRAP}(?:{tight})", "")
    lined.text = lined.text.replace(WRAP, " ")


def _rejoined(text: str, layout: Layout, *, plain: bool) -> str:
    """Join paragraphs where a sentence plainly goes on: `he said,` and then what he said."""
    goes_on = [r"(?<=,\n)(?=[a-z\"“‘«])", r"(?<=:\n)(?=[\"“‘«„»])"]
    if layout.wrapped:
        goes_on.append(r"(?<=[,;]\n)(?=\w)")
    if plain and not layout.casual:
        goes_on.append(r"(?<=\w\n)(?<=[^\n]{50}\n)(?=[a-z])")
    return re.sub(f"\n(?:{'|'.join(goes_on)})", " ", text)


def _why_empty(task: Task) -> str:
    if task.skipped:
        return f"nothing in it can be learnt ({task.skipped[0].reason}); give published writing"
    if gone := ", ".join(+task.removed.times):
        return f"no text is left after removing {gone}; give a file with sentences in it"
    return "it has no text; give a file with words in it"
