"""The account of what was left out of a file: how often, how many words, and which, under each reason."""

import re
from collections import Counter

from wordquilt.reading.text.characters import count_words, without_gaps

MOST_PASSAGES = 200  # kept to show, for each reason
LONGEST_PASSAGE = 300

_NOT_WRITING = {
    "front matter",
    "header and title rows",
    "markup",
    "names",
    "names and time stamps",
    "other fields",
    "other speakers' messages",
    "scripts and styles",
    "time stamps",
    "titles",
}
"""Reasons under which most of a sound file may go."""


class Ledger:
    """Whatever takes words out of a text enters them here."""

    def __init__(self) -> None:
        self.times: Counter[str] = Counter()
        self.words: Counter[str] = Counter()
        self.passages: dict[str, list[str]] = {}

    def add(self, reason: str, text: str = "", times: int = 1) -> None:
        """Enter one removal. A mark has no `text`, and more text of the last removal has no `times`."""
        self.times[reason] += times
        if words := count_words(text):
            self.words[reason] += words
            passages = self.passages.setdefault(reason, [])
            if len(passages) < MOST_PASSAGES:
                passage = " ".join(without_gaps(text[: 2 * LONGEST_PASSAGE], "…").split())
                passages.append(passage[:LONGEST_PASSAGE] + "…" * (len(passage) > LONGEST_PASSAGE))

    def add_text(self, reason: str, text: str) -> None:
        """Enter some text, if it has any words."""
        if text and not text.isspace():
            self.add(reason, text)

    def blank(self, reason: str, text: str, leave: str = "") -> str:
        """Enter some text, and give what takes its place: `leave`, and its line ends."""
        self.add(reason, text)
        return leave + "\n" * text.count("\n")

    def cut(self, reason: str, pattern: str | re.Pattern[str], text: str, leave: str = "") -> str:
        """The text, on the same lines, with `leave` for each match."""
        return re.sub(pattern, lambda match: self.blank(reason, match[0], leave), text)

    def lost(self) -> Counter[str]:
        """The words under each reason that may have been writing."""
        return Counter({reason: words for reason, words in self.words.items() if reason not in _NOT_WRITING})
