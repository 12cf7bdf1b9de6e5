"""What a corpus consists of, apart from its indexes."""

from collections.abc import Sequence
from typing import NamedTuple

from wordquilt.reading.document import Document
from wordquilt.reading.options import Split
from wordquilt.reading.tokens import Kind


class Text(NamedTuple):
    """One input, such as a book or a folder of posts, and how many documents came from it."""

    name: str
    documents: int


class Contents(NamedTuple):
    """`tokens` is the kind that was asked for, if any; `split` is how the text was cut into sentences."""

    documents: Sequence[Document]
    texts: Sequence[Text]
    tokens: Kind | None
    split: Split
