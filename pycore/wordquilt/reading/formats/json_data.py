"""JSON and JSON Lines: every list of text in the file, unless it is a known export with its own rules."""

import json
import re
from collections.abc import Iterator

from wordquilt.needs import needed
from wordquilt.reading.formats import ghost
from wordquilt.reading.formats.exports import exported_records
from wordquilt.reading.formats.fields import Record, fields_of, is_by_ids, names_text, plain_key, strings_in
from wordquilt.reading.formats.records import source_of
from wordquilt.reading.nesting import DEEPEST_JSON, json_depths
from wordquilt.reading.publicity import why_not_public
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion

_SPACE = re.compile(r"[\s,;]*")


def read(text: str, task: Task) -> Steps[Source]:
    values = yield from portion(json_values(text, task), 0, 0.3)
    is_lines = len(values) > 1
    task.found["Format"] = "JSON Lines" if is_lines else "JSON"
    top = [value for _, value in values] if is_lines or not values else values[0][1]
    if isinstance(top, dict) and "nbformat" in top:
        notebook = yield from needed("wordquilt.reading.formats.notebook")
        steps: Steps[Source] = notebook.read(top, task)
        return (yield from portion(steps, 0.3, 1))
    if (posts := ghost.posts_in(top)) is not None:
        return (yield from portion(ghost.read(posts, task), 0.3, 1))
    found = exported_records(top, text[:100], task) or _records(top, "", None, task)
    records: list[Record] = []
    for record in found:
        if len(records) % 1000 == 0:
            yield 0.3
        records.append(record._replace(number=values[record.top][0]) if is_lines else record)
    return (yield from portion(source_of(records, task, "line" if is_lines else "row"), 0.6, 1))


def json_values(text: str, task: Task) -> Steps[list[tuple[int, object]]]:
    """Each value in the text, with the line on which it starts."""
    for depth in json_depths(text):
        if depth > DEEPEST_JSON:
            raise task.error("its JSON is nested too deeply; export it again")
        yield 0
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
    script = re.match(r"\s*window\.[\w.]+ *=", text)  # Twitter's archive is JSON after an assignment.
    values: list[tuple[int, object]] = []
    at, counted, line = script.end() if script else 0, 0, 1
    while (space := _SPACE.match(text, at)) and (at := space.end()) < len(text):
        if len(values) % 2000 == 0:
            yield at / len(text)
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}: {error.msg.removesuffix(' at')}"
            raise task.error(f"its JSON is cut off or broken ({where}); export it again") from None
        values.append((line, value))
    return values


def _records(value: object, path: str, why_not: str | None, task: Task) -> Iterator[Record]:
    """Each object and string in a value. What keeps an object from the public keeps all that is in it."""
    if isinstance(value, dict) and is_by_ids(value):
        value = list(value.values())
    if isinstance(value, str):
        yield Record(0, {path.rpartition(".")[2].rstrip("[]"): value}, path, why_not)
    elif isinstance(value, list) and path.endswith("[]") and _is_row(value):
        yield Record(0, {str(number): cell for number, cell in enumerate(value, 1) if cell}, path, why_not)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            for record in _records(item, f"{path}[]", why_not, task):
                yield record if path else record._replace(top=index)
    elif isinstance(value, dict):
        fields, lists = fields_of(value)
        why_not = why_not or why_not_public(value)
        yield Record(0, fields, path, why_not)
        own = [text for key, text in fields.items() if names_text(key) and text] if "[]" in path else []
        for key, inner in lists:
            if own and not _adds_to(own, inner):
                task.removed.add_text("other fields", " ".join(strings_in(inner)))
            else:  # A list called "drafts" holds drafts.
                state = why_not_public({"status": plain_key(key.rpartition(".")[2]).partition("_")[0]})
                yield from _records(inner, f"{path}.{key}", why_not or state, task)


def _is_row(cells: list[object]) -> bool:
    """Whether a list in a list is a table's row, of which only some cells are text."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    is_flat = len(texts) + cells.count(None) == len(cells) < 100
    return is_flat and not all(text.count(" ") > 1 for text in texts)


def _adds_to(own: list[str], inner: object) -> bool:
    """Whether a list beside a record's own text is more of it, and not its parts, replies or attachments."""
    items = inner if isinstance(inner, list) else [inner]
    return all(isinstance(item, str) and not any(item in text for text in own) for item in items)
