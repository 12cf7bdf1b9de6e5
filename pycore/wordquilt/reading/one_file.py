"""The text of one file -> one document."""

from array import array

from wordquilt.needs import needed
from wordquilt.options import as_list
from wordquilt.reading.document import Document
from wordquilt.reading.formats.detect import format_of, why_refused
from wordquilt.reading.formats.front_matter import may_have_yaml
from wordquilt.reading.formats.gutenberg import strip_gutenberg
from wordquilt.reading.formats.line_desktop import is_line_desktop
from wordquilt.reading.formats.speakers import no_speakers
from wordquilt.reading.formats.stamps import is_like_a_chat, is_only_a_chat, without_stamps
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import with_newlines, without_colours
from wordquilt.reading.text.pipeline import document_of

_MAY_HOLD_CHAT = ("Word", "HTML", "PDF")
_MAY_HOLD_SETTINGS = ("markdown", "webpage", "rst", "asciidoc")


def read_text(text: str, task: Task) -> Steps[Document]:
    """The document in a text of any format."""
    text = without_colours(with_newlines(text), task.removed)
    if reason := why_refused(text, task.name):
        raise task.error(reason)
    kind = format_of(text, task.name, field=bool(task.options.field), speaker=task.options.names_speakers)
    if kind in ("plain", "markdown") and not text.startswith(("---", "+++")):
        _check_no_chat(text, task)
    if kind == "plain":
        task.found["Format"] = "plain text"
        text = text if task.options.keep_boilerplate else without_stamps(text, task.removed)
        return (yield from read_source(Source(text, hides_headings=True), task))
    if kind in ("table", "json_data", "chat") and text.startswith("```"):  # as copied from a chat or a README
        text = text[max(0, text.find("\n")) :].rstrip().removesuffix("```")
    if kind in _MAY_HOLD_SETTINGS and may_have_yaml(text):
        yield from needed("ruamel.yaml")
    reader = yield from needed(f"wordquilt.reading.formats.{kind}")
    steps: Steps[Source | Document] = reader.read(text, task)
    del text
    result = yield from portion(steps, 0, 0.8)
    if isinstance(result, Source):
        return (yield from portion(read_source(result, task), 0.8, 1))
    _check_speaker(task)
    return result


def read_source(source: Source, task: Task) -> Steps[Document]:
    """The document in what a format has left of a file."""
    if task.found.get("Format") in _MAY_HOLD_CHAT:
        source = yield from portion(_chat_in(source, task), 0, 0)
    _check_speaker(task)
    book = source.shape != "records" and strip_gutenberg(source, task)
    if book:
        task.found["Format"] += " from Project Gutenberg"
    return (yield from document_of(source, task, book=book))


def _chat_in(source: Source, task: Task) -> Steps[Source]:
    """The messages, if a document is a chat log that was pasted or printed. Else the document."""
    lines = source.text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip()]
    text = "\n".join(lines[index] for index in filled)
    if is_line_desktop(text) or is_only_a_chat(text, task.name):
        yield from needed("wordquilt.reading.formats.chat")
        from wordquilt.reading.formats.chat import read

        task.removed.add_text("titles", f"{source.title} {source.author}")
        chat = yield from read(text, task)
        places = source.numbers or range(1, len(lines) + 1)
        chat.numbers = array("I", (places[filled[number - 1]] for number in chat.numbers or ()))
        chat.unit, chat.places = source.unit, source.places
        return chat
    _check_no_chat(text, task)
    if not task.options.keep_boilerplate:
        source.text = without_stamps(source.text, task.removed)
    return source


def _check_no_chat(text: str, task: Task) -> None:
    """A chat that was read as other writing would give its names and stamps."""
    if not task.options.keep_boilerplate and is_like_a_chat(text):
        raise task.error(
            "it looks like a chat, but its names and times cannot be told from its messages; "
            'save it as CSV or with each message as "Name: text", or keep boilerplate to learn all of it'
        )


def _check_speaker(task: Task) -> None:
    """Learning everyone's words, when one person's were asked for, could publish them."""
    if as_list(task.options.speaker) and "Speakers" not in task.found:
        raise no_speakers(task)
