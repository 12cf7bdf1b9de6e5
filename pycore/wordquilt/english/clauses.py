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

MODIFIERS = "(?:(?:R )?J |[NMs#] )*"
NOUN_PHRASE = f"(?:q )?(?:[adq] )?{MODIFIERS}[NPM]"
# A subject, then any adverbs, then the finite verb.
CLAUSE = re.compile(f"(?:[IiO] |{NOUN_PHRASE} (?:[po&] {NOUN_PHRASE} ){{0,2}})(?:R )*[FT]|C")


def states(tags: str) -> tuple[str, bool]:
    """One state for each token of a tagged sentence, and whether it has a whole main clause."""
    found = ""
    for part in tags.replace(";", ";\n").split("\n"):  # after a semicolon, all starts afresh
        own = _of_part(part)
        if own is None:
            return found.replace(WHOLE, SHARED).replace(MAIN, INNER).ljust(len(tags) // 2, UNSURE), bool(
                found
            )
        found += own
    return found, True


def _of_part(tags: str) -> str | None:
    found: list[str] = []
    lacking = [MAIN]  # the clauses that lack a verb, the innermost last; "" for one that has its subject
    has_gap = False  # as `which he saw` has, where the object would be
    waits = False  # for the partner of a word such as `either`
    verb = -1  # where the last finite verb stands
    linked = len(tags)  # where the last `and` stands
    joint = ","  # the comma, `&` or `W` just before this word, if any; adverbs are passed over
    for at, (tag, mark) in enumerate(zip(tags[::2], tags[1::2], strict=True)):
        state = UNSURE if lacking or has_gap or waits else WHOLE
        if not joint and mark == " " and tag not in _TELLING:
            found.append(state)
            continue
        awaited = bool(lacking and lacking[-1])
        can_open = joint and not (joint == "&" and awaited and at > 1)  # not so in `Tom and Ann left`
        if tag in "IiC" or (can_open and tag not in "FTYRpt&Whw" and CLAUSE.match(tags, 2 * at)):
            follows_noun = not can_open and tags[2 * at - 2] not in "FTVE"  # as in `the man I saw`
            if not lacking and joint == "&":
                lacking, has_gap = [MAIN], False
            elif not awaited:
                _doubt(found, verb if lacking else min(verb, linked), UNSURE)
                if joint and not lacking:  # what we took for the main clause may have been something else
                    found[:] = "".join(found).replace(MAIN, UNSURE)
                has_gap |= follows_noun
                lacking.append(UNSURE)
            state = UNSURE if len(lacking) > 1 or has_gap or waits or follows_noun else lacking[-1]
            lacking[-1] = ""
        found.append(state)

        if tag in FINITE:
            if verb >= 0 and tag != "C" and joint and (joint == "&" or not lacking):
                _doubt(found, verb, SHARED)
            elif lacking:
                lacking.pop()
            else:  # a clause began unnoticed
                _doubt(found, min(verb, linked), UNSURE)
            verb = at
        elif joint == "&" and tag in "VGEpot":  # `to read it and write`, `in the hall and on the stairs`
            _doubt(found, verb, SHARED)
        elif tag in "Whw":
            following = tags[2 * at + 2 : 2 * at + 3]
            is_relative = tag == "w" or (tag == "h" and tags[2 * at - 2] in "NPOq")
            has_gap |= is_relative and following not in FINITE
            if following not in "tEGp" or mark != " ":
                # After `and`, or between a verb and its object, the outer clause is still waiting.
                is_aside = "&" in tags[max(0, 2 * at - 4) : 2 * at] or (
                    tag == "W" and tags[2 * at - 2] in "FTV"
                )
                lacking.append(UNSURE if is_relative or is_aside else INNER)
        if tag == "&":
            linked = at
        has_gap |= mark == "!" or tag == "?"
        waits = mark == " " and (waits or tag == "K")
        if tag != "R" or not joint:
            joint = "&" if tag == "&" else "W" if tag in "Wh" else "," if mark == "," else ""
    return None if lacking else "".join(found)


def _doubt(found: list[str], since: int, state: str) -> None:
    """Take back what was said of the words after a verb, now that the rest shows otherwise."""
    found[since + 1 :] = (
        "".join(found[since + 1 :]).replace(WHOLE, state).replace(INNER, INNER if state == SHARED else state)
    )
