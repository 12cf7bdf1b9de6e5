"""The full names of a chat's speakers, where they stand inside messages. A first name alone stays."""

import re
from array import array
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from wordquilt.reading.document import Document
from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.characters import HOLE, UNSPACED, one_line
from wordquilt.reading.text.holes import close_holes
from wordquilt.reading.text.lined import LinedText

ONLY_NAMES = "every sentence in it holds a speaker's full name"
_WORD = r"[^\W\d_]+"


class Names:
    """People's names, each as its words in small letters."""

    def __init__(self) -> None:
        self._by_first_word: dict[str, set[tuple[str, ...]]] = {}
        self._unspaced: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._by_first_word or self._unspaced)

    def add(self, people: Iterable[str]) -> None:
        for person in people:
            name = re.sub(r"\S*\d\S*", "", one_line(person).lower())  # without an id, such as Slack's
            # `Ana "Annie" Reed (work)` and "Ana Reed from school" are also written "Ana Reed".
            capitals = " ".join(takewhile(lambda word: word[0].isupper(), one_line(person).split()))
            for written in (name, re.sub(r'["“„(\[].*?["”“)\]]', " ", name), capitals.lower()):
                words = tuple(re.findall(_WORD, written))
                if re.fullmatch(f"[{UNSPACED}가-힣]{{3,}}", "".join(words)):
                    self._unspaced.add("".join(words))
                if len(words) > 1 and max(map(len, words)) > 1:
                    self._by_first_word.setdefault(words[0], set()).update((words, (words[0], words[-1])))

    def removed_from(self, document: Document, removed: Ledger) -> Document | None:
        """The document without the sentences that hold a name, or None if that leaves nothing."""
        pattern = "" if document.tags else self._pattern(document.text)
        if not pattern or not re.search(pattern, document.text):
            return document
        lined = LinedText(document.text + "\n", list(document.offsets), list(document.lines))
        found = re.finditer(pattern, lined.text)
        lined.splice((*name.span(), removed.blank("speakers' full names", name[0], HOLE)) for name in found)
        close_holes(lined, removed, casual=True)
        if not lined.text:
            return None
        offsets, lines = array("I", lined.offsets), array("I", lined.lines)
        return replace(document, text=lined.text[:-1], offsets=offsets, lines=lines)

    def _pattern(self, text: str) -> str:
        """A pattern for just the names whose words are in the text, since a workspace may have thousands."""
        if not self:
            return ""
        words = set(re.findall(_WORD, " ".join(set(text.lower().split()))))
        names = [name for first in words & self._by_first_word.keys() for name in self._by_first_word[first]]
        likely = sorted(
            (name for name in names if words.issuperset(name)), key=lambda name: (-len(name), name)
        )
        spaced = [r"\b{}\b".format(r"[^\w\n,;:!?]{1,3}".join(name)) for name in likely]
        patterns = [*spaced, *sorted(name for name in self._unspaced if name in text)]
        return f"(?i){'|'.join(patterns)}" if patterns else ""
