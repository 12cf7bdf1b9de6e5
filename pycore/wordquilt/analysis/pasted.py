"""A pasted text as the sentences that the chain would have written, one by one."""

import re
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from wordquilt.analysis.patterns import places_of
from wordquilt.analysis.phrases import spelt_as_source, typed_sentences
from wordquilt.corpus import Corpus, Index
from wordquilt.generating.chain.anchors import Anchor
from wordquilt.generating.chain.markov import Chain
from wordquilt.generating.phrases import Phrase
from wordquilt.jobs import Job
from wordquilt.reading.tokens import END
from wordquilt.spelling import speller
from wordquilt.spelling.mending import MARK


def pasted_sentences(corpus: Corpus, index: Index, text: str, n: int) -> Job[list[list[str]]]:
    """The words of each, as they were typed."""
    words = index.vocabulary.typed(text)
    if not is_whole(index, _code(index, words), n) and _unmended(index, words, n):
        return [words]
    sentences: list[list[str]] = []
    read = yield from typed_sentences(corpus, text)
    for words in (part for sentence in read for part in _parted(index, sentence) if part):
        if sentences and _runs_on(index, _code(index, sentences[-1]), _code(index, words), n):
            sentences[-1] += words
        else:
            sentences.append(words)
    return sentences


def _parted(index: Index, sentence: str) -> Iterator[list[str]]:
    """Cut after each of the corpus's own sentences, whose end may have shown only in the book's layout."""
    words, clauses = index.vocabulary.typed(sentence), re.split(r"(?<=\W)\s+", sentence)
    # Some kinds of token leave punctuation out, so it is looked for in the text too.
    pauses = set(accumulate(len(index.vocabulary.typed(clause)) for clause in clauses))
    code, start = _code(index, words), 0
    for at in range(1, len(words)):
        is_pause = at in pauses or not words[at - 1][-1].isalnum()
        if is_pause and index.stands(END + code[at]) and is_copy(index, code[start:at]):
            yield words[start:at]
            start = at
    yield words[start:]


def _runs_on(index: Index, first: str, second: str, n: int) -> bool:
    """Whether the corpus itself goes on past what looks like the end of a sentence: `"Ha!" He laughed.`"""
    are_copies = is_copy(index, first) and is_copy(index, second)
    return not are_copies and index.stands(first[1 - max(n, 2) :] + second[0])


def chain_tokens(index: Index, words: list[str], n: int) -> list[str]:
    """The tokens of one typed sentence. If the chain wrote it, its quotes may have been mended since."""
    tokens = spelt_as_source(index, words)
    if is_whole(index, index.vocabulary.code(tokens), n):
        return tokens
    return index.vocabulary.decode(_unmended(index, words, n) or "") or tokens


def is_possible(index: Index, code: str, n: int) -> bool:
    return all(index.stands(code[at : at + n]) for at in range(max(1, len(code) - n + 1)))


def is_whole(index: Index, code: str, n: int) -> bool:
    return is_possible(index, code if index.stream else END + code + END, n)


def is_copy(index: Index, code: str) -> bool:
    """Whether it is a sentence of the corpus, token for token."""
    return index.stands(END + code + END)


def source_spelling(index: Index, words: list[str]) -> str | None:
    """The corpus's sentence that is these words apart from case and punctuation, if there is one."""
    vocabulary = index.vocabulary
    slots = [vocabulary.by_key.get(vocabulary.key(word), "") for word in words]
    places = places_of(index, [END, *slots, END])
    return speller(index).text(index.code[places[0] + 1 : places[0] + 1 + len(words)]) if places else None


def _code(index: Index, words: list[str]) -> str:
    return index.vocabulary.code(spelt_as_source(index, words))


def _unmended(index: Index, words: list[str], n: int) -> str | None:
    """The tokens of a generated sentence whose quotes were mended into these words, if there is one."""
    vocabulary = index.vocabulary
    pattern = []
    for word in words:
        alike = vocabulary.by_key.get(vocabulary.key(word), "")
        plain = MARK.sub("", word)
        pattern.append("".join([one for one in alike if MARK.sub("", vocabulary.tokens[ord(one)]) == plain]))
    anchor = Anchor(Chain(index, n), Phrase("text", "", pattern if index.stream else [END, *pattern, END]))
    random = Random(0).random
    codes = (anchor.draw(random).strip(END) for _ in range(50 if anchor else 0))
    return next((code for code in codes if vocabulary.typed(speller(index).text(code)) == words), None)
