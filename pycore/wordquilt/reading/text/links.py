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
        < (?: [@\#][!&]?\w{{1,30}} | !(?:here|channel|everyone|group|subteam\^\w{{1,30}}) )
          (?:\|[^<>]{{0,99}})? >
      | (?: (?<!\S)\. | (?<![A-Za-z0-9_]) ) @\w{{1,64}}+ (?:[.@-]\w{{1,64}}+){{0,8}} (?:['’]s\b)? )
"""
_LABELLED = r"<(?:https?://|mailto:|tel:)[^\s<>|]{1,2000}+\|([^<>\n]{0,500}+)>"
_NAMES = {"links": "links", "addresses": "e-mail addresses", "mentions": "mentions"}
_GAP = "\0"


def without_links(text: str, removed: Counter[str]) -> str:
    """The text, on the same lines, without them and without the brackets that held them."""
    if not may_hold_links(text):
        return text

    def gap(match: re.Match[str]) -> str:
        removed[_NAMES[match.lastgroup or "links"]] += 1
        return _GAP

    def label(match: re.Match[str]) -> str:
        """Slack's `<https://example.org|the words>`. A label that only repeats the address goes with it."""
        removed["e-mail addresses" if match[0].startswith("<mailto") else "links"] += 1
        return _GAP if match[1] in match[0].partition("|")[0] and not match[1].isalpha() else match[1]

    if "|" in text:
        text = re.sub(_LABELLED, label, text)
    address = re.compile(_ADDRESS)
    lines = (_closed(address.sub(gap, line) if may_hold_links(line) else line) for line in text.split("\n"))
    return "\n".join(lines)


def may_hold_links(text: str) -> bool:
    """A quick test that spares nearly all text the slow pattern."""
    if "@" in text or "www." in text or "WWW." in text:
        return True
    if "<" in text and ("<!" in text or "<#" in text or "<tel:" in text):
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
