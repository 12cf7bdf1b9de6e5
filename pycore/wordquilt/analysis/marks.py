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


def unmarked(corpus: Corpus, text: str) -> Unmarked:
    """A text without its marks, if it opens or closes with one. Otherwise they are ordinary words, as they
    always are to a corpus that has them among its own."""
    opens, closes = text.lstrip().startswith("<s>"), text.rstrip().endswith("</s>")
    if not (opens or closes) or any(_MARK.search(document.text) for document in corpus.documents):
        return Unmarked([text])
    return Unmarked([part.strip() for part in _MARK.split(text)], opens, closes)
