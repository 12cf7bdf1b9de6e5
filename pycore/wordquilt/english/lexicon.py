"""The word list and the tagger's rules, from words.txt. scripts/english makes that file.

A word's *class* is the tags that it can have, the likeliest first: `walks` is `PF`. A common word that has
several is a class by itself. A noun may have a *field*, such as people, places or times.
"""

from functools import cache
from typing import NamedTuple

from wordquilt.english.tags import ending_of
from wordquilt.shipped import shipped


class Lexicon(NamedTuple):
    """`words` and `endings` give a class and a field. `rules` give the tag of a class in a context."""

    words: dict[str, tuple[str, str]]
    endings: dict[str, tuple[str, str]]
    rules: dict[str, str]

    def entry(self, word: str) -> tuple[str, str]:
        """A word's class and field. Within a sentence, one with a capital is most often a name."""
        return self.words.get(word) or next(filter(None, map(self.endings.get, ending_of(word))))


@cache
def lexicon() -> Lexicon:
    return parsed(shipped("english/words.txt"))


def parsed(text: str) -> Lexicon:
    """Each line is a table, a value and then its keys, with tabs between them."""
    found = Lexicon({}, {}, {})
    for line in text.splitlines():
        table, *fields = line.split("\t")
        if table == "rules":
            found.rules.update(dict.fromkeys(fields[1:], fields[0]))
        elif table in ("words", "endings"):
            getattr(found, table).update(dict.fromkeys(fields[2:], (fields[0], fields[1])))
    return found
