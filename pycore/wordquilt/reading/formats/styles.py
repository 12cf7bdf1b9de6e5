"""Which elements a page's style sheets hide."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

HIDING = re.compile(
    r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|mso-hide\s*:\s*all"
    r"|font-size\s*:\s*0(?![.\d])|(?:left|text-indent)\s*:\s*-\d{4})"
)
_NAME = r"[.#]?[\w-]++"
_MOST_RULES = 200  # for one name, which bounds the work for each element


class Selector(NamedTuple):
    """The tags, classes and ids that an element must have, and that those around it must."""

    own: frozenset[str]
    around: frozenset[str]


def hiding_selectors(style_sheet: str) -> list[Selector]:
    """Those such as ".note" and "#notes p" that hide on every screen, whatever the reader does."""
    selectors, depth = [], 0
    style_sheet = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", style_sheet.lower())
    for before, brace, inside in re.findall(r"([^{}]*+)([{}]|$)(?=([^{}]{0,500}+))", style_sheet):
        if brace == "{" and not depth and HIDING.search(inside):
            for written in before.rpartition(";")[2].split(","):
                if re.fullmatch(rf"(?:[\s>]*+{_NAME})++\s*+", written) and re.search("[.#]", written):
                    *around, own = written.replace(">", " ").split()
                    names = (frozenset(re.findall(_NAME, part)) for part in (own, " ".join(around)))
                    selectors.append(Selector(*names))
        depth += 1 if brace == "{" else -1
    return selectors


class Styles:
    """Follows the elements as they open and close. The order of those around an element is not checked."""

    def __init__(self) -> None:
        self._by_name: dict[str, set[Selector]] = {}
        self._open: list[set[str]] = []
        self._around: Counter[str] = Counter()

    def add(self, selectors: Iterable[Selector]) -> None:
        for selector in selectors:
            alike = self._by_name.setdefault(min(selector.own), set())
            if len(alike) < _MOST_RULES:
                alike.add(selector)

    def enter(self, tag: str, attributes: dict[str, str]) -> bool:
        """Open an element, and say whether it is hidden."""
        names = {tag, *(f".{one}" for one in attributes.get("class", "").lower().split())}
        if "id" in attributes:
            names.add(f"#{attributes['id'].lower()}")
        is_hidden = any(
            selector.own <= names and all(map(self._around.get, selector.around))
            for name in names
            for selector in self._by_name.get(name, ())
        )
        self._open.append(names)
        for name in names:
            self._around[name] += 1
        return is_hidden

    def leave(self) -> None:
        for name in self._open.pop():
            self._around[name] -= 1
