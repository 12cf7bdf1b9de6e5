"""What must not be published: phone, card and IP numbers, keys, and stated passwords and codes.

Each leaves a hole, so its sentence goes too. Years, prices, dates and other ordinary numbers stay.
The patterns are slow, so they are tried only around clues: digits, and words such as "password".
"""

import re
from collections.abc import Iterator
from functools import cache

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import BINDERS
from wordquilt.reading.text.characters import HOLE, word_set
from wordquilt.reading.text.lined import LinedText

_BY_GROUP = {
    "password": "passwords and codes",
    "code": "passwords and codes",
    "told": "passwords and codes",
    "key": "keys",
    "assigned": "keys",
    "card": "card and account numbers",
    "account": "card and account numbers",
    "ip": "IP numbers",
    "phone": "phone numbers",
    "dialled": "phone numbers",
}
REASONS = tuple(dict.fromkeys(_BY_GROUP.values()))

_PASSWORD = (
    r"pass(?:word|wd|code|phrase|wort)|pwd?|kennwort|mot\ de\ passe|contraseña|senha|wachtwoord|hasło|пароль"
    r"|密码|密碼|パスワード|비밀번호"
)
_IS = r"(?:\ ?(?:[:=：]|是|は)\s?|['’]s\ |\ (?:is|was|ist|lautet|est|es|é|è|[—–-])(?:\ now|\ still)?:?\ )"
_PLAIN_CODES = r"(?<!error\ )(?<!status\ )(?<!exit\ )(?<!area\ )(?<!zip\ )(?<!post\ )(?<!postal\ )"
_DIGITS = r"[\#*]?[a-z]{0,3}-?\d(?:[\ -]?\d){2,11}+[a-z\#*]{0,3}"
_START, _END = r"(?<![A-Za-z\d$£€¥])(?<!\d[.,/-])", r"(?![A-Za-z\d%]|[.,/-]\d)"
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
# Only the named group is removed. What stands around it is the evidence.
_SECRET = rf"""(?x)
    (?<![A-Za-z]) (?i:
        (?:{_PASSWORD}) (?:\ (?:for|to|on|of|für|pour|de|del|от)(?:\ [^\s:=]{{1,20}}+){{1,3}}?)?
          (?:{_IS}|\ (?:to\ )?(?=[a-z]{{0,30}}+\d)) (?P<password>[^\s，。]{{1,200}}(?<![.,;!?]))
      | (?: {_PLAIN_CODES} (?:code|código|codice|код|pin(?:\ number)?|otp|cvv|cvc|combination|验证码)
            (?:\ (?:for|to)(?:\ \w{{1,20}}+){{1,3}}?)? {_IS}
          | (?:(?:door|gate|alarm|login|access|security|verification|entry|safe)\ code|pin|otp|cvv|cvc)\ )
          (?P<code>{_DIGITS}) (?![a-z\d]) )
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
          | (?!\d\d[./-]\d\d[./-](?:\d{{4}}|\d\d\ )) \(?0[1-9](?:[\ ./)-]{{0,2}}\d){{7,10}}
          | (?<!ISBN\ ) \d{{10,12}}(?<!000) )
    ) {_END}
  | (?<![A-Za-z]) (?i:call|ring|dial|text|phone|tel|mobile|cell|fax|whatsapp|my\ number|handy|teléfono|电话)
      (?:[.:：]|\ (?i:me|us|him|her|them|on|at|is|number|no\.)){{0,4}} \ ?
      (?P<dialled> (?!(?:1\d|20)\d\d[\ -](?:1\d|20)\d\d) \(?\d(?:[\ .)-]{{0,2}}\d){{6,14}} ) {_END}
"""
_NO_PASSWORD = BINDERS | word_set(
    "not no too very so still being never always also only just wrong correct required needed what it"
)

# Letters are folded and every digit is 0, so that one quick search finds each kind of clue.
_SKELETON = bytes(range(256)).lower().translate(bytes.maketrans(b"123456789", b"0" * 9))
_NUMBER_CLUE = re.compile(
    rb"0(?:(?:[ ().:/-]{0,2}0){4}|\.0+\.0+\.0|[a-z]{3}|[a-z]+0|::|(?<=[a-z]{3}0)|(00+))"
)
_CODE_CLUE = re.compile(rb"c[o?]d[ei]|pin|otp|cv[vc]|combination|\?\?")  # Three or four digits need one.
_WORD_CLUE = re.compile(rb"p(?:ass(?:w|code|phrase|e\b)|wd?\b)")
_RARE_CLUES = (b"-----begin", b"kennwort", b"wachtwoord", b"senha")
_REACH = 80  # characters on either side of a clue


def hide_secrets(lined: LinedText, rare: str, removed: Ledger) -> None:
    """Put a hole in place of each. `rare` is what the text has beyond ASCII."""
    if edits := list(_edits(lined.text, rare, removed)):
        lined.splice(edits)


def _edits(text: str, rare: str, removed: Ledger) -> Iterator[tuple[int, int, str]]:
    if digits := set(re.findall(r"\d", rare)):  # those of other scripts
        text = text.translate({ord(digit): str(int(digit)) for digit in digits})
    at = 0
    for start, end in _near_clues(text, rare):
        at = max(at, start)
        while match := _pattern().search(text, at, end):
            group = match.lastgroup or ""
            if _is_secret(group, match[group]):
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
    if re.search(r"ароль|密[码碼]|パスワ|비밀|[ñł]", rare):
        return [(0, len(text))]
    skeleton = text.encode("ascii", "replace").translate(_SKELETON)
    if any(clue in skeleton for clue in _RARE_CLUES):
        return [(0, len(text))]
    clues = [found.start() for found in _WORD_CLUE.finditer(skeleton)]
    clues += (found.start() for sign in (b"_", b"=") for found in re.finditer(sign, skeleton))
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


def _is_secret(group: str, found: str) -> bool:
    """What a pattern cannot say of its match."""
    if group == "password":
        return found.lower() not in _NO_PASSWORD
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


def _passes_luhn(digits: str) -> bool:
    """The check that every payment card's number passes."""
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0
