"""How the parts of a book are numbered: "Chapter the First", "Erstes Kapitel", "IV."."""

import re

_ROMAN = r"(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})"
_COUNT = (
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen(?:th)?|\w{3,5}ty(?:-\w+)?"
    r"|(?:the )?(?:first|second|third|\w+th|last)|premi\w+|\w+ième|перв\w+|втор\w+|трет\w+"
)
PART = (
    r"chapter|book|part|volume|canto|act|scene|section|stave|letter|chapitre|livre|partie|kapitel|buch"
    r"|teil|cap[ií]tulo|capitolo|libro|parte|liber|hoofdstuk|rozdział|глава|часть|книга"
)
NUMBERED = re.compile(
    rf"(?i:{PART}) (?:\d+|{_ROMAN}|(?i:{_COUNT}))\b(?P<rest>.*)"
    r"|\w+ (?i:kapitel|buch|teil)\.?$|第.{{1,6}}[回章卷節节](?:\s.*)?$"
)
NUMERAL = re.compile(rf"(?:\d{{1,3}}|{_ROMAN})(?:$|[.)](?:$|[\s—-]))")
