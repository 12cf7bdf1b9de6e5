"""Mentions, links and e-mail addresses, which a generator should never repeat. Each leaves a gap."""

import re

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.characters import GAP

_TAIL = r"""(?:[^\s<>"“”«»()\[\]　-ヿ！-？]|\([^\s()]{0,99}\))"""
_EDGE = r"(?<![A-Za-z0-9_@\#-]) (?<![A-Za-z0-9]\.) (?![\w.-]{1,63}pic\.twitter\.com/)"
_SURE_ENDINGS = "com|org|net|edu|gov|co\\.uk"  # These make a link even with no path after them.
# Each kind starts only at the edge of a word, or is bounded, so one long word is scanned once.
_ADDRESS = rf"""(?x)
    (?P<words> (?<![A-Za-z]) (?:[A-Za-z]++[,;.]?\ )++ )  # to pass over these whole is five times faster
  | (?P<addresses>
        (?:mailto:)? (?<![\w.+%'-]) [\w.+%'-]{{1,64}}+ @ [\w-]{{1,63}}+ (?:\.[\w-]{{1,63}}+){{1,8}} )
  | (?P<links>
        (?: (?i: https?:// | (?<![a-z])(?:[a-z]{{2,10}}:// | www\.(?=\w)) ) | pic\.twitter\.com/
          | {_EDGE} (?:[A-Za-z0-9-]{{1,63}}+\.){{1,5}} (?!js/) [a-z]{{2,12}}+ (?::\d{{2,5}})? (?:/|\?(?=\w+=))
        ) {_TAIL}{{1,2000}} (?<![.,;:!?'’…*_])
      | {_EDGE} (?:[a-z0-9-]{{1,63}}+\.){{1,5}} (?:{_SURE_ENDINGS}) (?:\.[a-z]{{2}})? (?![A-Za-z0-9-]) /? )
  | (?P<mentions>
        < (?: [@\#][!&]?\w{{1,30}} | !(?:here|channel|everyone|group|subteam\^\w{{1,30}}) )
          (?:\|[^<>]{{0,99}})? >
      | (?<!\S) /?u/[\w-]{{3,20}}+
      | (?: (?<!\S)\. | (?<![A-Za-z0-9_]) ) @\w{{1,64}}+ (?:[.@-]\w{{1,64}}+){{0,8}} )
"""
_LABELLED = r"<(?:https?://|mailto:|tel:)[^\s<>|]{1,2000}+\|([^<>\n]{0,500}+)>"
_NAMES = {"links": "links", "addresses": "e-mail addresses", "mentions": "mentions"}
_HOST = re.compile(r"\.[a-z]{2}")


def without_links(text: str, removed: Ledger) -> str:
    """The text, on the same lines, with a gap for each."""
    if not may_hold_links(text):
        return text

    def gap(match: re.Match[str]) -> str:
        return (
            match[0] if match["words"] else removed.blank(_NAMES[match.lastgroup or "links"], match[0], GAP)
        )

    def label(match: re.Match[str]) -> str:
        """Slack's `<https://example.org|the words>`. A label that only repeats the address goes with it."""
        address = match[0].partition("|")[0]
        removed.add("e-mail addresses" if address.startswith("<mailto") else "links", address[1:])
        return GAP if match[1] in address and not match[1].isalpha() else match[1]

    if "|" in text:
        text = re.sub(_LABELLED, label, text)
    address = re.compile(_ADDRESS)
    return "\n".join(address.sub(gap, line) if may_hold_links(line) else line for line in text.split("\n"))


def may_hold_links(text: str) -> bool:
    """A quick test that spares nearly all text the slow pattern."""
    if "@" in text or "WWW." in text or _HOST.search(text):
        return True
    if "<" in text and ("<!" in text or "<#" in text or "<tel:" in text):
        return True
    return "/" in text and ("://" in text or "u/" in text)
