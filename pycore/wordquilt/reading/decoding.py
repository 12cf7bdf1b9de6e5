"""Bytes -> text, or an error that says what the bytes are instead."""

from wordquilt.reading.task import Task

_KINDS = {
    "image": "an image",
    "audio": "a sound file",
    "video": "a video",
    "application/pdf": "a PDF, which cannot be read",
}


def decoded(data: bytes, task: Task) -> str:
    """The text in some bytes."""
    if not data:
        raise task.error("it is empty; give a file with words in it")
    if encoding := task.options.encoding:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise task.error(
                f"it is not {encoding} text; name another encoding, or none", "encoding"
            ) from None
        except (LookupError, ValueError):
            reason = f"there is no encoding {encoding!r:.40}; name one such as utf-8 or cp1252"
            raise task.error(reason, "encoding") from None
    else:
        import chardet

        guess = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data))
        if not (encoding := guess["encoding"]):
            mime = guess["mime_type"] or ""
            kind = _KINDS.get(mime) or _KINDS.get(mime.partition("/")[0]) or "a binary file"
            raise task.error(f"it is {kind}; give the writing as plain text, DOCX, EPUB or HTML")
        text = data.decode(encoding, "replace")
    task.found["Encoding"] = encoding.lower()
    return text
