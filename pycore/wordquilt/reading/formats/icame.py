"""The Brown corpus in ICAME's two Bergen versions: `A01 0010 Some words of the`.

The second has a third number, of the word in its line. In both, three spaces open a paragraph, `&` is an
abbreviation's full stop, `**h` an ellipsis, `#...#` a heading and `_..._` a lesser one or a dateline.
"""

import re
from textwrap import dedent

from wordquilt.reading.formats.detect import ICAME_LINE
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches

_TYPE_CODES = str.maketrans("", "", "<>{}~^|\\@")  # italics, capitals, acronyms and the like


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "ICAME lines"
    label = _label(text[:5_000])
    samples: list[list[tuple[int, str]]] = []
    places: dict[int, str] = {}
    sample = None
    for done, lines in line_batches(text):
        yield done / 2
        for number, line in lines:
            if start := label.match(line):
                places[number] = f"{start[1]} {start[2]}"
                task.removed.add("markup", start[0])
            if not samples or (start and start[1] != sample):
                samples.append([])
                sample = start and start[1]
            samples[-1].append((number, line[start.end() :] if start else line))
    blocks = Blocks()
    for index, numbered in enumerate(samples):
        yield (1 + index / len(samples)) / 2
        words = _plain(dedent("\n".join(line.rstrip() for _, line in numbered)), task).split("\n")
        for (number, _), line in zip(numbered, words, strict=True):
            going_on, *paragraphs = re.split(" {3,}", line)
            blocks.add(going_on, number, runs_on=number != numbered[0][0])
            for paragraph in paragraphs:
                blocks.add(paragraph, number)
    source = blocks.source("paragraphs")
    source.places = places
    return source


def _label(head: str) -> re.Pattern[str]:
    """What stands before the words on each line."""
    two, three = f" *{ICAME_LINE}", rf" *{ICAME_LINE} +\d\d?(?!\S)"
    has_three = len(re.findall(f"(?m)^{three}", head)) > 0.9 * len(re.findall(f"(?m)^{two}", head))
    return re.compile(three if has_three else two)


def _plain(text: str, task: Task) -> str:
    def unmarked(match: re.Match[str]) -> str:
        if task.options.keep_boilerplate:
            return match[0][1:-1]
        return task.removed.blank("headings and datelines", match[0])

    text = re.sub(r"#[^#]{1,300}+#|_[^_]{1,100}+_", unmarked, text).translate(_TYPE_CODES)
    return re.sub(r"&(?<=\w&)", ".", text).replace("**h", "...")
