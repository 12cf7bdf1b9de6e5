"""spaCy's analysis of a sentence -> one of our tags for each of its tokens."""

from collections.abc import Iterator
from typing import Any

_BY_WORD = {"a": "a", "an": "a", "the": "d", "of": "o"} | dict.fromkeys(
    ("than", "either", "neither", "both", "between", "whether", "such", "same", "nor"), "K"
)
_BY_TAG = {
    tag: ours
    for ours, tags in {
        "d": "PRP$",
        "q": "PDT",
        "J": "JJ JJS AFX",
        "K": "JJR RBR",
        "#": "CD",
        "N": "NN",
        "P": "NNS",
        "M": "NNP NNPS",
        "i": "EX",
        "F": "VBZ VBP MD",
        "T": "VBD",
        "V": "VB",
        "E": "VBN",
        "G": "VBG",
        "t": "TO",
        "p": "IN",
        "u": "RP",
        "R": "RB RBS",
        "&": "CC",
        "w": "WDT WP WP$ WRB",
        "U": "UH",
    }.items()
    for tag in tags.split()
}


def labelled(doc: Any) -> Iterator[tuple[str, str]]:
    """Each token that spaces set apart, with its tag. spaCy cuts such a token into several."""
    parts = []
    for part in doc:
        parts.append(part)
        if part.whitespace_ or part.i == len(doc) - 1:
            yield "".join(one.text for one in parts), _of_token([one for one in parts if not one.is_punct])
            parts = []


def _of_token(parts: list[Any]) -> str:
    tags = list(map(_of_word, parts))
    if not tags:
        return "?"
    if parts[-1].tag_ == "POS":
        return "s"
    if len(tags) > 1 and parts[1].text.startswith("'") and tags[1] in "FT":
        return "C" if tags[0] in "IiO" else "?"
    if len(tags) > 1 and parts[-1].lower_ not in ("n't", "not"):  # joined by hyphens
        inside = {part.i for part in parts}
        head = next(part for part in reversed(parts) if part.head.i not in inside or part.head.i == part.i)
        return "J" if head.dep_ in ("amod", "nmod") else _of_word(head)
    return tags[0]


def _of_word(word: Any) -> str:
    text, tag, role = word.lower_, word.tag_, word.dep_
    is_subject = role.startswith("nsubj")
    if text in _BY_WORD:
        return _BY_WORD[text]
    if text in ("as", "so", "too") and role == "advmod" and word.head.pos_ in ("ADJ", "ADV"):
        return "K"
    if role == "mark" or (text in ("when", "whenever") and tag == "WRB"):
        return "h" if text == "that" else "W"
    if tag == "PRP":
        return "O" if not is_subject else "i" if text == "it" else "I"
    if tag == "DT":
        return "q" if role in ("det", "predet") else "O"
    if tag in ("VBN", "VBG", "VBD") and role == "amod":
        return "J"
    if tag == "VB" and role == "ROOT":
        has_subject = any(child.dep_.startswith(("nsubj", "aux")) for child in word.children)
        return "V" if has_subject else "Y"
    if word.pos_ == "PRON" and tag == "NN":  # nothing, somebody
        return "O"
    return _BY_TAG.get(tag, "?")
