"""What a message is about: its rarest words among those that the corpus has.

    "Tell me about the whale, Zork!"  ->  whale, tell

In English a noun counts as rarer than a verb, and words such as `me` and `about` do not count.
"""

from collections.abc import Iterator, Sequence

from wordquilt.corpus import Index
from wordquilt.corpus.vocabulary import Vocabulary
from wordquilt.english.lexicon import lexicon
from wordquilt.english.tagger import HELPERS, tagged, word_of
from wordquilt.generating.language import has_english
from wordquilt.generating.request import Request
from wordquilt.generating.slurs import Slurs
from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.characters import GAP
from wordquilt.reading.text.links import without_links

_MOST_TOPICS = 3
_LONGEST = 20_000  # characters of a message that are read
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_WEAKNESS = dict.fromkeys("NPMs", 1) | dict.fromkeys("JGE#", 5) | dict.fromkeys("VFTY?U", 30)  # by tag


def topics(request: Request, message: str, least: int = 1, among: Sequence[Index] = ()) -> list[str]:
    """The best few, in order, of those that stand at `least` so often. A slur is no topic unless allowed.

    They are counted in the texts that are used, or else `among` the layers of a corpus.
    """
    index, vocabulary = request.index, request.index.vocabulary
    slurs = request.slurs and Slurs(english=has_english(request.corpus, index))
    counted = [(one.vocabulary.by_key, one.count) for one in among] or [
        (vocabulary.by_key, request.used.count)
    ]
    scores: dict[str, int] = {}
    typed = vocabulary.typed(_said(message[:_LONGEST], vocabulary), [one.vocabulary for one in among])
    for spellings, weakness in _words(request, typed):
        key = next((one for one in spellings if one and any(one in by_key for by_key, _ in counted)), None)
        if key and key not in scores and not (slurs and slurs.are_in(key)):
            count = sum(times(token) for by_key, times in counted for token in by_key.get(key, ""))
            scores[key] = count * weakness if count >= least else 0
    return sorted(filter(scores.get, scores), key=scores.__getitem__)[:_MOST_TOPICS]


def _said(message: str, vocabulary: Vocabulary) -> str:
    """A message without its mentions and links: `@bob` and `https://whale.org` are not what it is about."""
    return message if vocabulary.tokeniser.verbatim else without_links(message, Ledger()).replace(GAP, " ")


def _words(request: Request, tokens: list[str]) -> Iterator[tuple[list[str], int]]:
    """For each word that can be a topic, the keys that may stand for it, and how weak a topic it is."""
    vocabulary = request.index.vocabulary
    keys = list(map(vocabulary.key, tokens))
    if (
        not tokens
        or vocabulary.kind in ("letters", "exact")
        or not has_english(request.corpus, request.index)
    ):
        yield from (([key], 1) for key in keys)
        return
    words = [word_of(lexicon(), token, is_first=not at) for at, token in enumerate(tokens)]
    words[-1] = words[-1][0], ".", words[-1][2]
    for key, (_, _, field), tag in zip(keys, words, tagged(lexicon(), words)[::2], strict=True):
        if tag in _WEAKNESS and field not in HELPERS:
            for part in key.split():  # a dash may join two
                word = part.removesuffix("'s")
                singulars = [word.removesuffix(end) + own for end, own in _PLURALS if word.endswith(end)]
                yield [word, part, *singulars, word + "s"], _WEAKNESS[tag]
