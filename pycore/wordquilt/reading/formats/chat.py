"""Chat logs: the messages, without names, times or the app's notices. `stamps` knows how they open."""

import re
from collections import Counter
from typing import NamedTuple

from wordquilt.reading.formats.line_desktop import is_line_desktop, with_tabs
from wordquilt.reading.formats.speakers import chosen_speakers
from wordquilt.reading.formats.stamps import (
    TABBED,
    UNSTAMPED,
    Shape,
    shape_of,
    speaker_in,
    with_whole_openings,
)
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches, portion
from wordquilt.reading.text.characters import GAP
from wordquilt.reading.text.secrets import PASSWORDS, asks_for_secret, gives_secret

# iOS starts each of its notices with a left-to-right mark, in every language. Android uses words.
_NOTICE = re.compile(
    r"(?i)\u200e|<[^<>=]{1,80}[ \u0080-\uffff][^<>=]{1,80}>$|null$|☎|\[[^\[\]]{1,20}\](?:$| .*https://)"
    r"|.{1,200}\.(?:jpe?g|png|webp|gif|mp[34]|opus|m4a|pdf|docx?|vcf) \(.{5,30}\)$"
    r"|(?:live )?location(?:: | shared)"
    r"|(?:this message was deleted|you deleted this message|missed (?:group )?(?:voice|video) call"
    r"|(?:image|video|audio|sticker|gif|document|contact card) omitted|waiting for this message"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|ce message a été supprimé"
    r"|se eliminó este mensaje|eliminaste este mensaje|mensagem apagada)\.?$"
    r"|.{1,200}\.\w{2,5} (?:• .{1,20})?\u200e|messages and calls are end-to-end encrypted"
)
# "<This message was edited>", in any language.
_APPENDED = re.compile(
    r"\u200e<[^<>]{1,200}>|<attached: [^<>]{1,200}>|<[^\W\d][^<>=]{0,80}[ \u0080-\uffff][^<>=]{1,80}>\s*$"
)
_MENTION = re.compile("@\u2068[^\u2068\u2069]{1,80}\u2069")
_NOTICES = "notices and attachments"
_REPLIES = 3  # lines within which a question is answered


class _Line(NamedTuple):
    number: int
    speaker: str
    words: str
    opens_message: bool
    is_private: bool = False  # it was sent to one of the company


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "chat"
    if is_line_desktop(text):
        text, shape = (yield from portion(with_tabs(text), 0, 0.2)), TABBED
    else:
        shape = shape_of(text, task.name) or UNSTAMPED
    task.is_chat, task.is_direct = True, shape is not UNSTAMPED
    said = yield from portion(_said(with_whole_openings(text, shape), shape, task), 0.2, 0.8)
    speakers = Counter(line.speaker for line in said if line.opens_message)
    events = {name for name in speakers if _is_event(name, speakers)}
    chosen = chosen_speakers((name for name in speakers.elements() if name not in events), task)
    blocks = Blocks()
    asker, since = "", _REPLIES  # who last asked for a password, and how many lines ago
    for index, line in enumerate(said):
        if index % 10_000 == 0:
            yield 0.8 + 0.2 * index / len(said)
        since += bool(line.words)
        is_reply = since <= _REPLIES and line.speaker != asker
        if line.is_private:
            task.removed.add("direct messages", line.words, times=line.opens_message)
        elif is_reply and gives_secret(line.words, is_next=since == 1):
            task.removed.add(PASSWORDS, line.words)
        elif line.speaker in chosen:
            blocks.add(_words(line.words, task), line.number)
        else:
            reason = _NOTICES if line.speaker in events else "other speakers' messages"
            task.removed.add(reason, line.words, times=line.opens_message)
        if not task.options.keep_secrets and asks_for_secret(line.words):
            asker, since = line.speaker, 0
    return blocks.source("records")


def _said(text: str, shape: Shape, task: Task) -> Steps[list[_Line]]:
    """Each line that a person wrote."""
    opening, notice = re.compile(shape.opening), re.compile(shape.notice)
    stamps = "names" if shape is UNSTAMPED else "names and time stamps"
    said: list[_Line] = []
    speaker, why_not = "", "lines before the first message"
    is_private = False
    for done, lines in line_batches(text):
        yield done
        for number, line in lines:
            if start := opening.match(line):
                speaker, why_not = speaker_in(start), _NOTICES
                is_private = bool(start.groupdict().get("addressee"))
            elif (unspoken := notice.match(line)) and _is_apps(unspoken):
                speaker, why_not = "", _NOTICES
            if start and speaker:
                task.removed.add(stamps, start[0])
                line = line[start.end() :].strip()
                speaker = "" if line == "POLL:" else speaker
            if not speaker:
                task.removed.add_text(why_not, line)
            elif start and _NOTICE.match(line):  # A caption may follow.
                task.removed.add(_NOTICES, line)
                said.append(_Line(number, speaker, "", opens_message=True))
            else:
                if shape is TABBED and line.count('"') % 2:  # LINE quotes a message of several lines.
                    line = (line.removeprefix('"') if start else line.removesuffix('"')).replace('""', '"')
                said.append(_Line(number, speaker, line, bool(start), is_private))
    return said


def _is_event(name: str, speakers: Counter[str]) -> bool:
    """Whether what stands before a colon is a speaker's name and then a deed: "Ana hat ... geändert:"."""
    words = name.split(" ")
    is_deed = any(word.islower() for word in words) and speakers[name] < 3
    return is_deed and any(" ".join(words[:length]) in speakers for length in range(1, len(words) - 1))


def _is_apps(notice: re.Match[str]) -> bool:
    """A line of a message may open like a notice, as "10:00 - brunch" does. But it has no date or bracket."""
    groups = notice.groupdict()
    return not groups or bool(groups["date"] or groups["late_date"]) or notice[0].lstrip()[0] in "[("


def _words(line: str, task: Task) -> str:
    if "\u2068" in line and not task.options.keep_links:
        line = task.removed.cut("mentions", _MENTION, line, GAP)
    return task.removed.cut(_NOTICES, _APPENDED, line) if "<" in line else line
