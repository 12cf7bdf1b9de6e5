"""Bytes -> documents of clean sentences. Importing this is cheap: formats load when they are met."""

from wordquilt.reading.document import Document
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.reader import LIMIT, Reader
from wordquilt.reading.report import Report, Skipped
from wordquilt.reading.task import TooLarge

__all__ = ["LIMIT", "Document", "Reader", "ReadingOptions", "Report", "Skipped", "TooLarge"]
