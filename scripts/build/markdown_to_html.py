"""`python markdown_to_html.py PAGE.md OUT.html` renders a page of the docs, with its tables."""

import sys
from pathlib import Path

from markdown_it import MarkdownIt

source, target = map(Path, sys.argv[1:])
target.write_text(MarkdownIt().enable("table").render(source.read_text("utf-8")), "utf-8")
