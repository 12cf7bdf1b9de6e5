"""Bytes -> documents of clean sentences. Importing this is cheap: formats load when they are met.

`inputs` walks from a path to files, asking `origins` which of a folder's are public. `formats` takes the
writing out of one file, `text` cleans and splits it, and a `ledger` accounts for every word left out.
"""

from wordquilt.reading.document import Document
from wordquilt.reading.options import ReadingOptions
from wordquilt.reading.reader import LIMIT, Reader, TooLarge
from wordquilt.reading.report import Removal, Report, Skipped

__all__ = ["LIMIT", "Document", "Reader", "ReadingOptions", "Removal", "Report", "Skipped", "TooLarge"]
