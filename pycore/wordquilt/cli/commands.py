"""Runs one command: results to stdout; progress, reports and errors to stderr."""

import io
import json
import os
import sys
from collections.abc import Iterable, Sequence

from wordquilt import api
from wordquilt.cli.arguments import Arguments, UsageError, parsed
from wordquilt.cli.flags import spelt
from wordquilt.cli.output import exported, packed, refuse_to_overwrite_text
from wordquilt.cli.reports import REPORTS
from wordquilt.cli.reports.reading import removals, removed, skips, warnings
from wordquilt.cli.reports.sentences import paragraph
from wordquilt.cli.terminal import harmless, say, watched
from wordquilt.corpus import Corpus, CorpusOptions, Given
from wordquilt.errors import WordquiltError
from wordquilt.reading import LIMIT, Report


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(parsed(sys.argv[1:] if words is None else list(words)))
        sys.stdout.flush()
    except WordquiltError as error:
        say(f"wordquilt: {error.worded(spelt)}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _run(arguments: Arguments) -> None:
    command, quiet = arguments.command, arguments.quiet
    if "-" in arguments.files and (command == "shell" or arguments.values.get("file") == "-"):
        wanted = "keys" if command == "shell" else "test text"
        raise UsageError(f"The {wanted} will come from stdin, so the text to learn cannot: give a file.")
    if arguments.output is not None:
        refuse_to_overwrite_text(command, arguments.output)
    corpus = _loaded(arguments.files, arguments.reading, quiet)
    if command == "shell":
        from wordquilt.cli.shell import Shell

        _tell(corpus.report, arguments)
        Shell(corpus, arguments.values.get("n", "auto"), arguments.json).run()
        return
    try:
        reply, lines = {"pack": packed, "arpa": exported}.get(command, _answered)(corpus, arguments)
    except WordquiltError as error:  # a skipped input may be the real cause
        skipped = [one.reason for one in corpus.report.skipped if one.reason.startswith(one.name)]
        raise WordquiltError(*error.parts, *(f" Skipped: {reason}" for reason in skipped[:1])) from error
    _tell(corpus.report, arguments)
    if "note" in reply:
        order = f"n={arguments.values.get('n', 'auto')}, seed" if command == "generate" else "Seed"
        if note := (f"{order} {reply['seed']}. " * (not quiet) + reply["note"]).strip():
            say(note)
    if arguments.json:
        print(json.dumps(reply))
    else:
        sys.stdout.writelines(f"{harmless(line)}\n" for line in lines)


def _loaded(names: Sequence[str], reading: CorpusOptions, quiet: bool) -> Corpus:
    inputs = [Given("stdin", sys.stdin.buffer.read(LIMIT + 1)) if name == "-" else name for name in names]
    return watched(Corpus.loading(inputs, reading), quiet)


def _answered(corpus: Corpus, arguments: Arguments) -> tuple[api.Reply, Iterable[str]]:
    command, values = arguments.command, dict(arguments.values)
    if command == "generate" and not (arguments.json or values.get("passages")):
        values["text_only"] = True
    if command == "next" and not arguments.json:
        values.setdefault("top", 20)
    if values.get("file"):  # it is read here, since it may be stdin and has a report to print
        values["file"] = _loaded([values["file"]], corpus.reading_options(), arguments.quiet)
        _tell(values["file"].report, arguments, "Test text: ")
        if not arguments.json:
            values.setdefault("limit", 0)
    reply = watched(api.answer(corpus, command, values), arguments.quiet)
    return reply, (paragraph if values.get("paragraph") else REPORTS[command])(reply)


def _tell(report: Report, arguments: Arguments, about: str = "") -> None:
    lines: list[str] = []
    if not arguments.quiet:
        lines += report.found if arguments.command in ("read", "pack") else ()
        lines += [removed(report)] if report.removed else ()
    if arguments.values.get("show_removed") and not arguments.json:
        lines += removals(report)
    for line in (*lines, *skips(report.skipped), *warnings(report)):
        say(about + line)
