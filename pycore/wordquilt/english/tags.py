"""The tags. Each token gets two characters, a part of speech and a mark, so grammar is a regular expression.

    When the old man came, he sat in the sun.
    W    d   J   N   T,    I  T   p  d   N.

| Tag | Is                           | Tag | Is                                        |
| a   | a, an                        | F   | a finite verb in the present, or a modal  |
| d   | the, my, their               | T   | a finite verb in the past                 |
| q   | this, some, every            | Y   | an imperative                             |
| s   | a noun's possessive          | V   | an infinitive                             |
| J   | an adjective                 | E G | a participle in -ed, in -ing              |
| #   | a number                     | t   | to, before an infinitive                  |
| N P | a noun: singular, plural     | p o | a preposition; of                         |
| M   | a name                       | u R | a particle, such as up; an adverb         |
| I   | I, he, they, you as subject  | &   | and, but, or                              |
| i   | it or there as subject       | W h | if, when, because; that, before a clause  |
| C   | a subject with its verb: I'm | w   | who, which, what, how                     |
| O   | any other pronoun            | K   | a word that waits for than, as, or or and |
| U   | an interjection              | ?   | not known                                 |

The mark is a space, a comma, `;` for a stronger stop, `.` at the sentence's end, `?` after a question, or `!`
where a quote, bracket or dash makes the grammar uncertain.
"""

import re
from collections.abc import Iterator

_CLINGING = "".join(filter(lambda char: not char.isalnum(), map(chr, range(33, 127)))) + "“”‘’«»—–…"
_MARKS = {"": " ", ",": ",", ";": ";", ":": ";"}
_SHORTENED = re.compile(r"(?:Mrs?|Ms|Dr|St|[A-Z])\.|.*s['’]")
_DASH = re.compile("[—–]|--")


def word_and_mark(token: str) -> tuple[str, str]:
    """`"Whale’s,"` -> `("Whale's", ",")`."""
    if token.isalpha():
        return token, " "
    if (word := token[:-1]).isalpha() and word.islower() and token[-1] in ",;.":  # so are most of the rest
        return word, _MARKS.get(token[-1], "!")
    word = token.strip(_CLINGING)
    if _DASH.search(word) or not word:
        return "", "!"
    if _SHORTENED.fullmatch(token):
        return token.replace("’", "'"), " "
    return word.replace("’", "'"), _MARKS.get(token.removeprefix(word)) or "!?"["?" in token]


def ending_of(word: str) -> Iterator[str]:
    """What an unknown word is guessed by, the most telling first."""
    shape = "0" if word[:1].isdigit() else "A" if word[:1].isupper() else "-" if "-" in word else "a"
    for length in (4, 3, 2, 1):
        yield shape + word[-length:]
    yield shape
