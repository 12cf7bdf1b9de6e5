"""A text apart from its case and punctuation, in which `Go home, now` is the same as `go home—now!`"""

import re
from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import compress, count, repeat
from operator import ne, sub

from wordquilt.corpus.index import Index
from wordquilt.corpus.vocabulary import Vocabulary, code_of
from wordquilt.reading.tokens import DASHES, END, bare

_ODD = "\U0010ffff"  # for a token that is no word, or several
_TAB = ord("\t")  # stands for a dash, which parts two words
_FINDS_ODD = re.compile(_ODD)


class Wording:
    """A text as *plain words*. Each has the id of the first token that spells it.

    A word's `commonness` is the number of bits in its count.
    """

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
        self.commonness = bytes(map(int.bit_length, counts))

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

    def words_of(self, tokens: Sequence[str]) -> str:
        """The same for tokens of another index, which this one may lack or spell otherwise."""
        vocabulary = self._index.vocabulary
        words = [word for plain in _plain(vocabulary, tokens) for word in _parts(plain)]
        return code_of(list(map(self._ids.get, words, repeat(len(vocabulary.tokens)))))

    @cached_property
    def _ids(self) -> dict[bytes, int]:
        """Each plain word's id. Only a corpus that keeps learning needs to hold these."""
        vocabulary = self._index.vocabulary
        plain = _plain(vocabulary, vocabulary.tokens)
        ids = dict(zip(plain, map(ord, self._word_of), strict=True))
        for token, words in self._odd.items():
            ids.update(zip(_parts(plain[ord(token)]), map(ord, words), strict=True))
        return ids

    def around(self, reach: int, phrase: str) -> str:
        """The text's words, within `reach` of each place where a phrase of two or three of them may stand."""
        index, word_of = self._index, self._word_of
        code, suffixes, buckets = index.code, index.suffixes, index.buckets
        if (token := ord(phrase[0])) >= len(word_of):  # a word of a prompt, which the source lacks
            return ""
        places = suffixes[buckets[token] : buckets[token + 1]]
        while token := self._next_spelling[token]:
            places += suffixes[buckets[token] : buckets[token + 1]]
        if len(places) > 200 + len(code) // 50:  # it is quicker to search everywhere
            return self._whole
        following = phrase[1] + _ODD
        likely = [at for at in places if word_of[ord(code[at + 1])] in following]
        if len(likely) > 1 and len(phrase) > 2:  # an odd token may be any number of words
            third = phrase[2] + _ODD
            likely = [at for at in likely if word_of[ord(code[at + 2])] in third or code[at + 1] in self._odd]
        for odd in self._inside.get(phrase[0], ""):
            likely += index.positions(odd)
        return self.words(END.join([code[at - reach if at > reach else 0 : at + reach] for at in likely]))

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


def wording(index: Index) -> Wording:
    return index.derived("wording", lambda: Wording(index))
