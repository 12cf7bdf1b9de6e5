"""Chat logs of WhatsApp, IRC, LINE and Discord: the messages, without names, times or the app's notices.

31/12/2024, 21:05 - Ana: tea is good           (Android)
[31.12.24, 9:05:33 PM] Ana: tea is good        (iOS)
Ana: tea is good
21:05<TAB>Ana<TAB>tea is good                  (LINE)
[12/31/2024 9:05 PM] ana#1234                  (DiscordChatExporter; the message is on the next lines)
"""

import re

from wordquilt.reading.formats.line_desktop import with_tabs
from wordquilt.reading.formats.speakers import chosen_speakers
from wordquilt.reading.formats.stamps import (
    DISCORD_STAMP,
    LINE_DAY,
    LINE_STAMP,
    SPEAKER,
    STAMP,
    ChatApp,
    chat_app,
)
from wordquilt.reading.source import Blocks, Source
from wordquilt.reading.task import Steps, Task, line_batches, portion

# iOS starts each of its notices with a left-to-right mark, in every language. Android uses words.
_NOTICE = re.compile(
    r"(?i)\u200e|<[^<>=]{1,80} [^<>=]{1,80}>$|null$"
    r"|.{1,200}\.(?:jpe?g|png|webp|gif|mp[34]|opus|m4a|pdf|docx?|vcf) \(.{5,30}\)$"
    r"|(?:live )?location(?:: | shared)"
    r"|(?:this message was deleted|you deleted this message|missed (?:group )?(?:voice|video) call"
    r"|(?:image|video|audio|sticker|gif|document|contact card) omitted|waiting for this message"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|ce message a été supprimé"
    r"|se eliminó este mensaje|eliminaste este mensaje|mensagem apagada)\.?$"
    r"|.{1,200}\.\w{2,5} (?:• .{1,20})?\u200e|messages and calls are end-to-end encrypted"
)
_APPENDED = re.compile(r"\u200e?<(?:This message was edited|attached: [^<>]{1,200})>|\u200e<[^<>]{1,200}>")
_MENTION = re.compile("@\u2068[^\u2068\u2069]{1,80}\u2069")
# Android's notices have no speaker, but may quote a colon: `Ana changed the subject to "Trip: June"`.
_EVENT = re.compile(r'["“„«]| (?:changed|created|added|removed|pinned) ')
# What opens a message, with its speaker; or else opens lines that nobody wrote.
_OPENINGS = {
    "Discord": rf"{DISCORD_STAMP}(.{{1,80}}?)(?: \(pinned\))?$|={{20,}}$"
    r"|\{(?:Attachments|Embed|Reactions|Stickers|Forwarded Message)\}$"
    r"|(?:Joined the server|Pinned a message|Started a (?:thread|call that lasted .{1,30}))\.$"
    r"|(?:Added|Removed) .{1,40} (?:to|from) the group\.$|Changed the channel (?:name|icon)[:.]",
    "LINE": rf"{LINE_STAMP}(?:([^\t]{{1,60}})\t(?!\[[^\[\]]{{1,20}}\](?:$| .*https://)|☎))?|{LINE_DAY}",
}


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "chat"
    task.is_chat = True
    app = chat_app(text)
    if app == "LINE desktop":
        text, app = (yield from portion(with_tabs(text), 0, 0.2)), "LINE"
    said = yield from portion(_said(text, app, task), 0.2, 0.8)
    chosen = chosen_speakers((speaker for _, speaker, _, is_first in said if is_first), task)
    blocks = Blocks()
    for index, (number, speaker, line, _) in enumerate(said):
        if index % 10_000 == 0:
            yield 0.8 + 0.2 * index / len(said)
        if speaker in chosen:
            blocks.add(line, number)
    return blocks.source("records")


def _said(text: str, app: ChatApp | None, task: Task) -> Steps[list[tuple[int, str, str, bool]]]:
    """Each line that a person wrote: its number, its speaker, its words, and whether it starts a message."""
    has_stamps = app or re.search(f"(?m)^ *{STAMP}", text[:10_000])
    opening = re.compile(_OPENINGS[app] if app else f" *{STAMP}(?:{SPEAKER})?" if has_stamps else SPEAKER)
    said, speaker = [], None
    for done, lines in line_batches(text):
        yield done
        for number, line in lines:
            if start := opening.match(line):
                speaker, line = (
                    start[start.lastindex] if start.lastindex else None,
                    line[start.end() :].strip(),
                )
                if not speaker or (not app and _EVENT.search(speaker)) or line == "POLL:":
                    speaker = None
                elif _NOTICE.match(line):
                    task.removed["notices and attachments"] += 1
                    continue  # A caption may follow.
                else:
                    task.removed["names and time stamps" if has_stamps else "names"] += 1
            if speaker is not None:
                if app == "LINE" and line.count('"') % 2:  # It quotes a message of several lines.
                    line = (line.removeprefix('"') if start else line.removesuffix('"')).replace('""', '"')
                said.append((number, speaker, _words(line, task), bool(start)))
            elif line.strip():
                task.removed["notices and attachments"] += 1
    return said


def _words(line: str, task: Task) -> str:
    if "\u2068" in line and not task.options.keep_links:
        line, count = _MENTION.subn("", line)
        task.removed["mentions"] += count
    return _APPENDED.sub("", line) if "<" in line else line
