"""Bytes -> text, or an error that says what the bytes are instead."""

from wordquilt.reading.task import Task

_KINDS = {
    "image": "an image",
    "audio": "a sound file",
    "video": "a video",
}
_LEAST_CONFIDENCE = 0.05  # Real text in an old encoding gets several times this, unless it is a few words.


def decoded(data: bytes, task: Task) -> str:
    """The text in some bytes."""
    if not data:
        raise task.error("it is empty; give a file with words in it")
    encoding = task.options.encoding or _detected(data, task)
    try:
        text = data.decode(encoding, "replace")
    except (LookupError, ValueError):
        reason = f"there is no encoding {encoding!r:.40}; name one such as utf-8 or cp1252"
        raise task.error(reason, "encoding") from None
    if task.options.encoding and (bad := text.count("\ufffd")):
        if bad > len(text) / 10:
            raise task.error(f"it is not {encoding} text; name another encoding, or none", "encoding")
        task.removed.add(f"bytes that are not {encoding}", times=bad)
        text = text.replace("\ufffd", "")
    task.found["Encoding"] = encoding.lower()
    return text


def _detected(data: bytes, task: Task) -> str:
    import chardet

    guess = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data))
    if not (encoding := guess["encoding"]):
        kind = _KINDS.get((guess["mime_type"] or "").partition("/")[0], "a binary file")
        raise task.error(f"it is {kind}; give the writing as plain text, DOCX, EPUB, PDF or HTML")
    if guess["confidence"] < _LEAST_CONFIDENCE:
        raise task.error(
            "its encoding cannot be told, as when UTF-8 has a stray byte or an old file is very short; "
            "name it, as in --encoding utf-8 or --encoding cp1252",
            "encoding",
        )
    return encoding
