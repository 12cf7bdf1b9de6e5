"""How deeply JSON is nested. Ask before parsing: in Pyodide, too deep a text ends the runtime."""

import re
from collections.abc import Iterator
from itertools import accumulate

DEEPEST_JSON = 100

_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_SLICE = 300_000


def json_depths(text: str) -> Iterator[int]:
    """The greatest depth in each slice of the text."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    depth = quotes = 0
    for start in range(0, len(unescaped), _SLICE):
        pieces = unescaped[start : start + _SLICE].split('"')
        brackets = re.findall(r"[][{}]", "".join(pieces[quotes % 2 :: 2]))
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=depth))
        yield max(depths)
        depth, quotes = depths[-1], quotes + len(pieces) - 1
