"""What a sentence must be like. Each constraint has a name, which an error gives if none can meet it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wordquilt.corpus import Index
from wordquilt.corpus.runs import Runs
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.corpus.wording import wording
from wordquilt.generating.phrases import Phrase
from wordquilt.generating.request import Request
from wordquilt.generating.slurs import Slurs, slurs_of
from wordquilt.options import as_list
from wordquilt.reading.tokens import END, count_words


@dataclass(slots=True, eq=False, repr=False)
class Constraint:
    """`allows` judges a whole sentence: its code, or with `of_text` its text as it is shown.

    `rules_out` judges the code of a part, so that a source need not go on with one that cannot succeed.
    It is also told whether the newest token is the first. If not, it is the last.
    """

    name: str
    allows: Callable[[str], object]
    rules_out: Callable[[str, bool], bool] | None = None
    of_text: bool = False


def constraints(request: Request, vocabulary: Vocabulary, phrases: Sequence[Phrase]) -> Iterator[Constraint]:
    """Those that a request asks for. `phrases` are the ones that a source's candidates may lack."""
    index, steering = request.index, request.steering
    if least := steering.min_words:
        yield Constraint("min_words", lambda code: len(code) >= least)
    if avoided := as_list(steering.avoid):
        yield avoiding(vocabulary, avoided)
    yield from map(having, phrases)
    if steering.max_words:
        words = count_words if vocabulary.kind == "words" else len
        yield Constraint("max_words", lambda code: words(vocabulary.decode(code)) <= request.limit)
    if request.runs:
        yield copying_little("max_run" if steering.max_run else "original", index, request.runs)
    if request.original:
        yield no_copy(index, vocabulary, long_ones_are_caught=len(request.runs) > 1)
    if steering.max_chars:
        yield within_chars(vocabulary, steering.max_chars, request.clipped)
    if request.auto and request.slurs:
        # Letters can spell anything, and for one sentence it is not worth going through the vocabulary.
        suspects = [""] if vocabulary.kind == "letters" or request.count == 1 else slurs_of(index)
        if suspects:
            yield without_slurs(request.slurs, suspects)
    if request.earlier:
        yield no_echo(request.earlier)
    if request.auto or request.written:
        yield Constraint("unlike", lambda text: text not in request.written, of_text=True)


def opening_anew(request: Request) -> Constraint:
    """No two words open more than two of a batch, and one more for every twenty."""
    openings, written = request.openings, request.written
    before = len(request.unlike)
    return Constraint("unlike", lambda code: openings.get(code[:2], 0) < 2 + (len(written) - before) // 20)


def no_echo(earlier: Sequence[str]) -> Constraint:
    """A paragraph does not use a patch twice: no four tokens in a row are those of an earlier sentence."""
    said = END.join(earlier)
    return Constraint(
        "unlike", lambda code: all(code[at : at + 4] not in said for at in range(len(code) - 3))
    )


def having(phrase: Phrase) -> Constraint:
    finder = phrase.finder()
    return Constraint(phrase.demand, lambda code: finder.search(END + code + END))


def without_slurs(slurs: Slurs, suspects: Sequence[str]) -> Constraint:
    """Only a text that has one of the `suspects` somewhere in it is looked at word by word."""

    def allows(text: str) -> bool:
        return not (any(map(text.lower().__contains__, suspects)) and slurs.are_in(text))

    return Constraint("allow_slurs", allows, of_text=True)


def within_chars(vocabulary: Vocabulary, most: int, can_be_clipped: bool) -> Constraint:
    def is_too_long(part: str, _: bool) -> bool:
        return not can_be_clipped and sum(map(len, vocabulary.decode(part))) > most

    return Constraint("max_chars", lambda text: len(text) <= most, is_too_long, of_text=True)


def copying_little(name: str, index: Index, runs: Sequence[int]) -> Constraint:
    """No copied run is longer than `runs` allows for a sentence of its length."""
    has_run = Runs(index, runs).are_in

    def rules_out(part: str, at_start: bool) -> bool:
        length = runs[-1] + 1
        return len(part) >= length and index.stands(part[:length] if at_start else part[-length:])

    return Constraint(name, lambda code: not has_run(code), rules_out)


def no_copy(index: Index, vocabulary: Vocabulary, long_ones_are_caught: bool) -> Constraint:
    """Not a whole sentence of the source. From five words up, the usual limit on runs has seen to that."""

    def allows(code: str) -> bool:
        if long_ones_are_caught and (len(code) > 9 or len(wording(index).words(code)) > 4):
            return True
        return not index.has_sentence(vocabulary.tokeniser.gap.join(vocabulary.decode(code)))

    return Constraint("original", allows)


def avoiding(vocabulary: Vocabulary, typed: list[str]) -> Constraint:
    """None of the phrases, also as part of `whale's` or `whale—and`. Mere marks match as they are typed."""
    if vocabulary.tokeniser.verbatim:
        return _avoiding_exactly(vocabulary, typed)
    gap = vocabulary.tokeniser.gap

    def pattern(phrase: str) -> str:
        words = re.escape(gap.join(filter(None, map(vocabulary.key, vocabulary.typed(phrase)))))
        if not gap:
            return words
        return rf"(?<!\w){words}(?!\w)" if words else re.escape(phrase.strip())

    finder = re.compile("|".join(map(pattern, as_list(",".join(typed).split(",")) or typed)))

    def allows(code: str) -> bool:
        keys = vocabulary.keys
        words = gap.join([key for token in code if (key := keys[ord(token)])])
        return not finder.search(f"{words}\n{gap.join(vocabulary.decode(code))}")

    return Constraint(
        "avoid", allows, lambda part, at_start: not allows(part[:20] if at_start else part[-20:])
    )


def _avoiding_exactly(vocabulary: Vocabulary, typed: list[str]) -> Constraint:
    """Commas part the phrases, unless the whole is a token."""
    phrases = [
        part for one in typed for part in ([one] if one in vocabulary.ids else as_list(one.split(",")))
    ]
    codes = [vocabulary.code(vocabulary.typed(phrase)) for phrase in phrases]

    def allows(code: str) -> bool:
        return not any(map(code.__contains__, codes))

    return Constraint("avoid", allows, lambda part, _: not allows(part))
