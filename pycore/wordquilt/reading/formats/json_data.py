"""JSON and JSON Lines: the list of records with the most text in it, wherever in the file that is."""

import json
import re
from collections.abc import Iterator

from wordquilt.reading.formats.exports import as_written, exported_rows, slack_names
from wordquilt.reading.formats.records import Record, names_text, plain_key, source_of
from wordquilt.reading.nesting import DEEPEST_JSON, json_depths
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion

_SPACE = re.compile(r"[\s,]*")


def read(text: str, task: Task) -> Steps[Source]:
    for depth in json_depths(text):
        if depth > DEEPEST_JSON:
            raise task.error("its JSON is nested too deeply; export it again")
        yield 0
    values = yield from portion(_values(text, task), 0, 0.3)
    is_lines = len(values) > 1
    task.found["Format"] = "JSON Lines" if is_lines else "JSON"
    rows = [value for _, value in values]
    if not is_lines:
        exported = exported_rows(rows)
        rows = _best_list(rows, task) if exported is None else exported
    names = slack_names(rows)
    records: list[Record] = []
    for index, row in enumerate(rows):
        if index % 1000 == 0:
            yield 0.3 + 0.4 * index / len(rows)
        number = values[index][0] if is_lines else index + 1
        records.append((number, as_written(row, dict(_fields(row, "", 0)), names, task)))
    return (yield from portion(source_of(records, task, "line" if is_lines else "row"), 0.7, 1))


def _values(text: str, task: Task) -> Steps[list[tuple[int, object]]]:
    """Each value in the text, with the line on which it starts."""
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


def _best_list(top: list[object], task: Task) -> list[object]:
    """The records. Lists under the same keys count as one, like the messages of each chat in an export."""
    lists: dict[str, list[object]] = {"": top}
    for value in top:
        _gather(value, "", lists)
    if "." in lists:  # The whole file is a list, so it is not one record.
        lists[""] = lists.pop(".")
    wanted = plain_key(task.options.field or "")

    def merit(path: str) -> tuple[bool, float]:
        items = lists[path]
        sample = items[:: len(items) // 50 + 1]
        fields = [(key or path, text) for item in sample for key, text in _fields(item, "", 0)]
        has_wanted = any(wanted in (plain_key(key), plain_key(key.rpartition(".")[2])) for key, _ in fields)
        size = sum(
            (text.count(" ") + len(text) / 20) * (10 if names_text(key) else 1) for key, text in fields
        )
        # A list inside the records often repeats their text in pieces.
        return bool(wanted) and has_wanted, size * len(items) / max(1, len(sample)) / 1.5 ** path.count(".")

    path = max(list(lists)[:200], key=merit)
    key = path.rpartition(".")[2]
    return [{key: item} if isinstance(item, str) and key else item for item in lists[path]]


def _gather(value: object, path: str, lists: dict[str, list[object]]) -> None:
    if isinstance(value, dict):
        if len(value) > 1 and all(re.search(r"\d", key) for key in value):  # records by their ids
            lists.setdefault(f"{path}.", []).extend(value.values())
            return
        for key, inner in value.items():
            if isinstance(inner, dict | list):
                _gather(inner, f"{path}.{key}", lists)
    elif isinstance(value, list):
        lists.setdefault(path or ".", []).extend(value)
        # A long list is the records themselves; a short one may only hold them.
        for item in value if len(value) < 2000 else ():
            if isinstance(item, dict | list):
                _gather(item, path + "." * isinstance(item, list), lists)


def _fields(value: object, key: str, depth: int) -> Iterator[tuple[str, str]]:
    """The text in a record, each piece under its path."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, bool):
        yield key, str(value)
    elif isinstance(value, dict) and depth < 3:
        for name, inner in value.items():
            yield from _fields(inner, f"{key}.{name}" if key else name, depth + 1)
    elif isinstance(value, list) and not depth:
        yield from ((str(number), cell) for number, cell in enumerate(value[:99], 1) if isinstance(cell, str))
    elif isinstance(value, list) and key == "text" and any(isinstance(part, dict) for part in value):
        # Telegram gives a message with links or bold words as a list of parts.
        yield key, "".join(map(_part, value))


def _part(part: object) -> str:
    if isinstance(part, dict) and part.get("type") not in ("mention_name", "phone", "pre"):
        part = part.get("text")
    return part if isinstance(part, str) else ""
