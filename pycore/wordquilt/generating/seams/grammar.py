"""The cuts of an English sentence. A seam holds if nothing before it waits for what the rest lacks.

There are five levels. *Safe* cuts match where grammar needs them to. *Apt* ones also have the same word in
front or a noun of the same field, which makes for sense. *Choice* ones are the apt cuts that are at no noun
phrase: those take longest to find, and seldom match. *Loose* and *free* ones stand at the same kind of word.
english/tags.py explains the tags in these patterns. In the examples, the cut is in brackets.
"""

import re
from collections.abc import Iterator
from itertools import chain

from wordquilt.english.clauses import CLAUSE, INNER, MAIN, NOUN_PHRASE, SHARED, UNSURE, WHOLE
from wordquilt.english.parsing import Parse
from wordquilt.generating.seams.cuts import Found

_PHRASE = rf"{NOUN_PHRASE}(?! [NPMs#])"
_OBJECT = re.compile(rf"(?:([po]) |(?=[ad]))({_PHRASE})(?: o {_PHRASE})*")
_SHORT_PHRASE = re.compile(r"[adpo] (?=((?:[adqsJNPMR#o&] ){0,4}[NPM].)[^NPM])")
_SUBJECTS = re.compile(f"{INNER}|{re.escape(MAIN)}")
_SUBJECT_NOUN = re.compile("[NPMI] (?![NPM])")
_INFINITIVE = re.compile("[tF] (?=(?:R )?V [^&])")
_RELATIVE = re.compile("[NP][ ,]w [FT]")
_LINK = re.compile("[&W] (?=[IiCdaqMNP])|[VG] (?=[adqs])")
_NEXT_VERB = re.compile("(?:[^FTCWhwIi&][ ,!]|& (?=[^FTIiCR]))*([FT])")  # before any word that opens a clause
_LISTED = re.compile(
    "(?:[^FTC,] )*.,(?:(?:[^FTC] ){0,4}.,)*& "
)  # an item, of those in `this, that, and the other`
_VERBS = "FTVEGYC"
_CAN_END = WHOLE + SHARED


def choice_cuts(code: str, parse: Parse, apt: bool = True) -> Iterator[Found]:
    if not parse.states.strip(UNSURE):  # as a quarter of a novel's sentences are
        return iter(())
    return chain(
        _clauses(code, parse, apt),
        _infinitives(code, parse, apt),
        _relatives(code, parse, apt),
        _links(code, parse, apt),
    )


def apt_cuts(code: str, parse: Parse, apt: bool = True) -> Iterator[Found]:
    return chain(_noun_phrases(code, parse, apt), choice_cuts(code, parse, apt))


def safe_cuts(code: str, parse: Parse) -> Iterator[Found]:
    return apt_cuts(code, parse, apt=False)


def loose_cuts(code: str, parse: Parse) -> Iterator[Found]:
    """With the safe ones, so that a sentence of two seams need have only one that is loose."""
    tags, states = parse.tags, parse.states
    yield from safe_cuts(code, parse)
    for at, state in enumerate(states[1:]):
        if state in _CAN_END and not _NEXT_VERB.match(tags, 2 * at + 2):
            yield "word", at, len(code), tags[2 * at] + _class(tags[2 * at + 2]), True, state == WHOLE
    for match in _SHORT_PHRASE.finditer(tags):
        yield "phrase", match.start() // 2, match.end(1) // 2, match[1][-1], True, True


def free_cuts(code: str, parse: Parse) -> Iterator[Found]:
    """Where the count of clauses was lost, the words nearby must show the same: is a verb to come, or not?"""
    tags = parse.tags
    yield from safe_cuts(code, parse)
    for at in range(1, len(code) - 1):
        verb = _NEXT_VERB.match(tags, 2 * at + 2)
        joins = "&" if _LISTED.match(tags, 2 * at) else ""
        key = f"{tags[2 * at]}{_class(tags[2 * at + 2])}{verb[1] if verb else ''}{joins}"
        if tags[2 * at] in "&t":  # what follows leans on what stands before
            key += tags[2 * at - 2 : 2 * at]
        yield "overlap", at, len(code), "~" + key, True, True


def _class(tag: str) -> str:
    """One for all that can open a noun phrase."""
    return "n" if tag in "adqsNPM#O" else tag


def _noun_phrases(code: str, parse: Parse, apt: bool) -> Iterator[Found]:
    """`She sat by [the fire] and read`, and `She waited at [the door, but no one came.]`"""
    words, tags, states = parse.words, parse.tags, parse.states
    for match in _OBJECT.finditer(tags):
        preposition, phrase = match.groups()
        at, head, last = match.start() // 2, match.end(2) // 2, match.end() // 2
        before, mark, after = (
            tags[2 * at - 2] if at else ".",
            tags[2 * last + 1],
            tags[2 * last + 2 : 2 * last + 3],
        )
        shape = ("d" if phrase[0] in "ds" else phrase[0] if phrase[0] in "aq#" else "") + phrase[-1]
        # In `one of`, `out of` and `in fact`, the words go together.
        is_bound = before not in "NP" if preposition == "o" else shape == "N"
        if apt:
            governor = code[at - 1] if is_bound or not preposition or before in _VERBS + "Ju" else ""
            seams = [(at, shape + governor + (words[head][2] or code[head]))]
        elif is_bound:
            seams = [(at, shape + code[at - 1])]
        else:  # the seam can be at the preposition, or at the article after it
            seams = [(at, ""), (at + 1, "")] if preposition and phrase[0] in "ad" else [(at, "")]
        is_object = bool(preposition) or before in _VERBS + "u"  # after `and` or a comma it may be a subject
        for left, key in seams:
            state = states[left]
            if mark == ".":
                yield "ending", left, len(code), key, is_object, True
            elif state in _CAN_END and (mark in ",;" or (mark == " " and after in ("W" if apt else "Wpw"))):
                yield "ending", left, len(code), key, is_object, is_object and state == WHOLE
            if (mark == " " and after in "p&FTW") or (mark in ",;" and after in "&WwIid"):
                number = "" if state in _CAN_END and after not in "FTw" else shape[-1]
                yield "phrase", left, last + 1, key + number + mark, True, True


def _clauses(code: str, parse: Parse, apt: bool) -> Iterator[Found]:
    """`When it rained, he [stayed at home.]`, and `The old miller had [three sons.]`"""
    words, tags, states = parse.words, parse.tags, parse.states
    for found in _SUBJECTS.finditer(states):
        at, is_main = found.start(), found[0] == MAIN
        if not (clause := CLAUSE.match(tags, 2 * at)):
            continue
        if is_main and at and "W" in words[at - 1][0].partition(":")[0] and tags[2 * at - 1] == " ":
            continue  # a word such as `once` may have opened a clause after all
        verb = clause.end() // 2
        gives = (
            is_main and tags[2 * verb + 1] == " " and tags[2 * verb + 2] != "?"
        )  # not the `I fancy,` of an aside
        yield (
            "pronoun" if tags[2 * at] in "IiC" else "clause",
            at,
            len(code),
            MAIN + tags[2 * verb],
            at > 0,
            gives,
        )
        if (noun := _SUBJECT_NOUN.search(tags, 2 * at, 2 * verb + 1)) and tags[2 * verb + 1] == " ":
            kind = noun[0][0]
            number = "P" if kind == "P" else "N"
            field = "p" if kind in "MI" else words[noun.start() // 2][2] or code[verb - 1]
            yield "verb", verb, len(code), f"v{number}{field if apt else ''}", kind != "I", gives
            if not apt and tags[2 * verb - 2] in "NPM":
                yield "verb", verb - 1, len(code), "s" + number, True, gives


def _infinitives(code: str, parse: Parse, apt: bool) -> Iterator[Found]:
    """`We hope to [finish the work.]` In `easy to [read]` the object is left out, so that will not do."""
    words, tags, states = parse.words, parse.tags, parse.states
    for match in _INFINITIVE.finditer(tags, 2):
        at = match.start() // 2
        follows_verb, state = tags[2 * at - 2] in _VERBS, states[at + 1]
        is_surely_a_verb = words[at + 1][0][0] in "VR"  # as `impl` in `applies to impl blocks` is not
        if state in _CAN_END and (
            tags[2 * at] == "F" or (follows_verb and is_surely_a_verb) or tags[2 * at + 4] in "adqsO"
        ):
            key = ("v" if follows_verb else tags[2 * at - 2]) if apt else "v" * follows_verb
            yield "infinitive", at, len(code), "t" + key, True, state == WHOLE


def _relatives(code: str, parse: Parse, apt: bool) -> Iterator[Found]:
    """`I met a man who [knew the way.]`"""
    words, tags, states = parse.words, parse.tags, parse.states
    for match in _RELATIVE.finditer(tags):
        at = match.start() // 2 + 1
        if states[at] in _CAN_END:
            field = words[at - 1][2] or code[at - 1]
            yield "relative", at, len(code), match[0] + field * apt, True, states[at] == WHOLE


def _links(code: str, parse: Parse, apt: bool) -> Iterator[Found]:
    """`It rained, but [nobody left.]`, and `We began building [a boat.]`"""
    tags, states = parse.tags, parse.states
    for match in _LINK.finditer(tags, 2):
        at, tag = match.start() // 2, match[0][0]
        state = states[at + 1]
        if tag in "&W" and state in MAIN + INNER and (clause := CLAUSE.match(tags, match.end())):
            yield "clause", at, len(code), "&" + clause[0][-1] * apt, True, tags[-2] not in "FT"
        elif tag in "VG" and state in _CAN_END:
            yield "object", at, len(code), tag, True, state == WHOLE
