"""How a token's tag is written, where tokens and the words of the grammar are not one for one.

A token that holds several words has all their tags, as in Brown: `It's` is `PRON+AUX`. A word that is several
tokens, as a Chinese one can be, has its tag on the first, and `…VERB` on the others.
"""

from collections.abc import Iterable

JOINT = "+"
RUNS_ON = "…"
NO_TAG = "_"


def word_tags(token_tags: Iterable[str]) -> list[str]:
    """`["PRON+AUX", "VERB", "…VERB"]` -> `["PRON", "AUX", "VERB"]`."""
    return [tag for tag in JOINT.join(token_tags).split(JOINT) if not tag.startswith(RUNS_ON)]
