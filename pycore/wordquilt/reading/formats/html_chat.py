"""The pages that Messenger, Instagram and Telegram export: the messages, without names, times or reactions.

<h2 class="_a6-h">Ana</h2><div class="_a6-p">tea is good</div>            (Meta)
<div class="from_name">Ana</div><div class="text">tea is good</div>       (Telegram)
"""

from html.parser import HTMLParser

from wordquilt.reading.formats import meta
from wordquilt.reading.formats.fields import Record
from wordquilt.reading.formats.page import fed
from wordquilt.reading.formats.records import source_of
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion

_BOXES = ("div", "h2", "ul", "span")  # the elements that can have a role


def read(text: str, task: Task) -> Steps[Source]:
    task.found["Format"] = "chat"
    messages = _Messages(task)
    yield from portion(fed(messages, text, task), 0, 0.8)
    if not any(record.fields["text"] for record in messages.records):
        raise task.error("it is an app's export with no message in it; give a chat with words in it")
    return (yield from portion(source_of(messages.records, task, "line"), 0.8, 1))


class _Messages(HTMLParser):
    def __init__(self, task: Task) -> None:
        super().__init__()
        self.records: list[Record] = []
        self._task = task
        self._roles = [""]  # of each open box: its own role, or else that of the box around it
        self._sender = ""
        self._pieces: list[str] = []
        self._line = 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        around = self._roles[-1]
        if around == "text" and tag in ("br", "div"):
            self._pieces.append("\n")
        if tag not in _BOXES:
            return
        classes = (dict(attrs).get("class") or "").split()
        if "forwarded" in classes:
            role = "forwarded"
        elif tag == "ul" or "details" in classes or "_a72d" in classes:  # reactions and times
            role = "unseen"
        elif "_a6-h" in classes or classes == ["from_name"]:
            role = around or "sender"
        else:
            role = around or ("text" if "_a6-p" in classes or classes == ["text"] else "")
        if not around:
            self._pieces, self._line = [], self.getpos()[0]
        self._roles.append(role)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _BOXES or len(self._roles) == 1:
            return
        role = self._roles.pop()
        if role == "sender" and not self._roles[-1]:
            self._sender = " ".join("".join(self._pieces).split())
        elif role == "text" and not self._roles[-1]:
            fields = {"sender_name": self._sender, "text": "".join(self._pieces).strip()}
            self.records.append(Record(self._line, meta.message({}, fields, self._task)))

    def handle_data(self, data: str) -> None:
        if self._roles[-1] in ("sender", "text"):
            self._pieces.append(data)
        else:
            self._task.removed.add_text(
                "forwarded messages" if self._roles[-1] == "forwarded" else "markup", data
            )
