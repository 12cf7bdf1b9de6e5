"""A stretch of text that remembers which source line each part came from, while it is edited."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, compress, count, repeat
from operator import add

from wordquilt.reading.text.layout import Layout

WRAP = "\r"
"""Stands for a line end inside a paragraph, until it is known whether that is a space."""


class LinedText:
    """`text` has one paragraph a line. From `offsets[i]` on, it comes from the source's `lines[i]`."""

    def __init__(self, text: str, offsets: list[int], lines: list[int]) -> None:
        self.text = text
        self.offsets = offsets
        self.lines = lines

    def replace(self, pattern: str, new: str) -> None:
        """Replace each match, which lies within one source line."""
        self.splice((*match.span(), new) for match in re.finditer(pattern, self.text))

    def splice(self, edits: Iterable[tuple[int, int, str]]) -> None:
        """Put new text in place of each span, given in order. What follows a span stays on its line."""
        pieces: list[str] = []
        offsets: list[int] = []
        lines: list[int] = []
        at = index = shift = 0
        is_carried = False
        for start, end, new in [*edits, (len(self.text), len(self.text), "")]:
            stop = bisect_left(self.offsets, start, index)
            offsets += [offset + shift for offset in self.offsets[index:stop]]
            lines += self.lines[index:stop]
            pieces += self.text[at:start], new
            at, index = end, bisect_left(self.offsets, end, stop)
            if index > stop and self.offsets[index : index + 1] != [end]:  # a line starts in it, and runs on
                offsets.append(start + shift)
                lines.append(self.lines[index - 1])
                is_carried = True
            shift += len(new) - (end - start)
        self.text, self.offsets, self.lines = "".join(pieces), offsets, lines
        if is_carried:
            starts = dict(zip(offsets, lines, strict=True))
            self.offsets = [offset for offset in starts if offset < len(self.text) - 1]
            self.lines = [starts[offset] for offset in self.offsets]


def lined_text(text: str, numbers: Iterable[int], layout: Layout) -> LinedText:
    """A source's lines, which have these numbers, gathered into paragraphs."""
    # One space for each run of them, in half the time of a pattern.
    raw = " ".join(filter(None, map(str.strip, text.split("  "), repeat(" ")))).split("\n")
    lines = list(map(str.strip, raw))
    filled = list(filter(None, lines))
    offsets = [0, *map(add, accumulate(map(len, filled)), count(1))][:-1]
    if layout.wrapped:
        runs_on = ["" if line.startswith(" ") else line for line in raw[1:]] if layout.indented else lines[1:]
        ends = [WRAP if below else "\n" for below in compress([*runs_on, ""], lines)]
        text = "".join(map(add, filled, ends))
    else:
        text = "\n".join([*filled, ""])
    return LinedText(text, offsets, list(compress(numbers, lines)))
