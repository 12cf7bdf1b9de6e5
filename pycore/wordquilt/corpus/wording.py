"""Finds copied runs whatever their case and punctuation: `Go home, now` is a copy of `go home—now!`

A second index would double the time that a text takes to learn. Instead, a run is looked for around the few
places of its rarest word.
"""

import re
from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import compress, count, repeat
from operator import ne, sub

from wordquilt.corpus.index import Index
from wordquilt.corpus.vocabulary import Vocabulary, code_of
from wordquilt.reading.tokens import DASHES, END, bare

_MARKS = 3  # room for the marks that stand alone within a run, as French has them
_COMMON = 50_000  # places, beyond which words are not told apart
_ODD = "\U0010ffff"  # for a token that is no word, or several
_EDGE = "\U0010fffe"  # agrees with no word
_TAB = ord("\t")  # stands for a dash, which parts two words
_FINDS_ODD = re.compile(_ODD)


class Wording:
    """A text as *plain words*. Each has the id of the first token that spells it."""

    def __init__(self, index: Index) -> None:
        self._index = index
        plain = _plain(index.vocabulary, index.vocabulary.tokens)
        firsts: dict[bytes, int] = {}
        ids = list(map(firsts.setdefault, plain, count()))
        # The tokens that spell one word are linked in a row, which takes a tenth of the memory of lists.
        self._next_spelling = links = array("I", [0]) * len(ids)
        counts = list(map(sub, index.buckets[1:], index.buckets))
        for token in compress(count(), map(ne, ids, count())):
            word = ids[token]
            links[token], links[word] = links[word], token
            counts[word] += counts[token]
        self._commonness = array("H", [times if times < _COMMON else _COMMON for times in counts])

        self._odd: dict[str, str] = {}  # the words of each token that is all marks, or has a dash in it
        self._inside: dict[str, str] = {}  # and the other way round
        for token in [token for token, word in enumerate(plain) if not word or _TAB in word]:
            ids[token], code = ord(_ODD), chr(token)
            self._odd[code] = "".join([chr(firsts.setdefault(word, token)) for word in _parts(plain[token])])
            for one in self._odd[code]:
                self._inside[one] = self._inside.get(one, "") + code
        self._word_of = code_of(ids)

    def words(self, code: str) -> str:
        words = code.translate(self._word_of)
        return _FINDS_ODD.sub(lambda odd: self._odd[code[odd.start()]], words) if _ODD in words else words

    def has_run(self, code: str, runs: Sequence[int]) -> bool:
        """Whether a code copies more in a row than `runs` allows. That lists the most for each length."""
        words = "" if self._index.vocabulary.kind == "letters" else self.words(code)
        return self._has_run(code, words, runs)

    def has_run_of(self, tokens: Sequence[str], runs: Sequence[int]) -> bool:
        """The same for tokens of another index, which this one may lack or spell otherwise."""
        vocabulary = self._index.vocabulary
        words = [word for plain in _plain(vocabulary, tokens) for word in _parts(plain)]
        known = map(self._ids.get, words, repeat(len(vocabulary.tokens)))
        return self._has_run(vocabulary.code(tokens), code_of(list(known)), runs)

    @cached_property
    def _ids(self) -> dict[bytes, int]:
        """Each plain word's id. Only a corpus that keeps learning needs to hold these."""
        vocabulary = self._index.vocabulary
        plain = _plain(vocabulary, vocabulary.tokens)
        ids = dict(zip(plain, map(ord, self._word_of), strict=True))
        for token, words in self._odd.items():
            ids.update(zip(_parts(plain[ord(token)]), map(ord, words), strict=True))
        return ids

    def _has_run(self, code: str, words: str, runs: Sequence[int]) -> bool:
        if len(words) != len(code) and self._has_exact_run(code, runs):
            return True  # where tokens and words are different measures, both must hold
        length = 1 + runs[min(len(words), len(runs) - 1)]
        commonness, words, start = words.translate(self._commonness), f"{_EDGE}{words}{_EDGE}", 0
        while start + length <= len(commonness):
            # Every run that starts between here and the rarest word has that word, and the one after it.
            at = start + 1 + (some := commonness[start : start + length - 1]).rindex(min(some))
            if ord(commonness[at - 1]) > 1000 and self._has_exact_run(code, runs):
                return True  # a text that repeats itself has no rare word, and most of its runs are exact
            if source := self._around(words, at, length):
                windows = _windows(words[1 + start : at + length].removesuffix(_EDGE), length)
                if any(map(source.__contains__, windows)):
                    return True
            start = at
        return False

    def _has_exact_run(self, code: str, runs: Sequence[int]) -> bool:
        return any(map(self._index.stands, _windows(code, 1 + runs[min(len(code), len(runs) - 1)])))

    def _around(self, words: str, at: int, length: int) -> str:
        """The source's words around each place where a run of `length` may pass through `words[at]`."""
        index, word_of = self._index, self._word_of
        code, suffixes, buckets = index.code, index.suffixes, index.buckets
        token = ord(words[at])
        if token >= len(word_of):  # a word of a prompt, which the source lacks
            return ""
        places = suffixes[buckets[token] : buckets[token + 1]]
        while token := self._next_spelling[token]:
            places += suffixes[buckets[token] : buckets[token + 1]]
        if len(places) > 200 + len(code) // 50:  # it is quicker to search everywhere
            return self._whole
        likely, following = [], words[at + 1] + _ODD
        # Count how far the words agree on each side. An odd token needs a closer look.
        for place in [place for place in places if word_of[ord(code[place + 1])] in following]:
            back = on = 1
            while (before := word_of[ord(code[place - back])]) == words[at - back]:
                back += 1
            while (after := word_of[ord(code[place + on])]) == words[at + on]:
                on += 1
            if back + on > length or before == _ODD or after == _ODD:
                likely.append(place)
        for odd in self._inside.get(words[at], ""):
            likely += index.positions(odd)
        reach = length + _MARKS
        return (
            self.words(END.join([code[max(0, at - reach) : at + reach] for at in likely])) if likely else ""
        )

    @cached_property
    def _whole(self) -> str:
        return self.words(self._index.code)


def _plain(vocabulary: Vocabulary, tokens: Sequence[str]) -> list[bytes]:
    """Each token apart from case and punctuation, with a tab for a dash."""
    listed = "\n".join(tokens)
    if vocabulary.tokeniser.verbatim:
        return listed.encode().split(b"\n")
    for dash in DASHES:
        listed = listed.replace(dash, "\t")
    return bare(listed).split(b"\n")


def _parts(plain: bytes) -> list[bytes]:
    return [word for word in plain.split(b"\t") if word]


def _windows(code: str, length: int) -> list[str]:
    return [code[start : start + length] for start in range(len(code) - length + 1)]


def wording(index: Index) -> Wording:
    return index.derived("wording", lambda: Wording(index))
