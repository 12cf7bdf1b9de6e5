"""A line as a poem shows it, and the way back from that text to a draft, for a line that is kept."""

import re
from collections.abc import Sequence
from itertools import product

from wordquilt.corpus import Index
from wordquilt.english.lexicon import lexicon
from wordquilt.generating.phrases import Phrase, known_phrase
from wordquilt.generating.sentence import Origin, Sentence
from wordquilt.spelling import speller
from wordquilt.verse.brief import Brief
from wordquilt.verse.dictionary import Sound
from wordquilt.verse.grammar import stretches
from wordquilt.verse.seams import seams
from wordquilt.verse.stock import Draft
from wordquilt.verse.taste import persons

_EDGES = re.compile(r"^[\"“”„«»‘'(\[_¿¡「『（—–-]+|[\"“”„«»)\]_」』）]+(?=[.,;:!?]*$)")
_PAUSES = ",;:，；：、،؛"
_BEAM = 12  # ways to spell a kept line, that are carried on from each word


class Line(Sentence):
    """A poem gives its lines their own capitals and end marks. The tokens stay as the source has them.

    A line is `possible` if each two neighbouring words are neighbours in the text too. That is not asked
    around its `grafts`, which are words that were asked for. Only a kept line can be impossible.
    """

    def __init__(self, brief: Brief, code: str, pieces: list[str], asked: Sequence[Phrase]) -> None:
        request = brief.request
        origin = Origin(request.corpus, brief.index, speller(brief.index), 2, request.used, request.slurs)
        super().__init__(origin, code, "".join(pieces))
        self.pieces = pieces
        gaps = _gaps(brief.index, code)
        self.grafts: list[str] = []
        for phrase in asked:
            for found in phrase.finder().finditer(code):
                if own := gaps & {found.start(), found.start() + len(phrase.pattern)}:
                    gaps -= own
                    self.grafts.append(" ".join(phrase.words))
        self.possible = not gaps

    @property
    def extras(self) -> tuple[str, ...]:
        return ("words", "possible", "grafts")


def _gaps(index: Index, code: str) -> set[int]:
    """The numbers of the words that never follow the word before them, with whatever case and marks."""

    def spellings(token: str) -> str:
        return token + index.vocabulary.matching(index.vocabulary.tokens[ord(token)])

    def stands(pair: str) -> bool:
        if index.stands(pair):  # as most do, and then no table of spellings has to be made
            return True
        between = [
            "",
            *index.vocabulary.by_key.get("", ""),
        ]  # a line leaves out a quote or dash that stands alone
        return any(map(index.stands, map("".join, product(spellings(pair[0]), between, spellings(pair[1])))))

    return {at for at in range(1, len(code)) if not stands(code[at - 1 : at + 1])}


def shown(brief: Brief, draft: Draft, mark: str, is_last: bool) -> Line:
    """A haiku has no capitals but those of names."""
    tokens = brief.index.vocabulary.decode(draft.code)
    if draft.role == "F":
        words = [_EDGES.sub("", token) for token in tokens]
        words[-1] = words[-1].rstrip(_PAUSES) if is_last else words[-1]
    else:
        words = [brief.words[token].shown for token in draft.code]
        words[-1] += mark.strip()
    first = words[0]
    if brief.form.name != "haiku" or brief.options.acrostic:
        words[0] = first[:1].title() + first[1:]
    elif not _is_a_name(brief, draft.code):
        words[0] = first.lower()
    return Line(brief, draft.code, speller(brief.index).spaced(tokens, words), brief.wanted)


def _is_a_name(brief: Brief, code: str) -> bool:
    """Whether the first word has its capital wherever it stands."""
    (first, *_), tags, _ = brief.shears.parsed(code)
    may_be_one = tags[0] in "NPJs" and first.plain not in lexicon().words
    return may_be_one or tags[0] == "M" or first.plain.partition("'")[0] == "i"


def kept(brief: Brief, text: str) -> tuple[Draft, Line]:
    """A line from its text, which stays as it is."""
    phrase = known_phrase(brief.index.vocabulary, "keep_lines", text)
    code = _spelt(brief.index, list(phrase.pattern))
    tokens, tags, _ = brief.shears.parsed(code)
    role, tense = "C" if any(brief.english) else "F", ""
    for stretch in stretches(tokens, tags, " " * (len(code) - 1) + "."):
        _, shapes = seams(tokens, tags, stretch)
        role = next((one.role for one in shapes if not one.start), role)
        tense = tags[stretch.clause.verb] if stretch.clause else tense
    sound = brief.words.sound(tokens[-1].plain) or Sound("")
    draft = Draft(0, code, role, sound, tense, persons(tokens), (), brief.wants(code))
    asked = [known_phrase(brief.index.vocabulary, "grafts", one) for one in brief.options.grafts]
    pieces = speller(brief.index).spaced(list(phrase.words), list(phrase.words))
    return draft, Line(brief, code, pieces, [*brief.wanted, *asked])


def _spelt(index: Index, pattern: list[str]) -> str:
    """Of the tokens that each word may be, those that make the longest patches."""
    ways = [(0, 0, "")]  # the sum of the runs that end at each token, the last of those, and the code
    for tokens in pattern:
        longer = []
        for total, run, code in ways:
            for token in tokens:
                own = next(size for size in range(run + 1, 0, -1) if index.stands((code + token)[-size:]))
                longer.append((total + own, own, code + token))
        ways = sorted(longer, key=lambda way: -way[0])[:_BEAM]
    return ways[0][2]
