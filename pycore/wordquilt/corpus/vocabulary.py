"""The different tokens of a corpus, and how what a person types is matched to them.

A token's id is its place in the list. A phrase is held as a *code*: a string with `chr(id)` for each
token, so that slicing, comparing and searching phrases all happen in C.
"""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat

from wordquilt.corpus.sorting import UTF32
from wordquilt.reading.tokens import END, TOKENISERS, Kind

MOST_TOKENS = 1_000_000  # `chr` ends at 1.1 million; the rest is room for words that a person adds


def code_of(ids: Sequence[int]) -> str:
    return struct.pack(f"{len(ids)}I", *ids).decode(UTF32, "surrogatepass")


class Vocabulary:
    """`tokens[0]` is `END`, which stands before and after every sentence."""

    def __init__(self, tokens: list[str], kind: Kind) -> None:
        self.tokens = tokens
        self.kind: Kind = kind
        self.tokeniser = TOKENISERS[kind]

    @cached_property
    def ids(self) -> dict[str, str]:
        """Each token's code."""
        return dict(zip(self.tokens, map(chr, range(len(self.tokens))), strict=True))

    def decode(self, code: str) -> list[str]:
        tokens = self.tokens
        return [tokens[ord(token)] for token in code]

    def code(self, tokens: Iterable[str]) -> str:
        """The code of some tokens, in which all that are new have one id, which stands nowhere."""
        return "".join(map(self.ids.get, tokens, repeat(chr(len(self.tokens)))))

    def encode(self, tokens: Iterable[str]) -> tuple[str, "Vocabulary"]:
        """The code of some tokens, and the vocabulary that spells it: a wider one if any of them is new."""
        ids = self.ids
        new: dict[str, str] = {}
        code = "".join(
            [ids.get(one) or new.setdefault(one, chr(len(self.tokens) + len(new))) for one in tokens]
        )
        return code, Vocabulary([*self.tokens, *new], self.kind) if new else self

    def typed(self, text: str, others: Sequence["Vocabulary"] = ()) -> list[str]:
        """The tokens of a phrase as a person typed it, who may also mean those of some `others`."""
        printable = text.replace(END, " ").encode(errors="replace").decode()
        return self.tokeniser.typed(printable, (token for one in (self, *others) for token in one._spaced))

    @cached_property
    def _spaced(self) -> list[str]:
        return [token for token in self.tokens if " " in token]

    def retyped(self, tokens: Iterable[str]) -> list[str]:
        """Tokens that come back from a page or a link, made as safe as typed ones. A blank is a space."""
        return [token for given in tokens for token in self.typed(given) or [" "]]

    def key(self, token: str) -> str:
        """A token apart from its case, its clinging punctuation and its kind of apostrophe."""
        return self.tokeniser.keys([token])[0]

    @cached_property
    def keys(self) -> list[str]:
        """Each token's key. It is empty for a token that is all punctuation."""
        return ["", *self.tokeniser.keys(self.tokens[1:])]

    @cached_property
    def by_key(self) -> dict[str, str]:
        """For each key, the code of all the tokens that have it."""
        found: dict[str, str] = defaultdict(str)
        for number, key in enumerate(self.keys[1:], 1):
            found[key] += chr(number)
        return dict(found)

    def exactly(self, token: str) -> str:
        """The tokens that are spelt just so. Where words are paired with tags, there can be several."""
        alike = self.by_key.get(self.key(token), "")
        return "".join([one for one in alike if self.tokens[ord(one)] == token])

    def matching(self, token: str) -> str:
        """The tokens that a typed one stands for: `rain` for `Rain` and `rain,`, or else for `rain—and`."""
        key = self.key(token)
        if self.tokeniser.verbatim:
            return self.exactly(token)
        if not key:
            return self.exactly(token) or self._containing(token, self.tokens, "")
        return self.by_key.get(key) or self._containing(key, self.keys, " ")

    @staticmethod
    def _containing(part: str, wholes: list[str], gap: str) -> str:
        part = gap + part + gap
        return "".join(
            [chr(number) for number, whole in enumerate(wholes) if number and part in gap + whole + gap]
        )

    def near(self, token: str) -> list[str]:
        """Up to three known words that are spelt much like an unknown one."""
        from difflib import get_close_matches

        if not (key := self.key(token)[:40]):
            return []
        letters = set(key)
        # difflib is slow, so it sees only words of about that length with about those letters.
        alike = [one for one in self.by_key if abs(len(one) - len(key)) < 3 and len(letters - set(one)) < 3]
        close = get_close_matches(key, alike, 10, 0.65)
        return sorted(close, key=lambda one: sorted(one) != sorted(key))[:3]  # swapped letters are likeliest
