"""Sentences between the marks that textbooks and toolkits use: `<s> I am Sam </s>`."""

import re

from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "sentences marked with <s>"
    blocks, line = Blocks(), 1
    for index, (mark, piece) in enumerate(re.findall(r"(</?s>|)((?:[^<]++|<(?!/?s>))*+)", text)):
        if index % 10_000 == 0:
            yield 0
        task.removed.add_text("markup", mark)
        blocks.add(piece, line, counting=True)
        line += piece.count("\n")
    source = blocks.source("records")
    source.is_split = True
    return source
