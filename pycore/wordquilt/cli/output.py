"""The commands that write a file. Each replaces only a file of its own kind."""

import os
import sys
from collections.abc import Iterable

from wordquilt import api
from wordquilt.cli.arguments import Arguments
from wordquilt.cli.terminal import watched
from wordquilt.corpus import Corpus
from wordquilt.corpus.pack import MAGIC
from wordquilt.errors import WordquiltError
from wordquilt.saving import save

# For each command: how its files begin, what they are called, and their ending.
_KINDS = {"pack": (MAGIC, "a pack", ".quilt"), "arpa": (b"\\data\\\nngram 1=", "an ARPA file", ".arpa")}


def refuse_to_overwrite_text(command: str, path: str) -> None:
    beginning, kind, ending = _KINDS[command]
    if not os.path.lexists(path):
        return
    if os.path.isfile(path) and os.access(path, os.R_OK):
        with open(path, "rb") as file:
            if file.read(len(beginning)) in (beginning, b""):
                return
    raise WordquiltError(f"{path} exists and is not {kind}: give -o a new name that ends in {ending}.")


def packed(corpus: Corpus, arguments: Arguments) -> tuple[api.Reply, Iterable[str]]:
    path = str(arguments.output)
    corpus = api.without_documents(corpus, arguments.values.get("leave_out", ()))
    reply = watched(api.summary(corpus), arguments.quiet)
    corpus.save(path, lean=arguments.values.get("lean", False))
    reply |= {"path": path, "bytes": os.path.getsize(path)}
    return reply, [
        f"{path}: {reply['words']:,} words in {reply['sentences']:,} sentences, {reply['bytes']:,} bytes"
    ]


def exported(corpus: Corpus, arguments: Arguments) -> tuple[api.Reply, Iterable[str]]:
    path = arguments.output
    reply = watched(api.answer(corpus, "arpa", arguments.values), arguments.quiet)
    if path is None:
        if not arguments.json:  # as it is, tabs and all: the file's own escapes have made its words harmless
            sys.stdout.write(reply["text"])
        return reply, []
    save(path, reply.pop("text").encode())
    reply |= {"path": path, "bytes": os.path.getsize(path)}
    sizes = ", ".join(f"{size:,} {order}-grams" for order, size in enumerate(reply["ngrams"], 1))
    return reply, [f"{path}: {sizes}, {reply['bytes']:,} bytes"]
