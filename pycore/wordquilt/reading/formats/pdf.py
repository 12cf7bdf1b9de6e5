"""PDF files: the text of each page, to be read as plain text. A place is a page.

The title and author in the file's properties are often a file's or an account's name, so they are not taken.
"""

import logging
from array import array
from io import BytesIO
from unicodedata import normalize

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from wordquilt.reading.source import Source
from wordquilt.reading.task import Steps, Task
from wordquilt.reading.text.characters import is_finished, with_newlines

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # Else it prints each flaw that it gets past.
_LIGATURES = {code: normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def read(data: bytes, task: Task) -> Steps[Source]:
    task.found["Format"] = "PDF"
    pages = yield from _pages(data, task)
    if not any(map(str.strip, pages)):
        raise task.error("it has no text, and may be a scan; have its text recognised (OCR) first")
    lengths = sorted(len(line) for page in pages for line in page.split("\n"))
    pages = [_with_paragraphs(page, lengths[len(lengths) * 3 // 4]) for page in pages]
    numbers = array("I", (number for number, page in enumerate(pages, 1) for _ in page.split("\n")))
    return Source("\n\f".join(pages), numbers=numbers, unit="page", hides_headings=True)


def _pages(data: bytes, task: Task) -> Steps[list[str]]:
    texts = []
    try:
        pages = PdfReader(BytesIO(data)).pages
        for index, page in enumerate(pages):
            yield index / len(pages)
            texts.append(with_newlines(page.extract_text()).translate(_LIGATURES).replace("\f", " ").strip())
    except (FileNotDecryptedError, DependencyError):
        raise task.error("it is an encrypted PDF; save a copy without the password") from None
    except (ImportError, MemoryError):
        raise
    except Exception:  # A damaged file makes the library fail in any way.
        raise task.error("it is a cut-off or damaged PDF; download or save it again") from None
    return texts


def _with_paragraphs(page: str, width: int) -> str:
    """A PDF has no empty lines. So a short line ends a paragraph, or is a heading if it also begins one."""
    lines = [line.strip() for line in page.split("\n")]
    pieces: list[str] = []
    is_new = True
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        is_short = width > 40 and len(line) < 0.75 * width and bool(below) and not below[0].islower()
        is_heading = is_short and is_new and line[-1:].isalnum()
        pieces.append(
            "\n" * (is_heading and bool(pieces))
            + line
            + "\n" * (is_heading or (is_short and is_finished(line)))
        )
        is_new = is_heading or is_finished(line)
    return "\n".join(pieces)
