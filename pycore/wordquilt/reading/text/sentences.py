"""Where sentences end.

"Mr. Li left. Why? Nobody knows." -> "Mr. Li left.\\nWhy?\\nNobody knows."

A stop ends a sentence unless what stands before it is an abbreviation, or what follows is no beginning.
Patterns settle the plain cases, and Python looks only at the doubtful ones. Every pattern starts with
one literal character, which `re` finds several times faster than a set of them.
"""

import re
from collections.abc import Iterator
from functools import partial

from wordquilt.reading.text.abbreviations import (
    AFTER_ORDINALS,
    BEFORE_NUMBERS,
    BEFORE_ORDINALS,
    OPENERS,
    OTHERS,
    TITLES,
)
from wordquilt.reading.text.characters import CLOSERS, GAP, HOLE, STOPS, UNSPACED, rare_in
from wordquilt.reading.text.lined import LinedText

# An atomic group, since "?+" after a group is faulty before Python 3.11.5.
_CLOSERS = rf"[{re.escape(CLOSERS)}]{{0,4}}+(?> [»”](?!\w)|)"
_NEXT_WORD = rf"(?=(?:[\"'“‘„‚«»‹>(\[¿¡—–*_#@$£€-]{{1,3}} ?){{0,3}}(\w{{1,20}}+|[{GAP}{HOLE}])(\.?))"
# No abbreviation in the lists ends in five small letters but "approx" and "Messrs".
# And whatever the word, the sentence is over if a pronoun with a capital follows.
_PLAIN_END = re.compile(
    r"\. (?<=[a-z]{2}\. )(?=[A-Z])"
    r"(?:(?<=[a-z]{5}\. )(?<!approx\. )(?<!Messrs\. )|(?=(?:I|It|He|She|We|You|They|But|And) ))"
)
_FULL_STOP = re.compile(rf"\.(?<!Mr\.)(?<!Mrs\.){_CLOSERS} {_NEXT_WORD}")
_SPEECH_TAG = re.compile(
    r"(?:Mrs?\. )?(?:[A-Z]\w* ){1,2}(?:said|asked|cried|exclaimed|replied|answered|shouted|whispered"
    r"|inquired|demanded|added|called|gasped|muttered|repeated|remarked|ejaculated)(?:[.,;]| \w+ly\b)"
)
_LIST = re.compile(r"\n([•⁃] ?)?(\d{1,2}|[a-z])(\.\)|[.)]) [^\n]++")
_DOUBTFUL = OTHERS | {title.lower() for title in TITLES}
_WIDE_STOPS = "。！？｡"
_UNSPACED_SIGNS = (*_WIDE_STOPS, "的", "の")


def split_sentences(lined: LinedText, rare: str, *, casual: bool) -> None:
    """Put each sentence on its own line. In `casual` writing one may start with a small letter.

    `rare` is what the text has beyond ASCII, which spares a pass for each stop of each script.
    """
    lined.text = _marked(lined.text, rare, casual)
    if any(sign in rare for sign in _UNSPACED_SIGNS):
        lined.splice((*span, "\n") for span in _unspaced_ends(lined.text))


def sentence_ends(text: str, *, casual: bool) -> list[int]:
    """Where each sentence stops, before any space or line end after it."""
    rare = rare_in(text)
    marked = _marked(text, rare, casual)
    ends = [line_end.start() for line_end in re.finditer("\n", marked)]
    if any(sign in rare for sign in _UNSPACED_SIGNS):
        ends = sorted({*ends, *(start for start, _ in _unspaced_ends(marked))})
    return ends


def _marked(text: str, rare: str, casual: bool) -> str:
    """The text with a line end in place of each space that follows a sentence."""
    text = _LIST.sub(_items_apart, "\n" + text)
    text = _PLAIN_END.sub(".\n", text)
    text = _FULL_STOP.sub(partial(_after_full_stop, casual), text)
    for stop in STOPS[1:]:
        if (stop in "!?" or stop in rare) and stop not in _WIDE_STOPS:
            text = re.sub(rf"{re.escape(stop)}{_CLOSERS} {_NEXT_WORD}", partial(_after_mark, casual), text)
    if "α" in rare:  # Greek asks its questions with a semicolon.
        text = re.sub("; (?<=[ά-ώ]; )(?=[Ά-Ω])", ";\n", text)
    return text[1:]


def _after_full_stop(casual: bool, match: re.Match[str]) -> str:
    stop = match.start()
    before = match.string[max(0, stop - 40) : stop].rpartition("\n")[2]
    return match[0][:-1] + "\n" if _ends_sentence(before, match, casual) else match[0]


def _ends_sentence(before: str, match: re.Match[str], casual: bool) -> bool:
    """Whether the full stop of `match` does, after the text `before` it on its line."""
    earlier, _, word = before.rpartition(" ")
    if not word.isalpha():
        word = re.split(r"--|[—(\[\"“‘«»„/]|^'|\w-(?=[A-Z])", word)[-1].rstrip("\u202a\u202c") or word
    following, is_closed = match[1], len(match[0]) > 2
    small = word.lower()
    if following[0].isupper() and word.isalpha() and word[1:].islower() and small not in _DOUBTFUL:
        return True  # the usual case
    if (word in TITLES and not is_closed) or before.endswith("[.."):  # "[...]" marks words left out
        return False
    if not word and earlier[-1:].isalnum():  # a stop set apart, as tokenisers leave it
        return casual or not following[0].islower()
    if not word or word.endswith("."):  # an ellipsis
        goes_on = following[0].islower() or (following == "I" and not is_closed)
        return not goes_on and any(map(str.isalnum, before))
    if following[0].isdigit() and small in BEFORE_NUMBERS:
        return False
    is_label = word.lstrip("•⁃").isdigit() or len(word) == 1 or not word.strip("IVX")
    if is_label and len(word) < 4 and earlier in ("", "•", "⁃") and match[0] in (". ", ".) "):
        return False
    if word.isdigit() and len(word) < 3:
        if following in AFTER_ORDINALS:
            return False
        if earlier.rpartition(" ")[2].lower() in BEFORE_ORDINALS:
            return following in OPENERS
    if _is_abbreviation(word, earlier) or (casual and word.title() in TITLES):
        is_initial = len(following) == 1 and match[2]
        return (following in OPENERS and not is_initial) or (is_closed and following[0].isupper())
    if following[0].islower():
        return (
            not is_closed and match.start(1) == match.end() and (casual or (len(word) > 6 and word.islower()))
        )
    return True


def _is_abbreviation(word: str, earlier: str) -> bool:
    if len(word) == 1:
        is_pronoun = word == "I" and earlier.rpartition(" ")[2].islower()
        return word.isalpha() and not is_pronoun and word < "\u2e80"
    if "." in word:  # "U.S.A", "Ph.D", but not "example.org" or "3.50"
        return all(part.isalpha() and len(part) < 3 for part in word.split("."))
    return word.lower() in OTHERS


def _after_mark(casual: bool, match: re.Match[str]) -> str:
    """A question mark, an exclamation mark or another script's stop, and the space after it."""
    is_closed = len(match[0]) > 2
    if match[1][0].islower() and match[0][0] in "!?…":
        ends = casual and not is_closed and match[0][0] != "…"
    else:
        ends = not (is_closed and _SPEECH_TAG.match(match.string, match.end(), match.end() + 60))
    return match[0][:-1] + "\n" if ends and match.string[match.start() - 1] not in "\n(" else match[0]


def _items_apart(match: re.Match[str]) -> str:
    """Split a paragraph that counts its items: "1) eggs 2) milk"."""
    bullet, label, closer = match[1] or "", match[2], match[3]
    items, rest = [], match[0]
    for _ in range(99):
        label = str(int(label) + 1) if label.isdigit() else chr(ord(label) + 1)
        item, found, more = rest.partition(f" {bullet}{label}{closer} ")
        if not found:
            break
        items.append(item)
        rest = found[1:] + more
    return "\n".join([*items, rest])


def _unspaced_ends(text: str) -> Iterator[tuple[int, int]]:
    """Chinese and Japanese stops need no space. A title in 《》, or a quotation before と, ends nothing."""
    stops = rf"(?:[{_WIDE_STOPS}]|[!?](?<=[{UNSPACED}].)(?=[{UNSPACED}\"]))[{_WIDE_STOPS}!?]*+"
    ending = rf'《[^《》\n]{{0,40}}》|["\n]|({stops}[」』”’）)】]*+)'
    goes_on = re.compile(r'(?<=[」』）"])[とっ]|[，、,\n]')
    is_quoting = False  # A straight quotation mark closes if one is open in its paragraph.
    for match in re.finditer(ending, text):
        if match[0] in ('"', "\n"):
            is_quoting = match[0] == '"' and not is_quoting
        elif match[1]:
            end = match.end() + (is_quoting and text.startswith('"', match.end()))
            if not goes_on.match(text, end):
                yield end, end + text.startswith(" ", end)
