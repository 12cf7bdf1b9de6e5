"""Runs one command: results to stdout; progress, reports and errors to stderr."""

import io
import json
import os
import sys
from collections.abc import Iterable, Sequence

from wordquilt import api
from wordquilt.cli.arguments import Arguments, UsageError, parsed, with_flags
from wordquilt.cli.reading_report import removals, removed, skips, warnings
from wordquilt.cli.reports import REPORTS
from wordquilt.cli.terminal import harmless, say, watched
from wordquilt.corpus import Corpus, Given
from wordquilt.corpus.pack import MAGIC
from wordquilt.errors import WordquiltError
from wordquilt.reading import LIMIT, Report


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(parsed(sys.argv[1:] if words is None else list(words)))
        sys.stdout.flush()
    except UsageError as error:
        say(f"wordquilt: {error}")
        return 2
    except WordquiltError as error:
        say(f"wordquilt: {with_flags(str(error))}")
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _run(arguments: Arguments) -> None:
    command, quiet = arguments.command, arguments.quiet
    if command == "shell" and "-" in arguments.files:
        raise UsageError("The shell reads keys from stdin, so its text cannot come from there: give a file.")
    if arguments.output:
        _refuse_to_overwrite_text(arguments.output)
    inputs = [
        Given("stdin", sys.stdin.buffer.read(LIMIT + 1)) if name == "-" else name for name in arguments.files
    ]
    corpus = watched(Corpus.loading(inputs, arguments.reading), quiet)
    if command == "shell":
        from wordquilt.cli.shell import Shell

        _tell(corpus.report, arguments)
        Shell(corpus, arguments.values.get("n", "auto"), arguments.json).run()
        return
    try:
        reply, lines = _packed(corpus, arguments) if command == "pack" else _answered(corpus, arguments)
    except WordquiltError as error:  # a skipped input may be the real cause
        skipped = [one.reason for one in corpus.report.skipped if one.reason.startswith(one.name)]
        raise WordquiltError(" Skipped: ".join([str(error), *skipped[:1]])) from error
    _tell(corpus.report, arguments)
    if command == "generate":
        chosen = f"n={arguments.values.get('n', 'auto')}, seed {reply['seed']}. " * (not quiet)
        if note := (chosen + with_flags(reply["note"])).strip():
            say(note)
    if arguments.json:
        print(json.dumps(reply))
    else:
        sys.stdout.writelines(f"{harmless(line)}\n" for line in lines)


def _answered(corpus: Corpus, arguments: Arguments) -> tuple[api.Reply, Iterable[str]]:
    values = arguments.values
    if arguments.command == "generate" and not (arguments.json or values.get("passages")):
        values = values | {"text_only": True}
    if arguments.command == "next" and not arguments.json:
        values = {"top": 20} | values
    reply = watched(api.answer(corpus, arguments.command, values), arguments.quiet)
    return reply, REPORTS[arguments.command](reply)


def _packed(corpus: Corpus, arguments: Arguments) -> tuple[api.Reply, Iterable[str]]:
    path = str(arguments.output)
    corpus = api.without_documents(corpus, arguments.values.get("leave_out", ()))
    reply = watched(api.summary(corpus), arguments.quiet)
    corpus.save(path)
    reply |= {"path": path, "bytes": os.path.getsize(path)}
    return reply, [
        f"{path}: {reply['words']:,} words in {reply['sentences']:,} sentences, {reply['bytes']:,} bytes"
    ]


def _refuse_to_overwrite_text(path: str) -> None:
    if not os.path.lexists(path) or (os.path.isfile(path) and path.lower().endswith(".quilt")):
        return
    if os.path.isfile(path) and os.access(path, os.R_OK):
        with open(path, "rb") as file:
            if file.read(len(MAGIC)) in (MAGIC, b""):
                return
    raise WordquiltError(f"{path} exists and is not a pack: give -o a new name that ends in .quilt.")


def _tell(report: Report, arguments: Arguments) -> None:
    if not arguments.quiet:
        for line in report.found if arguments.command in ("read", "pack") else ():
            say(line)
        if report.removed:
            say(removed(report))
    for line in removals(report) if arguments.values.get("show_removed") and not arguments.json else ():
        say(line)
    for line in skips(report.skipped):
        say(line)
    for line in warnings(report):
        say(line)
