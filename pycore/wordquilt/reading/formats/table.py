"""CSV and TSV, with any usual separator, with or without a header, and under any title rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile

from wordquilt.reading.formats.detect import extension
from wordquilt.reading.formats.fields import Record, names_speaker, names_text, plain_key
from wordquilt.reading.formats.records import source_of
from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task, portion
from wordquilt.reading.text.characters import is_finished

_Row = tuple[int, list[str]]
_NO_SEPARATOR = "\uffff"
_LABELS = ("id", "name", "names", "title", "date", "time", "word", "words", "line", "label")


def read(text: str, task: Task) -> Steps[Source]:
    records = yield from portion(records_in(text, task), 0, 0.5)
    return (yield from portion(source_of(records, task, "line"), 0.5, 1))


def records_in(text: str, task: Task) -> Steps[list[Record]]:
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    if declared := re.match(r'(?i)"?sep=(.)"?.*', text):  # Excel's hint
        text = text[declared.end() :]
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(text[:50_000], task)
    task.found["Format"] = "TSV" if separator == "\t" else "CSV"
    quoting = _is_quoted(text, separator, task)
    head = list(islice(_rows(text, separator, quoting), 200))
    first, keys = _header(head, task)
    records: list[Record] = []
    lines = text.count("\n") + 1
    for index, (line, cells) in enumerate(_rows(text, separator, quoting)):
        if index % 5000 == 0:
            yield line / lines
        if index < first or [cell.strip() for cell in cells] == keys:
            task.removed.add("header and title rows", " ".join(cells))
            continue
        if any(cell.strip() for cell in cells[len(keys) :]):
            cells[len(keys) - 1 :] = [separator.join(cells[len(keys) - 1 :])]  # a separator left unquoted
        records.append(Record(line, dict(zip(keys, cells, strict=False)), "[]"))
    return records


def _rows(text: str, separator: str, quoting: bool) -> Iterator[_Row]:
    """The rows that are not blank, each with the line on which it starts."""
    rows = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        skipinitialspace=quoting,
    )
    line = 1
    for cells in rows:
        if any(map(str.strip, cells)):
            yield line, cells
        line = rows.line_num + 1


def _is_quoted(text: str, separator: str, task: Task) -> bool:
    """Whether quotes enclose cells. If they are only part of the text, one could swallow many rows."""
    if '"' not in text:
        return True
    try:
        for _ in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            pass
    except csv.Error as error:
        if separator in ("\t", _NO_SEPARATOR):
            return False
        if "end of data" in str(error):
            raise task.error("it ends inside a quoted cell, so it is cut off; export it again") from None
    return True


def _separator(head: str, task: Task) -> str:
    """The separator that gives most rows the same number of cells."""
    best, most = _NO_SEPARATOR, 0.0
    for separator in "\t,;|" if extension(task.name) != "csv" else ",;\t|":
        rows = [cells for _, cells in islice(_rows(head, separator, True), 200)]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        if not widths:
            continue
        wide = [cells for cells in rows if len(cells) > 1]
        has_header = any(_has_label(cells, task) for cells in wide[:5])
        # In one column of sentences, a comma is followed by a space. Between cells it seldom is.
        is_prose = separator in ",;" and head.count(separator + " ") > 0.9 * head.count(separator)
        share = widths.most_common(1)[0][1] / len(rows) + has_header
        if share > max(most, 0.4) and (has_header or not is_prose):
            best, most = separator, share
    return best


def _has_label(cells: list[str], task: Task) -> bool:
    wanted = plain_key(task.options.field or "")
    labels = (cell for cell in cells if len(cell) < 40 and not is_finished(cell))
    return any(
        names_text(cell) or names_speaker(cell) or plain_key(cell) in (*_LABELS, wanted or "id")
        for cell in labels
    )


def _header(rows: list[_Row], task: Task) -> tuple[int, list[str]]:
    """How many rows come before the data, and the name of each column: "1", "2"... if there is no header."""
    if not rows:
        return 0, []
    filled = [sum(map(bool, map(str.strip, cells))) for _, cells in rows]
    usual = max(Counter(filled).items(), key=lambda pair: (pair[1], pair[0]))[0]
    start = next(index for index, count in enumerate(filled) if count >= usual)
    labelled = (
        index
        for index in takewhile(lambda index: not _is_data(rows[index][1]), range(start, len(rows))[:5])
        if filled[index] >= usual and _has_label(rows[index][1], task)
    )
    header = next(labelled, start if _stands_out(rows[start][1], rows[start + 1 :]) else None)
    if header is None:
        width = max(Counter(len(cells) for _, cells in rows).items(), key=lambda pair: (pair[1], pair[0]))[0]
        return start, [str(number) for number in range(1, width + 1)]
    keys: dict[str, None] = {}
    for number, cell in enumerate(map(str.strip, rows[header][1]), 1):
        keys[cell if cell and cell not in keys else f"{cell} {number}".strip()] = None
    return header + 1, list(keys)


def _is_data(cells: list[str]) -> bool:
    """Whether a full row is plainly no header or title, so that no row below it is one either."""
    return cells[0].strip().isdigit() or any(is_finished(cell) and cell.count(" ") > 1 for cell in cells)


def _stands_out(first: list[str], rest: list[_Row]) -> bool:
    """Whether a row is all short words, above a column of numbers or of much longer text."""
    if not rest or any(
        len(cell.split()) > 4 or is_finished(cell) or cell.strip()[:1].isdigit() for cell in first
    ):
        return False
    for index, label in enumerate(first):
        column = [cells[index] for _, cells in rest if index < len(cells) and cells[index].strip()]
        unlike = sum(
            cell.strip()[0].isdigit() or len(cell.split()) > 2 * len(label.split()) for cell in column
        )
        if column and label.strip() and unlike >= 0.8 * len(column):
            return True
    return False
