"""Documents -> an index."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter

from wordquilt.corpus.index import Index
from wordquilt.corpus.places import Places, chunks
from wordquilt.corpus.sorting import sorted_suffixes
from wordquilt.corpus.vocabulary import MOST_TOKENS, Vocabulary, code_of
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, Progress
from wordquilt.reading.document import Document
from wordquilt.reading.tokens import END, TOKENISERS, Kind

_CHUNK = 2000  # characters: finding a token's place costs one chunk's tokenising


def built(documents: Sequence[Document], kind: Kind, stream: bool) -> Job[Index]:
    """The index of some documents, for one kind of token."""
    if not documents:
        raise WordquiltError("The corpus is empty: add some text to it first.")
    tokeniser = TOKENISERS[kind]
    ids: dict[str, int] = defaultdict(_numbers().__next__)  # each new token gets the next
    places = Places(list(documents), kind, stream, array("I"), array("I"), array("I"))
    parts, position = [END], 1
    done, total = 0, sum(len(document.text) for document in documents)
    for number, document in enumerate(documents):
        for offset, chunk in chunks(document.text, _CHUNK, tokeniser.border):
            if len(places.positions) % 128 == 0:
                yield Progress("Counting words", done + offset, total)
            places.positions.append(position)
            places.numbers.append(number)
            places.offsets.append(offset)
            if tokens := tokeniser.tokens(places.joined(chunk)):
                # END goes first: so its id is 0, and itemgetter gives a tuple even for a single token.
                position += _append(parts, code_of(itemgetter(END, *tokens)(ids)[1:]))
        position += _append(parts, END)
        done += len(document.text)
    if position == 1:
        raise WordquiltError(
            f"The text has no tokens of the kind {kind!r}: try ",
            Named("tokens", "words"),
            ".",
            demand="tokens",
            relax={"tokens": "words"},
        )
    return (yield from _indexed("".join(parts), Vocabulary(list(ids), kind), places))


def built_on_pairs(words: Index, tags: Sequence[str]) -> Job[Index]:
    """An index in which a word with another tag is another token. Its positions are those of `words`."""
    ids: dict[tuple[str, str], int] = defaultdict(_numbers().__next__)
    code = code_of([ids[pair] for pair in zip(words.code, tags, strict=True)])
    tokens = words.vocabulary.decode("".join(word for word, _ in ids))
    return (yield from _indexed(code, Vocabulary(tokens, "words"), words.places))


def _indexed(code: str, vocabulary: Vocabulary, places: Places) -> Job[Index]:
    suffixes, shared = yield from sorted_suffixes(code, len(vocabulary.tokens))
    return Index(vocabulary, code, suffixes, shared, places)


def _numbers() -> Iterator[int]:
    return chain(range(MOST_TOKENS + 1), iter(_refuse, None))


def _refuse() -> int:
    raise WordquiltError(
        f"The text has over {MOST_TOKENS:,} different tokens: use less of it, or ",
        Named("tokens", "letters"),
        ".",
        demand="tokens",
    )


def _append(parts: list[str], part: str) -> int:
    """Add to a code, leaving out sentences with no token, and say how many tokens that added."""
    while END + END in part:
        part = part.replace(END + END, END)
    if parts[-1][-1] == END:
        part = part.removeprefix(END)
    if part:
        parts.append(part)
    return len(part)
