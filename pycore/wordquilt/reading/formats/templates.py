"""What a site's generator takes out of a post before it is shown: comments, template tags and formulas.

Every line end is kept. Code is passed over, since it may quote any of these.
"""

import re

from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.characters import HOLE

_SIGN = re.compile(
    r"""(?mx) (?: (?=[`<%{$\\!\[^+=~]) | ^ ) (?:  # That start spares most characters all the rest.
    ^[ ]{0,3} (?P<fence>```++|~~~++) (?!.*`)
  | (?P<quoted> (?<!`) (?P<ticks>`++) (?:[^`\n]|\n(?!\s*\n)){1,500}+ (?P=ticks) )
  | (?P<comment> <!-- | %% | \{::(?:comment|nomarkdown)\} | \{\#(?=\s) | \{\{-?[ ]?/\* | \{/\* | \{>> )
  | (?P<deleted> \{-- (?s:.{1,2000}?) --\} | \{~~ (?s:.{1,2000}?) ~> )  # CriticMarkup
  | ^(?P<division> :::++ [ ]*+ \{ [^{}\n]{0,99} \.(?:content-)?hidden (?![\w-]) .* )  # Quarto
  | (?P<hidden> \[ [^\[\]]{1,2000}+ \] \{ [^{}\n]{0,99} \.(?:content-)?hidden (?![\w-]) [^{}\n]{0,99}+ \} )
  | \{%-?\s*+ (?P<liquid>comment|highlight|codeblock|if|unless|case|capture|for) \b
  | \{\{[<%]\s*+ (?P<shortcode> highlight | mermaid | math
      | comment | todo | hidden | private | draft | secret | \w*encrypt\w* ) \b
  | (?P<formula> \$\$ (?:(?=\S)|(?<!.\$\$)|(?=[^$\n]*[\\=^_])) (?:[^$\n]|\n(?!\s*\n)){1,2000}+ \$\$
      | (?<![\\$\w]) \$ (?![\s$]) [^$\n]{1,200}+ (?<![\s\\]) \$ (?![\d$\w]) | \\\( [^\n]{1,200}? \\\) )
  | (?P<value> \{\{ [^{}]{0,500}+ \}\} | \{%-?\s*+(?:include|cite|link|post_url) [^{}]{0,500}? %\} )
  | (?P<tag> \{% [^{}]{0,500}? %\} | \{[:\#] [^{}\n]{1,99}+ \} | !\[\[ [^\]\n]{1,200}+ \]\]
      | ^(?: import[ ].{1,200}[ ]from[ ]['"] | export[ ]const[ ] | ::: ).* | \[![A-Za-z]{3,12}\][+-]?
      | \{\+\+ | \+\+\} | \{== | ==\} | ~~\} | \[[ xX]\] (?<=[-*][ ]...) | (?<=[ ]) \^[\w-]{4,12}$ )
  | (?P<note> ^\[\^ [^\]\n]{1,40}+ \]:.* (?:\n(?!\[\^|\s*\n).++)*+
      | \[\^ [^\]\n]{1,40}+ \] | \^\[ [^\[\]]{1,500}+ \] )
  | (?P<aside> ^[ ]{0,3} \[ (?://|comment|_\w*) \]:.* )
    )"""
)
_CLOSINGS = {"<!--": "-->", "%%": "%%", "{#": r"#\}", "{/*": r"\*/\}", "{>>": r"<<\}"}
_REASONS = {
    "formula": ("formulas", HOLE),
    "value": ("template tags", HOLE),
    "tag": ("template tags", ""),
    "note": ("footnotes", ""),
    "deleted": ("tracked deletions", ""),
    "hidden": ("hidden text", ""),
    "aside": ("comments", ""),
}
_CODE = ("highlight", "codeblock", "mermaid", "math")


def without_templates(text: str, removed: Ledger) -> str:
    pieces: list[str] = []
    unclosed: set[str] = set()
    kept = at = 0
    while sign := _SIGN.search(text, at):
        kind, at = sign.lastgroup or "", sign.end()
        if kind == "fence":
            closing = re.compile(rf"(?m)^ {{0,3}}{sign[kind]}").search(text, at)
            at = closing.end() if closing else len(text)
            continue
        if kind in _REASONS:
            reason, leave = _REASONS[kind]
        elif kind != "quoted" and sign[0] not in unclosed and (end := _block_end(text, sign, kind)):
            reason, leave, at = _why_block(sign[kind]), "", end
        else:
            unclosed.add(sign[0])
            continue
        leave = "" if kind == "value" and _stands_apart(text, sign) else leave
        pieces += text[kept : sign.start()], removed.blank(reason, text[sign.start() : at], leave)
        kept = at
    return "".join(pieces) + text[kept:]


def _stands_apart(text: str, tag: re.Match[str]) -> bool:
    """Whether a tag is no word of a sentence: it has a line of its own, or only stands around words."""
    is_alone = text[tag.start() - 1 : tag.start()] in "\n" and text[tag.end() : tag.end() + 1] in "\n"
    return is_alone or bool(re.fullmatch(r"\{\{[<%]\s*(?:/\s*)?[\w-]+\s*[>%]\}\}", tag[0]))


def _why_block(name: str) -> str:
    if name in _CODE:
        return "code"
    if name.startswith(":::"):
        return "hidden text"
    return (
        "text that a template may hide" if name in ("if", "unless", "case", "capture", "for") else "comments"
    )


def _block_end(text: str, sign: re.Match[str], kind: str) -> int | None:
    """Where a block is closed. One that never is runs to the end, unless its sign may be mere text."""
    name = sign[kind]
    if kind == "comment":
        closing = _CLOSINGS.get(name) or (r"\{:/\w*\}" if name.startswith("{:") else r"\*/ ?-?\}\}")
        if found := re.compile(closing).search(text, sign.end()):
            return found.end()
        before = text[sign.start() - 1 : sign.start()]
        return len(text) if before in "\n" or (name == "%%" and before == " ") else None
    depth = 1
    if kind == "division":
        tags = re.compile(r"(?m)^:::++[ \t]*+(?:(\n|\Z)|.*)")
    else:
        tags = re.compile(rf"\{{(?:%-?|\{{[<%])\s*+(end|/ ?)?{name}\b[^{{}}]{{0,500}}+\}}++")
    for tag in tags.finditer(text, sign.end()):
        depth += 1 if tag[1] is None else -1
        if not depth:
            return tag.end()
    return len(text)
