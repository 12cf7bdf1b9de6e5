"""A word that was asked for may stand in few phrases that scan, or none. So it also replaces others.

We saw the light of the town.  ->  We saw the light of the Pequod.
"""

from collections.abc import Iterator, Sequence

from wordquilt.generating.phrases import Phrase
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import guessed
from wordquilt.verse.finding import Span
from wordquilt.verse.pieces import Pieces
from wordquilt.verse.seams import VERBS
from wordquilt.verse.words import Token

_USES = 12  # of the phrase, that are looked at
_GRAFTS = 120  # at the first try
_COST = 1.5  # in merit; twice that if the other word is of another field
_KINDS = dict.fromkeys("dqs#", "d") | dict.fromkeys("NPM", "N") | {"J": "J"}
_AFTER_A_VERB = dict.fromkeys("adqsJ#NPMO", "object")
_STRICT = 3  # tries, after which a noun with no article may replace any other


def grafts(brief: Brief, phrase: Phrase, passages: Sequence[Span], attempt: int) -> Iterator[Pieces]:
    """The pieces of the phrase's own passages and of others, with guesses for what the dictionary lacks."""
    code, shears, words = brief.index.code, brief.shears, brief.words
    guesses = {one: guessed(words[one].plain) for some in phrase.pattern for one in some if words[one].plain}
    size = len(phrase.pattern)
    spellings: dict[str, str] = {}  # for each way that it is used
    places = brief.request.places(phrase.pattern)
    for place in places[:: 1 + len(places) // _USES]:
        for start, end in shears.passages(place, place + 1):
            if not attempt:
                yield shears.pieces(code[start:end], start, guesses)
            tokens, tags, _ = shears.parsed(code[start:end])
            if place > start and all(map(guesses.__contains__, graft := code[place : place + size])):
                spellings.setdefault(_use(tokens, tags, place - start, size, attempt), graft)
    left = _GRAFTS * (1 + attempt)
    for start, end in passages if spellings else ():
        tokens, tags, marks = shears.parsed(own := code[start:end])
        for at in range(1, len(own) + 1 - size):
            graft = spellings.get(_use(tokens, tags, at, size, attempt), "")
            if graft and not marks[at : at + size - 1].strip() and not brief.wants(own[at : at + size]):
                found = shears.pieces(own[:at] + graft + own[at + size :], start, guesses, (tags, marks))
                cost = _COST * (1 + (tokens[at + size - 1].field != words[graft[-1]].field))
                yield Pieces(
                    *(
                        [one._replace(merit=one.merit - cost) for one in some if graft in one.code]
                        for some in found
                    )
                )
                if not (left := left - 1):
                    return


def _use(tokens: Sequence[Token], tags: str, at: int, size: int, attempt: int) -> str:
    """The tags of some words, and what is around them. Words may change places if they have one use.

    `a` takes other nouns than `an`, and `went` other bare nouns than `of`. A verb needs the same kind of
    thing after it, or there would be `he love agree`.
    """
    before, own, after = tags[at - 1], tags[at : at + size], tags[at + size : at + size + 1]
    is_bare = own[0] == "N" and before not in _KINDS and attempt < _STRICT
    before = tokens[at - 1].plain if before == "a" or is_bare else _KINDS.get(before, "")
    if own[-1] in VERBS:
        return f"{before} {own} {_AFTER_A_VERB.get(after, after)} {tokens[at + size - 1].is_helper}"
    return f"{before} {own} {_KINDS.get(after) == 'N'}"
