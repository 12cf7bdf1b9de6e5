"""What a person can ask of a sentence."""

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import Any, Literal

from wordquilt.corpus import TokenOptions
from wordquilt.errors import Named, WordquiltError
from wordquilt.options import Options, declared_in, option

MOST_WORDS = 2000
MOST_SENTENCES = 1_000_000

Order = int | Literal["auto"]


class ModelOptions(TokenOptions):
    n: Order = option("auto", "the order: each word follows from the n-1 before it", least=1, most=100)


class Steering(Options):
    """Phrases are matched without regard to case, clinging punctuation or the kind of apostrophe."""

    seed: int | None = option(None, "the same seed gives the same sentences")
    allow_copies: bool = option(False, "allow sentences that copy much or all of one in the source")
    max_run: int | None = option(None, "the longest run of words that may be copied", least=1)
    start: str | None = option(None, "start with this word or phrase")
    end: str | None = option(None, "end with this word or phrase")
    contains: str | Sequence[str] | None = option(None, "include this word or phrase")
    about: str | None = option(None, "keep to the topic of this message or question, where the text allows")
    avoid: str | Sequence[str] | None = option(
        None, "leave out these words or phrases, with commas between them"
    )
    unlike: str | Sequence[str] | None = option(None, "write none of these sentences")
    allow_slurs: bool = option(False, "allow slurs, which n=auto leaves out, and show them in passages")
    keep: Sequence[str] | None = option(None, "open with exactly these tokens, and go on from there")
    min_words: int | None = option(None, "the fewest words", least=0, most=MOST_WORDS)
    max_words: int | None = option(None, "the most words", least=1, most=MOST_WORDS)
    max_chars: int | None = option(None, "the most characters", least=1)
    temperature: float = option(1.0, "below 1 favours common words, above 1 rare ones", least=0, most=100)
    stride: int = option(1, "take this many words at a time from one place in the source", least=1, most=100)
    weights: Sequence[float] | None = option(None, "each text's share, whatever its length", least=0)
    mix: bool = option(False, "take a real share of each sentence's words from two texts of a blend")
    match_tags: bool = option(False, "in a tagged corpus, join passages only where the tags agree too")

    def __init__(self, /, **values: Any) -> None:
        unlike = values.get("unlike")
        if isinstance(unlike, Iterable) and not isinstance(unlike, str):  # such as a set, or an earlier batch
            values["unlike"] = [
                " ".join(one) if isinstance(one, list | tuple) else str(one) for one in unlike
            ]
        super().__init__(**values)

    def changed(self, **values: Any) -> "Steering":
        """The steering of one sentence, with some other values."""
        return Steering(**{one.name: getattr(self, one.name) for one in declared_in(Steering)} | values)

    def check(self) -> None:
        if self.min_words and self.max_words and self.min_words > self.max_words:
            raise WordquiltError(
                *(Named("min_words"), f" is {self.min_words}, above "),
                *(Named("max_words"), f" of {self.max_words}: change one of the two."),
                demand="min_words",
                relax={"min_words": None},
            )


class BatchOptions(Steering):
    count: int = option(1, "how many sentences", least=0, most=MOST_SENTENCES)
    paragraph: bool = option(False, "have each sentence pick up the subject of the one before")


class PatchOptions(Options):
    """For a reply that has patches. In Python a patch works out its passage when it is asked."""

    passages: bool = option(False, "give each patch's passage too")


def some_seed(seed: int | None) -> int:
    """The seed that was given, or a new one that is short enough to type."""
    return SystemRandom().randrange(1_000_000_000) if seed is None else seed
