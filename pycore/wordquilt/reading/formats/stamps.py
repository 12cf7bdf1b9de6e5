"""How a chat log opens each message. A stamp is known by its shape, in any language, and by coming again.

31/12/2024, 21:05 - Ana: tea is good        a time, perhaps with a date and a few short words, then a name
21:05<TAB>Ana<TAB>tea is good
Ana (21:05): tea is good                    or the name first
Ana, [31.12.2024 21:05]                     or both on a line above the message

A stamp may also have a line to itself, with the name over or under it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordquilt.reading.formats.turns import are_replies, could_be_name, has_turns, is_timetable
from wordquilt.reading.ledger import Ledger
from wordquilt.reading.text.abbreviations import OPENERS
from wordquilt.reading.text.characters import word_set

DIRECTIONS = "\u200e\u200f\u061c\u202a\u202b\u202c"

_WORD = r"[^\d\s:：\[\]()<>|–—-]{1,12}+"  # a month, a weekday, "PM", "abends", "at", a comma
_JOINT = r"[^\S\t\n]{0,3}+"
_TIME = r"(?<![\d.:])\d\d?(?:[:：.]| ?h ?)\d\d(?:[:.]\d\d(?:[.,]\d{1,6})?)?(?![\d/]|[.-]\d\d?[./-])"
# Signs of a stamp. Each starts with one literal character, which is several times faster to search for.
_TIME_SIGNS = (r":\d\d", r"\.\d\d(?<=\d...)(?![\d%])", r"：\d\d", r"h ?\d\d", r"/\d\d", r"-\d\d", r"\| ")
_DATE = (
    rf"(?:\d{{1,4}}(?:[^\d\s:]{{1,5}}+ ?\d{{1,4}}){{2}}"  # 31/12/2024, 2024年12月31
    r"|\d\d?[/-]\w{3,4}[/-]\d{2,4}"  # 12-Mar-24
    rf"|(?:\d\d?\S{{0,2}} (?:{_WORD} ){{1,3}}|{_WORD} \d\d?\S{{0,3}} )\d{{4}})(?!\d)"  # 31 de dic. de 2024
)
_WORDS = rf"(?:{_JOINT}{_WORD}){{0,3}}?{_JOINT}"
_ZONE = r"(?:\s?(?:[AP]M|[ap]m|[ap]\.\s?m\.)(?!\w))?+(?:Z| ?[+-]\d\d:?\d\d)?"
_DAY_ONLY = r"\d\d?(?:[/.-]\d\d?\.?)?,? "  # "31/12", or the day in "Dec 31"
_STAMP = (
    rf"(?:{_WORDS}(?:(?P<date>{_DATE})(?: ?\(\w{{1,9}}\)| -)?|{_DAY_ONLY}))?{_WORDS}{_TIME}{_ZONE}"
    rf"(?:{_WORDS}(?P<late_date>{_DATE}))?{_WORDS}"
)
_BARE = re.sub(r"\?P<\w+>", "?:", _STAMP)
_NAME = r"(?P<name>[^\s:：\d][^:：\t]{0,59}?|\d[\d ()-]{6,20})"
_PLAIN_NAME = r"(?P<name>[^\s:：,\]]{1,32}+(?: [^\s:：,\]|·•]{1,32}+){0,3}?)"
_COLON = r"(?: ?:(?!//|\d\d)| ?：)"
_NICK = r"<[ @+%&~]?(?P<nick>[^\s<>][^<>]{0,39})>"
_WEEKDAY = (
    r"[(（][\w.]{1,9}[)）]|\w{3,6}day|星期\w|\w曜日|\w요일|วัน\S{3,9}"
    r"|Senin|Selasa|Rabu|Kamis|Jumat|Sabtu|Minggu"
)
DAY = rf"(?:\w{{1,9}}\.?, ?{_DATE}|{_DATE}\.?\s?(?:{_WEEKDAY})?) *$"


class Shape(NamedTuple):
    """One way of opening a message. `notice` opens a line that the app wrote, in a log of that shape."""

    opening: str
    notice: str = "(?!)"
    is_above: bool = False  # the message is on the lines below
    is_sure: bool = False  # little but a chat has this shape, so the speakers need not come again
    is_loose: bool = False  # so may a diary or a programme, so the speakers must reply to one another
    joins: str = ""  # an opening of two lines, to be put on one


def _name_after(stamp: str) -> Shape:
    return Shape(rf"{stamp}{_JOINT}(?:{_NICK}|{_NAME}{_COLON})", stamp, is_sure=True)


_BRACKETED = _name_after(rf"[{DIRECTIONS} ]*+[\[(]{_STAMP}[\])]:?(?: [-–])?")
_DASHED = _name_after(rf"{_STAMP}(?<=\s)[-–—|](?=\s)")
TABBED = Shape(
    rf"{_STAMP}\t[ @+%&~]*+(?![\d:.]+\t|[-<>=*]+\t)(?P<name>[^\t]{{1,60}})\t(?=[^\t]*$)", rf"{_BARE}\t|{DAY}"
)
_DISCORD = Shape(
    rf"\[{_STAMP}\] (?P<name>[^:\n]{{1,40}}?)(?: \(pinned\))?$",
    r"={20,}$|\{(?:Attachments|Embed|Reactions|Stickers|Forwarded Message)\}$"
    r"|(?:Joined the server|Pinned a message|Started a (?:thread|call that lasted .{1,30}))\.$"
    r"|(?:Added|Removed) .{1,40} (?:to|from) the group\.$|Changed the channel (?:name|icon)[:.]",
    is_above=True,
)
_LABEL = r" *+(?:[^\W\d]{2,12}: )?+"  # "From: ", "Date: "
_JOIN = "\x1f"  # white space that no text has
_NAME_OVER = Shape(
    rf"{_LABEL}(?P<name>[^{_JOIN}]+){_JOIN}.*",
    is_above=True,
    is_loose=True,
    joins=rf"(.{{1,50}})\n(?=.{{0,50}}\d[:.]\d\d)({_LABEL}[\[(]?{_BARE}[\])]?)$",
)
_NAME_UNDER = Shape(
    rf"[^{_JOIN}]+{_JOIN}{_LABEL}(?P<name>.+?):?$",
    is_above=True,
    is_loose=True,
    joins=rf"(?=.{{0,50}}\d[:.]\d\d)({_LABEL}[\[(]?{_BARE}[\])]?(?: \(.*\))?)\n(.{{1,50}})$(?=\n.)",
)
_TO = "(?:to|an|aan|à|a|para)"
_EVERYONE = "(?i:everyone|alle?|iedereen|tout le monde|todos|tutti)"
_SHAPES = (
    _BRACKETED,
    _DASHED,
    Shape(rf"{_STAMP}{_NICK}", rf"{_BARE}(?:-!-|\*|[-<=]{{2}})|--- ", is_sure=True),
    TABBED,
    Shape(
        rf"{_STAMP}\s*(?<=\s)(?:From|(?<=:\d\d:\d\d\s)(?:Von|Van|De|Da)(?=[^:]{{1,60}} {_TO} ))\s++"
        r"(?P<name>[^:]{1,60}?)"
        rf"(?: {{1,2}}{_TO} {{1,2}}(?:{_EVERYONE}\b[^:]{{0,30}}|(?P<addressee>[^:]{{1,80}})))? ?:",
        is_sure=True,
    ),
    Shape(rf"{_STAMP}(?:(?<=[\s,])|[,:\t]\s*+){_PLAIN_NAME}{_COLON}"),
    Shape(rf"{_STAMP}\| {_PLAIN_NAME} \|"),
    Shape(rf"\[?+{_PLAIN_NAME}\]?,? [\[(]{_STAMP}[\])]:?+(?= *\S)"),
    _DISCORD,
    Shape(rf"{_PLAIN_NAME}(?:,? [\[(]| [-–—] |(?<!\d) +(?=\d\d?:)){_STAMP}[\])]?:?$", is_above=True),
    Shape(rf"(?=.{{0,20}}\d{{4}}){_STAMP}(?:[-–] )?(?<=\s){_PLAIN_NAME}:?$", is_above=True),
    # A name runs up to a mark, or else up to the date.
    Shape(
        r"(?P<name>[^\d:,|·•\t]{1,50}?)(?:[,|·•\t]|  "
        r"| (?=\d|(?:\w{3,9} \d\d?(?:[a-z]{2})?,|\w+day,?) ))"
        rf"\s*+{_STAMP}:?$",
        is_above=True,
        is_loose=True,
    ),
    _NAME_OVER,
    _NAME_UNDER,
    # Whatever else is mostly digits: a date alone, or a count of seconds.
    Shape(rf"(?=(?:\D{{0,4}}\d){{6}})[^\n:]{{6,40}}?(?:\]| [-–|]) {_PLAIN_NAME}(?:{_COLON}| \|)"),
)
UNSTAMPED = Shape(r"(?:<(?P<nick>[^\s<>]{1,40})>|(?P<name>[^:\n]{1,60}):)(?=\s|$)")

# Android's notices have no speaker, but may quote a colon: `Ana changed the subject to "Trip: June"`.
_EVENT = re.compile(r" (?:changed|created|added|removed|pinned) |(?: \S+){6}")
_AFTER_NAME = re.compile(r"(?<=\w)\(\d{4,}\)$| (?:Yester|To)day(?: at)?$")  # an account's number, or a day
_TELLING = word_set("I We It He She They Ich Wir Es Je Nous")
_STRETCH = 20_000  # characters


def speaker_in(opening: re.Match[str]) -> str:
    """Who speaks, or nothing if the line is a notice that only looks like a message."""
    name = opening.groupdict().get("nick") or opening.groupdict().get("name") or ""
    is_quoting = len(re.findall('["“”„«»]', name)) % 2
    if is_quoting or _EVENT.search(name):
        return ""
    return _AFTER_NAME.sub("", name).strip(DIRECTIONS + " *:-–—")


def shape_of(text: str, name: str) -> Shape | None:
    """The shape of a text's messages, if it is a chat log with time stamps."""
    if re.match(r"\s*=+\nGuild: ", text):
        return _DISCORD
    if text.startswith("[LINE]") and "\t" in text[:6_000]:
        return TABBED
    text, starts, most = _sample(text)
    if not starts:
        return None
    is_named = bool(re.search(r"(?i)whatsapp|(?<![a-z])chat(?![a-z])", name))
    best = None
    for shape in _SHAPES:
        passages = [_passage(text, start, shape) for start in starts]
        if (messages := _messages(shape, passages, is_named=is_named)) > most:
            best, most = shape, messages
        if best and most > 0.6 * len(starts):
            break
    return best


def is_like_a_chat(text: str) -> bool:
    """Whether people take turns beside time stamps, in whatever layout."""
    text, starts, _ = _sample(text)
    return _are_many(starts, text) and has_turns(text, starts)


def is_only_a_chat(text: str, name: str) -> bool:
    """Whether a document is a chat log, and not an article that quotes one."""
    sample, starts, _ = _sample(text)
    return _are_many(starts, sample) and bool(shape_of(text, name))


def with_whole_openings(text: str, shape: Shape) -> str:
    """The same lines, with a stamp and a name that stand on two of them put on the first."""
    return re.sub(f"(?m)^{shape.joins}", f"\\1{_JOIN}\\2\n", text) if shape.joins else text


def without_stamps(text: str, removed: Ledger) -> str:
    """A text that is no chat, without the stamps and names of a chat that it quotes."""
    starts = _timed_lines(text, (r":\d\d",))
    for shape in (_BRACKETED, _DASHED) if len(starts) > 2 else ():
        found = (re.match(shape.opening, text[start : start + 200].partition("\n")[0]) for start in starts)
        speakers = [speaker_in(opening) for opening in found if opening and _is_dated(opening)]
        if 1 < len(set(speakers)) < len(speakers):
            return removed.cut("names and time stamps", f"(?m)^{shape.opening}", text)
    return text


def _sample(text: str) -> tuple[str, list[int], float]:
    """Enough of a text to tell by, where its timed lines start, and how many messages it may only quote."""
    if len(text) > 3 * _STRETCH:
        text = f"{text[: 2 * _STRETCH]}\n{text[-_STRETCH:]}"
    starts = _timed_lines(text)
    # A story may quote a few messages. A chat opens with one, or has them all through.
    return text, starts, text.count("\n") / (200 if starts and text.count("\n", 0, starts[0]) < 10 else 50)


def _are_many(starts: list[int], text: str) -> bool:
    return bool(starts) and len(starts) >= sum(map(bool, text.split("\n"))) / 5


def _passage(text: str, start: int, shape: Shape) -> str:
    """What would be a message's opening, for the timed line at `start`, and a little more."""
    if shape is _NAME_OVER and start:
        start = text.rfind("\n", 0, start - 1) + 1
    passage = text[start : start + 300]
    if shape.joins and (lines := re.match(f"(?m){shape.joins}", passage)):
        return f"{lines[1]}{_JOIN}{lines[2]}{passage[lines.end() :]}"
    return passage


def _timed_lines(text: str, signs: Sequence[str] = _TIME_SIGNS) -> list[int]:
    """Where each line starts that has a time near its start."""
    starts: set[int] = set()
    for time in (time for sign in signs for time in re.finditer(sign, text)):
        start = text.rfind("\n", max(0, time.start() - 70), time.start()) + 1
        if start or time.start() < 70:
            starts.add(start)
    return sorted(starts)


def _is_dated(opening: re.Match[str]) -> bool:
    return any(map(opening.groupdict().get, ("date", "late_date")))


def _messages(shape: Shape, passages: list[str], *, is_named: bool) -> int:
    """How many passages open with a message of this shape, or 0 if they are more like a diary's."""
    opening = re.compile(shape.opening)
    turns: list[tuple[str, str]] = []
    notices: list[str] = []
    is_dated = False
    for passage in passages:
        line, _, rest = passage.partition("\n")
        if (found := opening.match(line)) and (speaker := speaker_in(found)):
            below = rest.lstrip("\n").partition("\n")[0]
            if not shape.is_above or (below and not opening.match(below)):
                turns.append((speaker, found[0]))
            is_dated = is_dated or _is_dated(found)
        elif notice := re.match(shape.notice, line):
            notices.append(line[notice.end() :].strip())
    speakers, count = Counter(speaker for speaker, _ in turns), len(turns)
    if shape.is_loose:
        return count if are_replies(turns) else 0
    if not (is_dated or is_named) and is_timetable(turns):
        return 0
    if shape.is_sure:
        return count if is_named or _is_talk(speakers, notices, is_dated=is_dated) else 0
    are_handles = shape is _DISCORD and all(re.fullmatch(r".+#\d{4}|[a-z\d_.]+", name) for name in speakers)
    take_turns = 1 < len(speakers) <= min(count - 1, max(2, count / 2)) and OPENERS.isdisjoint(speakers)
    if shape.is_above and sum(could_be_name(name) for name in speakers.elements()) < count / 2:
        take_turns = False  # They are the titles of entries.
    is_most = count > max(1, (len(passages) - len(notices)) / 2)
    is_log = (is_dated or shape is TABBED) and not shape.is_above and is_most
    return count if are_handles or take_turns or is_log else 0


def _is_talk(speakers: Counter[str], notices: list[str], *, is_dated: bool) -> bool:
    """A diary may have "Weather:" after a stamp. But its other entries tell of the day, not of Weather."""
    told = "\n".join(notices)
    if any(name[0] == "+" or f"{name} " in told for name in speakers):
        return True
    if sum(notice.partition(" ")[0] in _TELLING for notice in notices) > len(notices) / 2:
        return False
    count = speakers.total()
    return (count >= len(notices) and (is_dated or count > 1)) or 1 < len(speakers) < count
