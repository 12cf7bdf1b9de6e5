"""Where a sentence stands at each of its words: is anything still waiting for what comes later?

Each clause needs one finite verb. Counting the clauses that still lack theirs tells when a sentence is whole:

    When he came, she sat in the sun, and I left.
    -    -  -     ^   -   +  +   +    +   ^ -

If the verbs do not add up, we have misread the sentence, and are unsure from there on.
"""

import re

from wordquilt.english.tagger import FINITE

MAIN = "^"  # the subject of a main clause starts here, and nothing before it is waiting
INNER = "v"  # likewise for a clause after `that` or `because`
WHOLE = "+"  # the sentence could end with this phrase, and its rest could follow any whole clause
SHARED = "="  # it could end with this phrase, but its rest needs what came before: `and then sat down`
UNSURE = "-"

_TELLING = FINITE + "IiWhw&K?"  # other tags change nothing
_OPENS_A_PHRASE = "adqsJ#NPMO"

_MODIFIERS = "(?:(?:R )?J |[NMs#] )*"
NOUN_PHRASE = f"(?:q )?(?:[adq] )?{_MODIFIERS}[NPM]"
# A subject, then any adverbs, then the finite verb.
CLAUSE = re.compile(f"(?:[IiO] |{NOUN_PHRASE} (?:[po&] {NOUN_PHRASE} ){{0,2}})(?:R )*[FT]|C")


def states(tags: str) -> tuple[str, bool]:
    """One state for each token of a tagged sentence, and whether it has a whole main clause."""
    found = ""
    for part in tags.replace(";", ";\n").split("\n"):  # after a semicolon, all starts afresh
        own = _Count(part).states()
        if own is None:
            heads = found.replace(WHOLE, SHARED).replace(MAIN, INNER)  # these can still take another tail
            return heads.ljust(len(tags) // 2, UNSURE), bool(found)
        found += own
    return found, True


class _Count:
    """Goes through some tags from left to right, and keeps count of the clauses."""

    def __init__(self, tags: str) -> None:
        self._tags = tags
        self._found = ""
        self._lacking = [MAIN]  # the clauses that lack a verb, the innermost last; "" if one has its subject
        self._has_gap = False  # as `which he saw` has, where the object would be
        self._verb = -1  # where the last finite verb stands
        self._link = len(tags)  # where the last `and` stands

    def states(self) -> str | None:
        """None if a clause is left without its verb."""
        joint = ","  # the comma, `&` or `W` just before this word, if any. Adverbs are passed over
        waits = False  # for the partner of a word such as `either`
        usual = UNSURE  # the state of the words to come, until one tells otherwise
        marks = self._tags[1::2]
        for at, tag in enumerate(self._tags[::2]):
            if joint or tag in _TELLING or marks[at] != " ":
                state, mark = usual, marks[at]
                self._found = self._found.ljust(at, usual)
                if tag in "IiC" or (joint and tag in _OPENS_A_PHRASE):
                    state = self._subject(at, joint, waits) or state
                if tag in FINITE:
                    self._finite(at, "" if tag == "C" else joint)
                elif tag in "Whw":
                    self._subordinator(at)
                elif tag == "&":
                    self._link = at
                elif joint == "&" and tag in "VGEpot":  # `to read and write`, `in the hall and on the stairs`
                    self._doubt(self._verb, SHARED)
                self._has_gap |= mark == "!" or tag == "?"
                waits = mark == " " and (tag == "K" or (waits and tag not in FINITE))
                if tag != "R" or not joint:
                    joint = "&" if tag == "&" else "W" if tag in "Wh" else "," if mark == "," else ""
                self._found += state
                usual = UNSURE if self._lacking or self._has_gap or waits else WHOLE
        return None if self._lacking else self._found.ljust(len(marks), usual)

    def _subject(self, at: int, joint: str, waits: bool) -> str | None:
        """The state of a word that starts a clause's subject, or None if this one does not."""
        tags, lacking = self._tags, self._lacking
        is_awaited = bool(lacking and lacking[-1])
        can_open = joint and not (joint == "&" and is_awaited and at > 1)  # not so in `Tom and Ann left`
        if tags[2 * at] not in "IiC" and not (can_open and CLAUSE.match(tags, 2 * at)):
            return None
        follows_noun = not can_open and tags[2 * at - 2] not in "FTVE"  # as in `the man I saw`
        if joint == "&" and not lacking:
            lacking.append(MAIN)
            self._has_gap = False
        elif not is_awaited:  # nothing announced it
            self._doubt(self._verb if lacking else min(self._verb, self._link), UNSURE)
            if joint and not lacking:  # what we took for the main clause may have been something else
                self._found = self._found.replace(MAIN, UNSURE)
                self._has_gap = True
            self._has_gap |= follows_noun
            lacking.append(UNSURE)
        state, lacking[-1] = lacking[-1], ""
        return UNSURE if len(lacking) > 1 or self._has_gap or waits or follows_noun else state

    def _finite(self, at: int, joint: str) -> None:
        if self._verb >= 0 and joint and (joint == "&" or not self._lacking):  # `he came and sat down`
            self._doubt(self._verb, SHARED)
            self._has_gap |= joint == ","  # `he came, sat down` waits for an `and`
        elif self._lacking:
            self._lacking.pop()
        else:  # a clause began unnoticed
            self._doubt(min(self._verb, self._link), UNSURE)
        self._verb = at

    def _subordinator(self, at: int) -> None:
        """A word such as `when`, `that` or `which` opens a clause, unless as in `when asked` or `how to`."""
        tags = self._tags
        tag, before, after = tags[2 * at], tags[max(0, 2 * at - 4) : 2 * at], tags[2 * at + 2 : 2 * at + 3]
        is_relative = tag == "w" or (tag == "h" and before[-2:-1] in "NPOq")
        self._has_gap |= is_relative and after not in FINITE
        if tag == "h" and "&" in before:  # `and that` needs the first `that`
            self._doubt(-1, SHARED)
        if after not in "tEGp" or tags[2 * at + 1] != " ":
            # After `and`, or between a verb and its object, the outer clause is still waiting.
            is_aside = "&" in before or (before[-2:-1] in "FTV" if tag == "W" else before[-1:] == ",")
            self._lacking.append(UNSURE if is_relative or is_aside else INNER)

    def _doubt(self, since: int, state: str) -> None:
        """Take back what was said of the words after one, now that the rest shows otherwise."""
        later = self._found[since + 1 :].replace(WHOLE, state)
        self._found = self._found[: since + 1] + (later if state == SHARED else later.replace(INNER, state))
