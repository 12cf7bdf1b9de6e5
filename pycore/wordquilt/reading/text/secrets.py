"""What must not be published: phone, card and IP numbers, keys, and stated passwords and codes.

Each leaves a hole, so its sentence goes too. Years, prices, dates and other ordinary numbers stay.
The patterns are slow, so they are tried only around clues: digits, and words such as "password".
"""

import re
from collections.abc import Iterator
from functools import cache

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import BINDERS, OPENERS
from wordquilt.reading.text.characters import HOLE, word_set
from wordquilt.reading.text.lined import LinedText

PASSWORDS = "passwords and codes"
_BY_GROUP = {
    **dict.fromkeys(("password", "login", "first", "answer", "code", "told"), PASSWORDS),
    "key": "keys",
    "assigned": "keys",
    "card": "card and account numbers",
    "account": "card and account numbers",
    "banked": "card and account numbers",
    "ip": "IP numbers",
    "phone": "phone numbers",
    "dialled": "phone numbers",
    "reached": "phone numbers",
}
REASONS = tuple(dict.fromkeys(_BY_GROUP.values()))

_PASSWORD = (
    r"pass(?:word|wd|code|phrase|wort)|pwd?|kennwort|mot\ de\ passe|contraseña|senha|wachtwoord|hasło|пароль"
    r"|密码|密碼|パスワード|비밀번호"
)
_CODE = (
    r"(?<!error\ )(?<!status\ )(?<!exit\ )(?<!area\ )(?<!zip\ )(?<!post\ )(?<!postal\ )(?<!sort\ )"
    r"(?:(?:t[üu]r|zugangs|alarm|door|key|digi)?code|código|codice|код|pin(?:\ number)?|otp|cvv|cvc"
    r"|combination|验证码)"
)
_OF_WHAT = r"(?:\ (?:for|to|on|of|at|für|pour|de|du|del|da|do|от)(?:\ [^\s:=.,;!?]{1,20}+){1,5}?)?"
_IS = (
    r"(?:\ ?(?:[:=：]|是|は)\s?"
    r"|(?:['’]s|\ (?:is|was|(?:should|will|must|might)\ be|ist|lautet|est|es|é|è|[—–-]))"
    r"(?:\ (?:now|still|just|simply|actually|probably|set\ to|changed\ to)){0,2}+:?\s)"
)
# Letters and digits that are no word: longer than "sha256", and unlike "20-minute" or "1Password".
_ODD = r"(?=[^\s\d]{0,30}+\d)(?=\S{0,30}?[^\W\d_]{3})(?!\S{0,30}pass)[\w!@\#$%&*+?]{7,40}+(?![-/]\w)"
_DIGITS = r"[\#*]?[a-z]{0,3}-?\d(?:[\ -]?\d){2,11}+[a-z\#*]{0,3}"
_QUESTION = rf"(?:{_PASSWORD}|(?:wifi|door|gate|the)\ (?:code|pin)|wifi\ (?:pass|key))\b[^\n.!?]{{0,40}}+"
_ANSWER = rf"(?:(?:it['’]?s|it\ is|try)\ )?(?P<answer>{_ODD}|\d{{4,8}}\#?)(?![^\s.!,])"
_START, _END = r"(?<![A-Za-z\d$£€¥])(?<!\d[.,/-])", r"(?![A-Za-z\d%]|[.,/-]\d)"
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
# Only the named group is removed. What stands around it is the evidence.
_SECRET = rf"""(?x)
    (?<![A-Za-z]) (?i:
        (?: (?:{_PASSWORD}) {_OF_WHAT} (?:{_IS}|\ (?:to\ )?(?=[a-z]{{0,30}}+\d))
          | (?:changed|updated|(?:I|we|ve)\ (?:re)?set)\ (?:\w{{1,12}}\ ){{1,3}}
            (?:{_PASSWORD}) {_OF_WHAT} \ to\ )
          (?P<password> ["“'‘][^\n"”'’]{{1,60}}["”'’] | [^\s，。]{{1,200}}(?<![.,;!?]) )
      | (?:pass|log-?in|key|wi-?fi|credentials) {_OF_WHAT} {_IS} (?:\S{{1,40}}+\ (?:/|and)\ |\w{{1,20}}+/)?
          ["“'‘]? (?P<login>{_ODD})
      | (?=[a-z\d]) (?P<first> {_ODD} | \d{{4,8}} | (?:(?<![^\n])|(?<=[.!?]\ ))[^\W\d_]{{4,20}}+ ) ["”'’]?
          (?=\ (?:is|as)\ (?:the|my|our|your)\ (?:[\w-]{{1,12}}\ ){{0,2}}(?:{_PASSWORD})
             (?:[.,!\n]|\ (?:for|to|now|if|and|btw)\b))
      | {_QUESTION} \?\s{{1,2}} {_ANSWER} (?=[.!]?\n)
      | (?: (?:{_CODE}|key\ ?safe|lock\ ?box|padlock) {_OF_WHAT} {_IS}
          | (?:(?:door|gate|alarm|login|access|security|verification|entry|safe)\ code|otp|cvv|cvc)[ ]
          | pin\ (?=\d{{4}}) )
          ["“'‘]? (?P<code>{_DIGITS}) (?![a-z\d])
      | (?:(?:account|acct|routing)\ (?:number|no\.?)|sort\ code|kontonummer) (?:{_IS}|\ )
          (?P<banked>\d(?:[\ -]?\d){{5,17}}+) )
  | {_START} (?P<told>\d{{4,8}}) (?=\ is\ your\ (?:\w{{1,20}}\ ){{0,2}}(?:code|PIN|OTP))
  | (?i: (?:api|secret|access|auth|private)[\ _-]?(?:key|token) | token | secret ) ["']? \ ?[=:]\ ? ["']?
      (?P<assigned> (?=[A-Za-z]*+[\d_-]) [\w+/.-]{{8,}}+ )
  | (?P<key>
        -----BEGIN\ [A-Z\ ]{{1,40}}----- (?s:.{{0,8000}}?) -----END\ [A-Z\ ]{{1,40}}-----
      | (?<![A-Za-z\d_+/=-]) (?=[A-Za-z+/-]{{0,99}}+[\d_]) [A-Za-z\d_+/-]{{20,}}+ (?:\.[\w-]{{8,}}+)* =* )
  | {_START} (?:
        (?P<card> \d{{4}}(?:[\ -]\d{{4}}){{3}} | 3\d{{3}}[\ -]\d{{6}}[\ -]\d{{4,5}} | [2-6]\d{{12,18}} )
      | (?P<account> [A-Z]{{2}}\d\d(?:\ ?[A-Z\d]{{4}}){{3,7}}(?:\ ?\d{{1,3}})? | \d{{3}}-\d\d-\d{{4}} )
      | (?<![Vv]ersion\ )(?<![Ss]ection\ )(?<!§\ ) (?P<ip>
            {_OCTET}(?:\.{_OCTET}){{3}}(?::\d{{2,5}}|/\d\d?)?
          | (?i: [\da-f]{{4}}(?::[\da-f]{{1,4}}){{7}}
              | [\df][\da-f]{{3}}(?::[\da-f]{{1,4}}){{0,5}}::[\da-f:]{{1,30}} ))
      | (?P<phone>
            \(?\+\d{{1,3}}(?:[\ .)-]{{0,2}}\(?\d){{6,13}} | 00[1-9](?:[\ -]?\d){{8,13}}
          | (?:1[\ .-])?(?:\(\d{{3}}\)\ ?|[2-9]\d\d[\ .-])\d{{3}}[\ .-]\d{{4}} | \d{{3}}-\d{{4}}-\d{{4}}
          | (?!\d\d[./-]\d\d[./-](?:\d{{4}}|\d\d\ )) \(?0[1-9](?:(?:\ [/-]\ |[\ ./)-]{{0,2}})\d){{7,10}}
          | (?:\d\ ?)?\(\d{{2,3}}\)\ ?\d{{3,5}}[\ -]\d\d[\ -]?\d\d
          | [6-9]\d{{4}}[\ -]\d{{5}} | 1[3-9]\d\ \d{{4}}\ \d{{4}} | [6-9]\d\d(?:[\ -]\d\d){{3}}
          | (?<!ISBN\ ) \d{{10,12}}(?<!000) )
    ) {_END}
  | (?<![A-Za-z]) (?i:call|ring|dial|text|phone|tel|mobile|cell|fax|whatsapp|my\ number|handy|teléfono|电话)
      (?:[.:：]|\ (?i:me|us|him|her|them|on|at|is|number|no\.)){{0,4}} \ ?
      (?P<dialled> (?!(?:1\d|20)\d\d[\ -](?:1\d|20)\d\d) \(?\d(?:[\ .)-]{{0,2}}\d){{6,14}} ) {_END}
  | (?: (?<![^\n]) (?=[\d\ -]{{9,16}}\n)
      | (?<![A-Za-z]) (?i: call|ring|reach|contact|(?:tele)?phone|mobile?|cell|whatsapp|m[óo]vil|cel+ulare?
          | tel[eé]fon[eo]?|portable|телефон|手机|电话|電話
          | (?:my|his|her|our|mi|meu|mon|meine|мой)\ (?:new\ )?(?:n[uú]m+b?[eé]ro?|номер) )
        (?:\ [^\W\d]{{1,12}}+){{0,3}}? [:：是は]?\ ? )
      (?P<reached> \d{{2,5}}(?:[\ -]\d{{2,5}}){{1,4}}+ ) {_END}
"""
# What is said of a password, and is not one.
_PREDICATES = BINDERS | word_set(
    """not no too very so being never always also only what it all now still just there here this out gone
    something anything nothing one more less much quite rather pretty really long short strong weak good bad
    easy hard simple complex wrong right correct incorrect invalid valid safe secure insecure unique random
    same different new old dead empty blank optional important necessary private case-sensitive sent set
    reset kept lost shown known unknown written hidden stolen forgotten given taken chosen broken made
    then often sometimes again keep make stop avoid get thanks sorry"""
)
_PREDICATE_ENDING = r"[a-z]{2,}(?:[^e]ed|[^eiol]ly|[ai]ble|less|ous)"
_GOES_ON = word_set("to than enough by as of from that a an the my me them up out")
_AFTER_NUMBERS = BINDERS | word_set(
    "so then now too you i we it pls plus thanks thx unless always cheers btw ok"
)

# Letters are folded and every digit is 0, so that one quick search finds each kind of clue.
_SKELETON = bytes(range(256)).lower().translate(bytes.maketrans(b"123456789", b"0" * 9))
_NUMBER_CLUE = re.compile(
    rb"0(?!(?<=0,0)00\.00(?![0.]))"  # not the end of a sum of money, such as 1,234.56
    rb"(?:(?:[ ().:/-]{0,2}0){4}|\.0+\.0+\.0|[a-z]{3}|[a-z]+0|::|(?<=[a-z]{3}0)|(00+))"
)
_CODE_CLUE = re.compile(
    rb"c[o?]d[ei]|pin|otp|cv[vc]|combination|safe|lock|\?\?"
)  # Three or four digits need one.
_WORD_CLUE = re.compile(rb"p(?:ass(?:w|code|phrase|e\b)|wd?\b)")
_RARE_CLUES = (b"kennwort", b"wachtwoord", b"senha", b"_", b"=")
_DASHES = frozenset("‐‑‒–−")
_REACH = 80  # characters on either side of a clue


def hide_secrets(lined: LinedText, rare: str, removed: Ledger) -> None:
    """Put a hole in place of each. `rare` is what the text has beyond ASCII."""
    if edits := list(_edits(lined.text, rare, removed)):
        lined.splice(edits)


def asks_for_secret(message: str) -> bool:
    """Whether a message asks for a password or a code."""
    lowered = message[:200].lower()
    if not re.search(r"p[aiw]|code|[^\0-~]|kennw|senha|wacht", lowered):
        return False
    asking = r"(?:what|send|tell|give|need|know)[^.!?]{0,40}"
    return bool(re.search(rf"\b{_QUESTION}\?|\b{asking}\b{_QUESTION}$", lowered))


def gives_secret(reply: str, *, is_next: bool) -> bool:
    """Whether a reply to such a question holds the answer. The very next one may do so in a plain word."""
    if is_next and (word := re.fullmatch(r"(?i)(?:it['’]?s |it is )?([^\W\d]{6,30})[.!]?", reply)):
        return not _is_predicate(word[1].lower())
    return bool(re.search(rf"(?i)(?<!\S){_ANSWER}", reply[:200]))


def _edits(text: str, rare: str, removed: Ledger) -> Iterator[tuple[int, int, str]]:
    if digits := set(re.findall(r"\d", rare)):  # those of other scripts
        text = text.translate({ord(digit): str(int(digit)) for digit in digits})
    if not _DASHES.isdisjoint(rare):
        text = re.sub(r"[‐‑‒–−](?<=\d.)(?=\d)", "-", text)
    at = 0
    for start, end in _near_clues(text, rare):
        at = max(at, start)
        while match := _pattern().search(text, at, end):
            group = match.lastgroup or ""
            if _is_secret(group, match):
                removed.add(_BY_GROUP[group], match[group])
                yield *match.span(group), HOLE
                at = match.end()
            else:
                at = match.start() + 1


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(_SECRET)


def _near_clues(text: str, rare: str) -> list[tuple[int, int]]:
    """The stretches of text worth searching, in order."""
    skeleton = text.encode("ascii", "replace").translate(_SKELETON)
    if b"-----begin" in skeleton:
        return [(0, len(text))]
    clues = [found.start() for found in _WORD_CLUE.finditer(skeleton)]
    for sign in filter(skeleton.__contains__, _RARE_CLUES):  # `in` is several times faster than a pattern
        clues += (found.start() for found in re.finditer(sign, skeleton))
    if re.search("[ьЬ密パ비ñÑłŁ]", rare):
        clues += (
            found.start() for found in re.finditer("ароль|АРОЛЬ|密[码碼]|パスワ|비밀|eña|EÑA|sło|SŁO", text)
        )
    for found in _NUMBER_CLUE.finditer(skeleton):
        if not found[1] or _CODE_CLUE.search(skeleton, max(0, found.start() - _REACH), found.end() + 40):
            clues += range(found.start(), found.end(), _REACH)
    spans: list[tuple[int, int]] = []
    for clue in sorted(clues):
        if spans and clue + _REACH <= spans[-1][1]:
            continue
        end = text.find(" ", clue + 2 * _REACH)
        start = spans.pop()[0] if spans and clue - _REACH <= spans[-1][1] else max(0, clue - _REACH)
        spans.append((start, len(text) if end < 0 else end))
    return spans


def _is_secret(group: str, match: re.Match[str]) -> bool:
    """What a pattern cannot say of its match."""
    found = match[group]
    after = match.string[match.end(group) : match.end(group) + 30]
    next_word = word[1].lower() if (word := re.match(r" ([^\W\d]+)", after)) else ""
    is_free = not next_word or next_word in _AFTER_NUMBERS
    is_count = not is_free and len(next_word) > 3 and next_word.endswith("s")  # "500 lines"
    if group == "password":
        if not re.fullmatch(r"[^\W\d_]+(?:-[a-z]+)*", found):
            return not (found.isdigit() and (is_count or len(found) < 3))
        is_labelled = match.string[match.start() : match.start(group)].rstrip().endswith((":", "=", "："))
        if is_labelled or not found[1:].islower():
            return found.lower() not in _PREDICATES
        before = match.string[max(0, match.start() - 20) : match.start()]
        is_general = re.search(r"(?i)\b(?:an?|any|every|each) (?:\w+ )?$", before)  # "a good password"
        goes_on = next_word in _GOES_ON or (found.endswith("ing") and not is_free)
        return not (is_general or goes_on or _is_predicate(found))
    if group == "first":
        return not found.isalpha() or not (found.title() in OPENERS or _is_predicate(found.lower()))
    if group == "code":
        return not (found.isdigit() and (is_count or (len(found) == 3 and not is_free)))
    if group in ("phone", "reached"):
        return _is_phone(found) and (group == "phone" or (sum(map(str.isdigit, found)) > 8 and not is_count))
    if group == "key":  # not a name, path or slug with a number in it
        longest = max(re.split("[_/+-]", found), key=len)
        is_jumbled = len(longest) >= 12 and len(re.findall(r"\d[A-Za-z]|[A-Za-z]\d", longest)) >= 3
        return is_jumbled or bool(
            re.match(r"-----|AKIA|AIza|[sr]k[_-]|gh[pousr]_|github_pat|xox\w-|glpat-", found)
        )
    if group == "card":
        if found.isdigit():
            return _passes_luhn(found)
        return not all(
            re.fullmatch(r"(?:1\d|20)\d\d|\d\d00", one) for one in re.split("[ -]", found)
        )  # years
    return True


def _is_predicate(word: str) -> bool:
    return word.lower() in _PREDICATES or bool(re.fullmatch(_PREDICATE_ENDING, word))


def _is_phone(found: str) -> bool:
    """Whether digits in a phone number's groups are no amount, round numbers or years."""
    if re.fullmatch(r"\+\d{1,3}(?:[ .]\d{3}){2}|\+?[1-9]\d{0,2}(?:[ .]\d{3})+[ .]000", found):
        return False
    is_round = re.fullmatch(r"[1-9]\d*0(?: [1-9]\d*0)+|[1-9]\d*00-\d+00", found)
    is_dated = re.search(r"(?<!\d)(?:1[5-9]|20)\d\d[ -](?:1[5-9]|20)\d\d$|^\d{4}-\d\d-\d\d\b", found)
    return found[0] in "+0" or not (is_round or is_dated)


def _passes_luhn(digits: str) -> bool:
    """The check that every payment card's number passes."""
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0
