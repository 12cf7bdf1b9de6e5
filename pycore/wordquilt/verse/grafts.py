"""A word that a poem must have may stand in no phrase that scans. Then it takes the place of another.

We saw the light of the town.  ->  We saw the light of the Pequod.
"""

from collections.abc import Iterator, Sequence

from wordquilt.generating.phrases import Phrase
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import guessed
from wordquilt.verse.finding import Span
from wordquilt.verse.pieces import Pieces

_USES = 8  # of the phrase, that are looked at
_GRAFTS = 250


def grafts(brief: Brief, phrase: Phrase, passages: Sequence[Span]) -> Iterator[Pieces]:
    """The pieces of the phrase's own passages and of others, with guesses for what the dictionary lacks."""
    code, shears, words = brief.index.code, brief.shears, brief.words
    spellings = [[token for token in tokens if words[token].shown] for tokens in phrase.pattern]
    if not all(spellings):
        return
    guesses = {token: guessed(words[token].plain) for tokens in spellings for token in tokens}
    graft = "".join([min(some, key=lambda token: _oddness(words.tokens[ord(token)])) for some in spellings])
    shapes = []  # the tags that it has, after that of the word before it
    for place in brief.request.places(phrase.pattern)[:_USES]:
        for start, end in shears.passages(place, place + 1):
            yield shears.pieces(code[start:end], start, guesses)
            shapes.append(shears.parsed(code[start:end])[1][place - start :][: len(graft)])
    left = _GRAFTS
    for start, end in passages:
        tokens, tags, marks = shears.parsed(own := code[start:end])
        for at in range(1, len(own) + 1 - len(graft)):
            stop = at + len(graft)
            is_same_article = tokens[at - 1].plain not in ("a", "an") or (tokens[at - 1].plain == "an") == (
                words[graft[0]].plain[0] in "aeiou"
            )
            if tags[at:stop] in shapes and is_same_article and not marks[at : stop - 1].strip():
                yield shears.pieces(own[:at] + graft + own[stop:], start, guesses, (tags, marks))
                if not (left := left - 1):
                    return


def _oddness(token: str) -> tuple[bool, int]:
    return not token.lstrip("\"“‘'").islower(), len(token)
