"""Where a sentence can be cut, so that a piece of another fits in."""

from dataclasses import dataclass


@dataclass(slots=True, eq=False, repr=False)
class Cut:
    """The tokens of a sentence between `left` and `right`, which any cut with the same `key` can replace.

    Two such cuts have the same token at `left`, and the same at `right`: those are the seams. Most often
    `right` is the sentence's length, so that the cut is a whole tail and there is just one seam.
    """

    left: int
    right: int
    kind: str
    key: str


@dataclass(slots=True, eq=False, repr=False)
class Cloth:
    """A sentence with its cuts: where it `takes` a piece of another, and the pieces that it `gives`.

    `opens` and `closes` say whether it starts and ends as the text's whole sentences do.
    """

    code: str
    opens: bool
    closes: bool
    takes: list[Cut]
    gives: list[Cut]


# A place to cut as it is found: its kind, left and right, what must agree beside the tokens at its seams, and
# whether it takes a piece and gives one.
Found = tuple[str, int, int, str, bool, bool]
