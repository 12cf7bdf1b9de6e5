"""The marks that textbooks put around a sentence, in what a person types: `<s> I am Sam </s>`."""

import re
from typing import NamedTuple

from wordquilt.corpus import Corpus

_MARK = re.compile("</?s>")


class Unmarked(NamedTuple):
    """The `parts` of a text between its marks, and whether it `opens` with `<s>` and `closes` with `</s>`."""

    parts: list[str]
    opens: bool = False
    closes: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    @property
    def had_marks(self) -> bool:
        return len(self.parts) > 1


def unmarked(corpus: Corpus, text: str) -> Unmarked:
    """A text without its marks. To a corpus that has them among its words, they are ordinary words."""
    if not _MARK.search(text) or any(_MARK.search(document.text) for document in corpus.documents):
        return Unmarked([text])
    parts = [part.strip() for part in _MARK.split(text)]
    return Unmarked(parts, text.lstrip().startswith("<s>"), text.rstrip().endswith("</s>"))
