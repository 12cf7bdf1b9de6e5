"""Tags for the words of a corpus: its own, or those that the generator's tagger gives an English text."""

import re
from functools import cache

from wordquilt.english.parsing import Parser
from wordquilt.reading.tags import JOINT

# The verbs and auxiliaries of the Brown, Penn and Universal tag sets.
_VERB = re.compile("vb|be|hv|do|md|verb|aux", re.IGNORECASE)

# The tagger's letters, which `english/tags.py` lists, under the names of the Universal tag set.
_UNIVERSAL = {
    letter: name
    for name, letters in {
        "DET": "adq",
        "NOUN": "NPs",
        "PROPN": "M",
        "ADJ": "J",
        "NUM": "#",
        "PRON": "IiOw",
        "VERB": "FTYVEG",
        f"PRON{JOINT}VERB": "C",
        "PART": "t",
        "ADP": "pou",
        "ADV": "RK",
        "CCONJ": "&",
        "SCONJ": "Wh",
        "INTJ": "U",
    }.items()
    for letter in letters
}


def guessed_tags(parser: Parser, tokens: list[str]) -> list[str]:
    """A tag for each token of an English sentence. It is X where the tagger cannot tell."""
    return [_UNIVERSAL.get(letter, "X") for letter in parser.parse(tokens).tags[::2]]


@cache
def is_verb(tag: str) -> bool:
    return bool(_VERB.match(tag))
