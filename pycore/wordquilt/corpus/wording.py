"""Finds copied runs whatever their case and punctuation: `Go home, now` is a copy of `go home—now!`

A second index would double the time that a text takes to learn. Instead, a run is looked for around the few
places of its rarest word.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import compress, count
from operator import ne, sub

from wordquilt.corpus.index import Index
from wordquilt.corpus.vocabulary import code_of
from wordquilt.reading.tokens import DASHES, END, bare

_MARKS = 3  # room for the marks that stand alone within a run, as French has them
_ODD = "\U0010ffff"  # stands for a token that is no word, or several
_EDGE = "\U0010fffe"  # agrees with no word


class Wording:
    """A text as *plain words*. Each has the id of the first token that spells it."""

    def __init__(self, index: Index) -> None:
        self._index = index
        listed = "\n".join(index.vocabulary.tokens)
        for dash in DASHES:
            listed = listed.replace(dash, "\t")
        plain = bare(listed).split(b"\n")
        firsts: dict[bytes, int] = {}
        ids = list(map(firsts.setdefault, plain, count()))
        self._table: list[int | str] = list(ids)  # for `str.translate`
        # The tokens that spell one word are linked in a row, which takes a tenth of the memory of lists.
        self._next_spelling = links = array("I", [0]) * len(ids)
        counts = list(map(sub, index.buckets[1:], index.buckets))
        for token in compress(count(), map(ne, ids, count())):
            word = ids[token]
            links[token], links[word] = links[word], token
            counts[word] += counts[token]
        self._commonness = bytes([times if times < 255 else 255 for times in counts])

        self._inside: dict[int, list[int]] = defaultdict(list)  # the tokens in which a dash joins a word
        for token in [token for token, word in enumerate(plain) if not word or 9 in word]:
            words = [firsts.setdefault(word, token) for word in plain[token].split()]
            self._table[token], ids[token] = "".join(map(chr, words)), ord(_ODD)
            for word in words:
                self._inside[word].append(token)
        self._word_of = code_of(ids)

    def words(self, code: str) -> str:
        return code.translate(self._table)

    def has_run(self, code: str, runs: Sequence[int]) -> bool:
        """Whether a code copies more in a row than `runs` allows. That lists the most for each length."""
        index = self._index
        words = "" if index.vocabulary.kind == "letters" else self.words(code)
        if len(words) != len(code):  # then tokens and words are different measures, and both must hold
            length = 1 + runs[min(len(code), len(runs) - 1)]
            if any(map(index.stands, _windows(code, length))):
                return True
        length = 1 + runs[min(len(words), len(runs) - 1)]
        while len(words) >= length:
            commonness = words[:length].translate(self._commonness)
            at = commonness.rindex(min(commonness))  # every run that starts up to here has this word
            source = self._around(words, at, length)
            if source and any(map(source.__contains__, _windows(words[: at + length], length))):
                return True
            words = words[at + 1 :]
        return False

    def _around(self, words: str, at: int, length: int) -> str:
        """The source's words around each place where a run of `length` may pass through `words[at]`."""
        index, word_of, word = self._index, self._word_of, ord(words[at])
        if word >= len(word_of):  # a word of a prompt, which the source lacks
            return ""
        code, suffixes, buckets = index.code, index.suffixes, index.buckets
        places = suffixes[buckets[word] : buckets[word + 1]]
        token = word
        while token := self._next_spelling[token]:
            places += suffixes[buckets[token] : buckets[token + 1]]
        if len(places) > 200 + len(code) // 200:  # it is quicker to search everywhere
            return self._whole
        likely = []
        words, at = f"{_EDGE}{words}{_EDGE}", at + 1
        for place in places:  # count how far the words agree on each side; an odd token needs a closer look
            back = on = 1
            while (before := word_of[ord(code[place - back])]) == words[at - back]:
                back += 1
            while (after := word_of[ord(code[place + on])]) == words[at + on]:
                on += 1
            if back + on > length or before == _ODD or after == _ODD:
                likely.append(place)
        for token in self._inside.get(word, ()):
            likely += suffixes[buckets[token] : buckets[token + 1]]
        reach = length + _MARKS
        return (
            self.words(END.join([code[max(0, at - reach) : at + reach] for at in likely])) if likely else ""
        )

    @cached_property
    def _whole(self) -> str:
        return self.words(self._index.code)


def _windows(code: str, length: int) -> list[str]:
    return [code[start : start + length] for start in range(len(code) - length + 1)]


def wording(index: Index) -> Wording:
    return index.derived("wording", lambda: Wording(index))
