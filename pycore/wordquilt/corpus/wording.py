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
_COMMON = chr(10)  # a word's commonness is the number of bits in its count, so this is about 1,000
_ODD = "\U0010ffff"  # for a token that is no word, or several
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
        self._commonness = bytes(map(int.bit_length, counts))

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
        commonness, start, final = words.translate(self._commonness), 0, len(words) - length
        while start <= final:
            # Every run that starts between here and the rarest word has that word, and the one after it.
            at = start + (some := commonness[start : start + length - 1]).rindex(rarest := min(some))
            if rarest > _COMMON and self._has_exact_run(code, runs):
                return True  # a text that repeats itself has no rare word, and most of its runs are exact
            last = at if at < final else final  # where the last of those runs starts
            source = self._around(words[at], words[at + 1], at - start, last + length - at)
            if words[last : start + length] in source and any(  # what they all have is quick to rule out
                map(source.__contains__, _windows(words[start : last + length], length))
            ):
                return True
            start = at + 1
        return False

    def _has_exact_run(self, code: str, runs: Sequence[int]) -> bool:
        return any(map(self._index.stands, _windows(code, 1 + runs[min(len(code), len(runs) - 1)])))

    def _around(self, word: str, following: str, back: int, on: int) -> str:
        """The source's words, so far `back` and `on` from each place where two words may stand together."""
        index, word_of = self._index, self._word_of
        code, suffixes, buckets = index.code, index.suffixes, index.buckets
        if (token := ord(word)) >= len(word_of):  # a word of a prompt, which the source lacks
            return ""
        places = suffixes[buckets[token] : buckets[token + 1]]
        while token := self._next_spelling[token]:
            places += suffixes[buckets[token] : buckets[token + 1]]
        if len(places) > 200 + len(code) // 50:  # it is quicker to search everywhere
            return self._whole
        following += _ODD
        likely = [at for at in places if word_of[ord(code[at + 1])] in following]
        for odd in self._inside.get(word, ""):
            likely += index.positions(odd)
        back, on = back + _MARKS, on + _MARKS
        return self.words(END.join([code[at - back if at > back else 0 : at + on] for at in likely]))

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
