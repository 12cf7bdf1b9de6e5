"""Gives each token of an English sentence its tag: from the word list, and by its neighbours if in doubt."""

from collections.abc import Sequence

from wordquilt.english.lexicon import Lexicon
from wordquilt.english.tags import word_and_mark

FINITE = "FTYC"
HELPERS = frozenset("BHX")  # the fields of be, have and the modals, which tell what form comes next
AFTER = dict.fromkeys(FINITE, "+") | dict.fromkeys("WhwIi", "-")  # whether the clause then has its verb


# A token as the tagger sees it: its class, the mark after it, and its field if it is a noun.
Word = tuple[str, str, str]


def word_of(lexicon: Lexicon, token: str, is_first: bool = False) -> Word:
    if entry := lexicon.words.get(token):
        return entry[0], " ", entry[1]
    word, mark = word_and_mark(token.lstrip("\"'“‘") if is_first else token)
    if word not in lexicon.words and (small := lexicon.words.get(word.lower())):
        # Elsewhere a capital makes a name, but not of a word such as `What`.
        word = word.lower() if is_first or small[0][0] not in "NPJVFTEG" else word
    kinds, field = lexicon.entry(word) if word else ("?", "")
    return kinds, mark, field


def tagged(lexicon: Lexicon, words: Sequence[Word], allowed: Sequence[str] = ()) -> str:
    """The tag and mark of each word of a sentence. `allowed` may list, for each, the tags to choose from.

    A word with several tags gets that of the most exact rule. That goes by its class, the word before it
    (adverbs aside), whether its clause has a verb yet, its mark and the next word's class. Failing that,
    a rule goes by the first three of those, or by the class alone.
    """
    rule = lexicon.rules.get
    tags, before, has_verb = "", ". ", "-"
    for following, (kinds, mark, field) in enumerate(words, 1):
        tag = kinds
        if len(kinds) > 1:
            context = f"{kinds} {before}{has_verb}"
            after = "" if mark == "." else words[following][0][:2]
            tag = rule(f"{context}{mark}{after}") or rule(context) or rule(kinds) or kinds[0]
        if allowed and (some := allowed[following - 1]) and tag not in some:
            tag = next((one for one in kinds.partition(":")[0] if one in some), some[0])
        if mark == ";":
            has_verb = "-"
        elif tag in AFTER:
            has_verb = AFTER[tag]
        tags += (both := tag + mark)
        if field in HELPERS:
            before = field + mark
        elif both != "R ":
            before = both
    return tags
