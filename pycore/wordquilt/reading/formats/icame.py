"""The ICAME line format of the Brown and LOB corpora: `A01 0010 Some words of the`.

`&` is an abbreviation's full stop, `_..._` a dateline, `~` comes before an acronym, and `#...#` is
taken for a heading. This follows descriptions of the format; no real file was at hand to check against.
"""

import re

from wordquilt.reading.formats.detect import ICAME_LINE
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "ICAME lines"
    label = re.compile(f" *{ICAME_LINE}")
    samples: list[list[tuple[int, str]]] = []
    places: dict[int, str] = {}
    sample = None
    for done, lines in line_batches(text):
        yield done / 2
        for number, line in lines:
            if start := label.match(line):
                places[number] = f"{start[1]} {start[2]}"
            if not samples or (start and start[1] != sample):
                samples.append([])
                sample = start and start[1]
            samples[-1].append((number, line[start.end() :] if start else line))
    blocks = Blocks()
    for index, numbered in enumerate(samples):
        yield (1 + index / len(samples)) / 2
        words = _plain("\n".join(line for _, line in numbered), task).split("\n")
        for (number, _), line in zip(numbered, words, strict=True):
            blocks.add(line, number, runs_on=number != numbered[0][0])
    source = blocks.source("paragraphs")
    source.places = places
    return source


def _plain(text: str, task: Task) -> str:
    def unmarked(match: re.Match[str]) -> str:
        if task.options.keep_boilerplate:
            return match[0][1:-1]
        task.removed["headings and datelines"] += 1
        return "\n" * match[0].count("\n")

    text = re.sub(r"#[^#]{1,300}+#|_[^_]{1,100}+_", unmarked, text)
    return re.sub(r"&(?<=\w&)", ".", text).replace("~", "")
