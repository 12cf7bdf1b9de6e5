"""The cuts of a sentence in any language, with no grammar to go by: shared words, and punctuation.

The more words two sentences share at a seam, the likelier they are to be at the same point of the same
construction. Likewise if the seam stands alike between the commas of both.
"""

from collections.abc import Iterator, Sequence

from wordquilt.generating.seams.cuts import Found

_STOPS = frozenset(",;:，、；：،؛")


def overlap_cuts(
    code: str, tokens: Sequence[str], tags: Sequence[str], shared: int, alike: bool
) -> Iterator[Found]:
    """A tail after each run of `shared` tokens. A tagged corpus's tags must agree across the seam too."""
    size = len(code)
    stops = [at for at, token in enumerate(tokens[:-1]) if token[-1] in _STOPS] if alike else []
    for before, stop in zip([-1, *stops], [*stops, size - 1], strict=True):
        for at in range(before + 1, min(stop + 1, size - 1)):
            since = at - before  # tokens, since the last comma
            start = at + 1 - shared + (before >= 0 and since == shared - 1 > 0)  # that comma counts as one
            key = code[start:at] + "".join(tags[at : at + 2]) if tags else code[start:at]
            if alike:
                rest = "," if stop < size - 1 else "." if size - at > 4 else ""
                key = f"{key}{since if since <= shared else ''}{'^' if before < 0 else ''}{rest}"
            if start >= 0:
                yield "overlap", at, size, key, True, True
