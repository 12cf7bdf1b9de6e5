"""The tests that a drawn sentence must pass, and what to say when none does."""

import re
from collections.abc import Callable, Sequence

from wordquilt.corpus import Index
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.errors import WordquiltError
from wordquilt.generating.anchors import Phrase
from wordquilt.generating.chain import Runs
from wordquilt.generating.steering import MOST_WORDS, Steering, phrases
from wordquilt.reading.tokens import END

# An original sentence of five words or more copies at most 70% of them in a row, and never over 15.
_ORIGINAL_RUNS = [words if words < 5 else min(15, round(0.7 * words)) for words in range(23)]

NARROWING = (
    "max_words",
    "max_chars",
    "max_run",
    "min_words",
    "avoid",
    "contains",
    "end",
    "start",
    "keep",
    "weights",
)

Test = tuple[str, Callable[[str], object]]  # a demand's name, and the test of a code or text


class Demands:
    """`of_code` tests the tokens and `of_text` the rendered text, in the order in which blame is laid."""

    def __init__(
        self, index: Index, vocabulary: Vocabulary, steering: Steering, required: Sequence[Phrase]
    ) -> None:
        self._index = index
        self._vocabulary = vocabulary
        cuts = index.stream or steering.temperature == 0
        original = not (steering.allow_copies or cuts)
        self._most_chars = None if cuts else steering.max_chars  # text that is cut can be cut shorter
        self.runs: Runs = _ORIGINAL_RUNS if original and vocabulary.kind != "letters" else ()
        if steering.max_run:
            self.runs = (steering.max_run,)
        self._avoided = _avoided(vocabulary, phrases(steering.avoid))
        self.of_code: list[Test] = []
        self.of_text: list[Test] = []
        if least := steering.min_words:
            self.of_code.append(("min_words", lambda code: len(code) >= least))
        if self._avoided:
            self.of_code.append(("avoid", self._avoids))
        self.of_code += [(phrase.demand, _having(phrase)) for phrase in required]
        if self.runs:
            self.of_code.append(("max_run" if steering.max_run else "original", self._copies_little))
        if original:  # a short copy is refused here, before it is rendered
            self.of_code.append(
                ("original", lambda code: len(code) > 4 or not index.stands(END + code + END))
            )
        if most := steering.max_chars:
            self.of_text.append(("max_chars", lambda text: len(text) <= most))
        if original:
            self.of_text.append(("original", lambda text: not index.has_sentence(text)))

    def hopeless(self, code: str, backward: bool) -> bool:
        """Whether the token just added, at the start or at the end, has ruled out every sentence."""
        run = self.runs[-1] if self.runs else MOST_WORDS
        if len(code) > run and self._index.stands(code[: run + 1] if backward else code[-run - 1 :]):
            return True
        if self._most_chars and sum(map(len, self._vocabulary.decode(code))) > self._most_chars:
            return True
        return bool(self._avoided) and not self._avoids(code[:20] if backward else code[-20:])

    def _avoids(self, code: str) -> bool:
        assert self._avoided
        keys, tokens = self._vocabulary.keys, self._vocabulary.tokens
        gap = "" if self._vocabulary.kind == "letters" else " "
        words = gap.join([key for token in code if (key := keys[ord(token)])])
        return not self._avoided.search(f"{words}\n{gap.join([tokens[ord(token)] for token in code])}")

    def _copies_little(self, code: str) -> bool:
        return not has_run(self._index, code, 1 + self.runs[min(len(code), len(self.runs) - 1)])


def has_run(index: Index, code: str, length: int) -> bool:
    """Whether any `length` tokens in a row stand together in the source."""
    half, end = length // 2 + 1, length
    while end <= len(code):
        # If the source lacks a window's second half, it lacks every window that holds that half.
        if not index.stands(code[end - half : end]):
            end += length - half + 1
        elif index.stands(code[end - length : end]):
            return True
        else:
            end += 1
    return False


def _having(phrase: Phrase) -> Callable[[str], object]:
    finder = phrase.finder()
    return lambda code: finder.search(END + code + END)


def _avoided(vocabulary: Vocabulary, typed: list[str]) -> re.Pattern[str] | None:
    """Matches any of the phrases, also as part of `whale's` or `whale—and`. Mere marks match as typed."""
    patterns = []
    for phrase in phrases(",".join(typed).split(",")) or typed:
        keys = [key for word in vocabulary.typed(phrase) if (key := vocabulary.key(word))]
        if vocabulary.kind == "letters":
            patterns.append(re.escape("".join(keys)))
        else:
            patterns.append(
                rf"(?<!\w){re.escape(' '.join(keys))}(?!\w)" if keys else re.escape(phrase.strip())
            )
    return re.compile("|".join(patterns)) if patterns else None


def failure(demand: str, steering: Steering, index: Index, n: int, lower: int | None) -> WordquiltError:
    """The error for a demand that no sentence met. `lower` is an order at which one does, if there is one."""
    relax: dict[str, object]
    demand = "max_run" if demand == "original" and steering.max_run and steering.max_run < 5 else demand
    if demand == "original" and index.words < 1.5 * index.sentences and index.vocabulary.kind != "letters":
        cause = "Only copies can be made from a list of single words"
        fix, relax = "read it with tokens 'letters' to invent new ones", {"tokens": "letters"}
    elif demand == "original":
        steered = any(getattr(steering, name) for name in ("start", "end", "contains", "keep", "max_words"))
        cause = f"Only copies of the source {'fit these demands' if steered else 'were found'} at n={n}"
        fix, relax = "allow copies, or give more text", {"allow_copies": True}
    elif demand == "length":
        cause = f"No sentence ended within the limit of {MOST_WORDS:,} words"
        fix, relax = "for text without sentences, read it with split 'none' or 'lines'", {}
    else:
        cause = f"No sentence was found that meets {demand}={getattr(steering, demand)!r:.80} at n={n}"
        verb = (
            "raise it" if demand.startswith("max_") else "lower it" if demand == "min_words" else "change it"
        )
        fix, relax = f"{verb} or leave it out", {demand: None}
        if others := [name for name in NARROWING if name != demand and getattr(steering, name)]:
            cause += f", together with {' and '.join(others)}"
    if lower:
        fix, relax = f"try n={lower}, or {fix}", {"n": lower}
    return WordquiltError(f"{cause}: {fix}.", demand=demand, relax=relax)
