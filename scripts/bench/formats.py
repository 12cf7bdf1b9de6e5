"""The same sentences, saved in each format that Wordquilt reads."""

import csv
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from html import escape


def files(sentences: Sequence[str]) -> dict[str, bytes]:
    paragraphs = [" ".join(sentences[at : at + 5]) for at in range(0, len(sentences), 5)]
    posts = [paragraphs[at : at + 20] for at in range(0, len(paragraphs), 20)]
    pages = ["".join(f"<p>{escape(one)}</p>\n" for one in post) for post in posts]
    table = io.StringIO()
    csv.writer(table).writerows([("id", "text"), *enumerate(sentences)])
    items = "".join(
        f"<item><title>Post</title><description>{escape(page)}</description></item>" for page in pages
    )
    saved = {
        "text.txt": "\n\n".join(paragraphs),
        "text.md": "# Title\n\n" + "\n\n".join(paragraphs),
        "text.html": f"<!doctype html><title>Title</title><article>{''.join(pages)}</article>",
        "text.rss": f'<rss version="2.0"><channel>{items}</channel></rss>',
        "text.srt": "".join(
            f"{at}\n00:00:01,000 --> 00:00:02,000\n{one}\n\n" for at, one in enumerate(sentences, 1)
        ),
        "text.csv": table.getvalue(),
        "text.jsonl": "\n".join(json.dumps({"text": one}) for one in sentences),
        "chat.txt": "\n".join(f"1/2/24, 10:15 - P{at % 2}: {one}" for at, one in enumerate(sentences)),
        "text.pos": "\n".join(" ".join(f"{word}/nn" for word in one.split()) + " ./." for one in sentences),
        "text.conllu": "\n".join(map(_conllu, sentences)),
    }
    return {name: text.encode() for name, text in saved.items()} | {
        "windows-1252.txt": saved["text.txt"].encode("cp1252", "replace"),
        "text.docx": _docx(paragraphs),
        "text.epub": _epub(pages),
        "posts.zip": _zipped({f"{at}.md": "\n\n".join(post) for at, post in enumerate(posts)}),
    }


def _conllu(sentence: str) -> str:
    return "".join(
        f"{at}\t{word}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n" for at, word in enumerate(sentence.split(), 1)
    )


def _docx(paragraphs: Sequence[str]) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{escape(one)}</w:t></w:r></w:p>" for one in paragraphs)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return _zipped(
        {"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'}
    )


def _epub(pages: Sequence[str]) -> bytes:
    items = "".join(
        f'<item id="p{at}" href="{at}.html" media-type="application/xhtml+xml"/>' for at in range(len(pages))
    )
    container = '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>'
    spine = "".join(f'<itemref idref="p{at}"/>' for at in range(len(pages)))
    return _zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": container,
            "book.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
        }
        | {f"{at}.html": f"<html><body>{page}</body></html>" for at, page in enumerate(pages)}
    )


def _zipped(members: Mapping[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()
