"""Mentions, links and e-mail addresses, which a generator should never repeat.

"@someone look https://example.org/p nice sky" -> "look nice sky"
"""

import re
from collections import Counter

_TAIL = r"""(?:[^\s<>"“”«»()\[\]　-ヿ！-？]|\([^\s()]{0,99}\))"""
# Each kind starts only at the edge of a word, or is bounded, so one long word is scanned once.
_ADDRESS = rf"""(?x)
    (?P<links>
        (?: (?i: https?:// | (?<![a-z])(?:[a-z]{{2,10}}:// | www\.(?=\w)) )
          | (?<![\w.@-]) (?:[a-z0-9-]{{1,63}}\.){{1,4}} (?:com|org|net|edu|gov|io|co|ly|be|me|gg|gl|tv|uk|de)/
        ) {_TAIL}{{1,2000}} (?<![.,;:!?'’…*_]) )
  | (?P<addresses>
        (?:mailto:)? (?<![\w.+%'-]) [\w.+%'-]{{1,64}}+ @ [\w-]{{1,63}}+ (?:\.[\w-]{{1,63}}+){{1,8}} )
  | (?P<mentions>
        <@[!&]?\w{{1,30}}> | (?<![A-Za-z0-9_]) @\w{{1,64}}+ (?:[.@-]\w{{1,64}}+){{0,8}} (?:['’]s\b)? )
"""
_NAMES = {"links": "links", "addresses": "e-mail addresses", "mentions": "mentions"}
_GAP = "\0"


def without_links(text: str, removed: Counter[str]) -> str:
    """The text, on the same lines, without them and without the brackets that held them."""
    if not may_hold_links(text):
        return text

    def gap(match: re.Match[str]) -> str:
        removed[_NAMES[match.lastgroup or "links"]] += 1
        return _GAP

    address = re.compile(_ADDRESS)
    lines = (_closed(address.sub(gap, line)) if may_hold_links(line) else line for line in text.split("\n"))
    return "\n".join(lines)


def may_hold_links(text: str) -> bool:
    """A quick test that spares nearly all text the slow pattern."""
    if "@" in text or "www." in text or "WWW." in text:
        return True
    return "/" in text and bool(re.search(r"/(?:(?<=:/)/|(?<=\.\w\w/)|(?<=\.\w\w\w/))", text))


def _closed(line: str) -> str:
    """Close the gaps: "see (GAP), GAP." -> "see."."""
    if _GAP not in line:
        return line
    line = re.sub(rf"[(<\[]{_GAP}[)>\]]", _GAP, line)
    line = re.sub(rf"{_GAP}(?:[ ,]{{0,3}}{_GAP})+", _GAP, line)
    line = re.sub(rf"^ *{_GAP}[ ,:.!?]*|[,:]? ?{_GAP}(?=[.,;:!?](?:\s|$))", "", line)
    return line.replace(_GAP, "")
