"""The command line's grammar. Its flags are the declared options, with hyphens."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, NoReturn

from wordquilt import api
from wordquilt.cli.flags import flag
from wordquilt.corpus import CorpusOptions
from wordquilt.errors import WordquiltError
from wordquilt.generating import ModelOptions
from wordquilt.options import Option, Options, declared_in

COMMANDS = {
    "generate": ("Write new sentences.", "book.txt --count 5 --contains whale"),
    "poem": (
        "Write haiku, couplets, quatrains, limericks, sonnets or acrostics.",
        "book.txt --form limerick",
    ),
    "read": ("Print the text as it was understood, one sentence a line.", "posts/"),
    "trace": ("Show where each part of a text stands in the source.", "book.txt --text 'It is a way I have'"),
    "ngrams": ("Count n-grams and list the commonest.", "book.txt -n 3 --top 10"),
    "find": ("Show a phrase in context, wherever it stands.", "book.txt --text 'white whale'"),
    "next": ("List the words that follow a context.", "book.txt --text 'the white' --depth 3"),
    "stats": ("Measure continuity breaks and copies, by n.", "book.txt --orders 2-5 --examples 2"),
    "score": ("Give each word's probability, and perplexity.", "book.txt --text 'Call me Ishmael.'"),
    "bigrams": (
        "Tabulate the bigrams among some words.",
        "book.txt --text 'i want to eat' --smoothing add-k",
    ),
    "likeliest": ("List the likeliest sentences.", "book.txt -n 2 --top 10"),
    "heldout": ("Measure perplexity on held-out sentences, by n.", "book.txt --orders 1-5"),
    "structure": ("Compare the tags of generated and real sentences.", "brown.zip --orders 2-4"),
    "arpa": ("Save the Kneser-Ney model as an ARPA file.", "book.txt -n 3 -o book.arpa"),
    "pack": ("Save the text and its index as a .quilt file, which opens at once.", "book.txt -o book.quilt"),
    "shell": ("Write and inspect sentences, one key at a time.", "book.txt"),
}
_NEED_TEXT = ("trace", "find", "score")


class UsageError(WordquiltError):
    """The command line itself is wrong."""


class Arguments(NamedTuple):
    command: str
    files: list[str]
    reading: CorpusOptions
    values: dict[str, Any]
    json: bool
    quiet: bool
    output: str | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}: see `{self.prog} --help`.")


def parsed(words: Sequence[str]) -> Arguments:
    if len(words) == 2 and words[0] == "help":
        words = [words[1], "--help"]
    command = _command(words)
    about, example = COMMANDS[command]
    parser = _Parser(
        f"wordquilt {command}", "%(prog)s FILE... [options]", about, f"example: wordquilt {command} {example}"
    )
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="files, folders, .quilt packs, or - for stdin"
    )
    if command == "pack":
        parser.add_argument("-o", "--output", metavar="PACK", required=True, help="the file to write")
    if command == "arpa":
        parser.add_argument(
            "-o", "--output", metavar="ARPA", type=_file, help="the file to write (default: -, for stdout)"
        )
    group: type[Options] = ModelOptions if command == "shell" else api.operation(command)[0]
    own = [one for one in declared_in(group) if one.name != "tokens"]
    for one in own:
        _add(parser.add_argument, one)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "-q", "--quiet", action="store_true", help="print no progress and no report, only skips and warnings"
    )
    reading = parser.add_argument_group("reading")
    for one in declared_in(CorpusOptions):
        _add(reading.add_argument, one)
    found, unknown = parser.parse_known_intermixed_args(words[1:])
    if unknown:
        flags = [flag(one.name) for one in (*own, *declared_in(CorpusOptions))] + ["--json", "--quiet"]
        near = _nearest(unknown[0].partition("=")[0], flags)
        parser.error(f"{command} has no option {unknown[0]}" + (f" (did you mean {near}?)" if near else ""))
    given = vars(found)

    def chosen(options: Sequence[Option]) -> dict[str, Any]:
        return {one.name: given[one.name] for one in options if given[one.name] is not None}

    values = chosen(own)
    if command in _NEED_TEXT and not {"text", "sentence", "file"} & values.keys():
        raise UsageError(
            f"There are no words to look at: give --text, as in `wordquilt {command} {example}`."
        )
    group(**values)  # a wrong value is reported before any file is read
    options = CorpusOptions(**chosen(declared_in(CorpusOptions)))
    return Arguments(command, found.files, options, values, found.json, found.quiet, given.get("output"))


def _file(name: str) -> str | None:
    return None if name == "-" else name


def _command(words: Sequence[str]) -> str:
    if words and words[0] in COMMANDS:
        return words[0]
    if words[:1] == ["--version"]:
        from importlib.metadata import version

        print("wordquilt", version("wordquilt"))
        raise SystemExit
    if not words or words[0] in ("-h", "--help", "help"):
        print("usage: wordquilt COMMAND FILE... [options]\n")
        print("Writes new sentences from any text with n-grams, and shows what each was sewn from.\n")
        print("\n".join(f"  {name:<10} {about}" for name, (about, _) in COMMANDS.items()))
        print(f"\nexample: wordquilt generate {COMMANDS['generate'][1]}")
        print("`wordquilt COMMAND --help` lists its options.")
        raise SystemExit
    near = _nearest(words[0], COMMANDS) or "generate"
    raise UsageError(
        f"There is no command {words[0]!r}: try `wordquilt {near} FILE`, or see `wordquilt --help`."
    )


def _nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, known, 1, 0.7)), None)


def _add(add: Callable[..., object], option: Option) -> None:
    flags = ["-n", "--n"] if option.name == "n" else [flag(option.name)]
    if bool in option.types:
        add(*flags, action="store_true", default=None, help=option.about)
        return
    shown = ",".join(map(str, option.default)) if isinstance(option.default, tuple) else option.default
    about = option.about + (f" (default: {shown})" if shown else "")
    if option.item is str:
        add(
            *flags,
            action="append",
            metavar="NAME" if "speaker" in option.name else "WORDS",
            help=f"{about}; can be repeated",
        )
    else:
        is_number = int in option.types or float in option.types
        metavar = "N,N..." if option.item else "N" if is_number else "|".join(option.choices) or "TEXT"
        metavar = "TEST" if option.name == "file" else metavar
        add(*flags, type=lambda text: _value(option, text), metavar=metavar, help=about)


def _value(option: Option, text: str) -> object:
    """What is not a number stays text, and the option's own check then says what it wanted."""
    if str in option.types:
        return text
    try:
        if option.item:
            return [option.item(part) for part in text.split(",")]
        return float(text) if float in option.types else int(text)
    except ValueError:
        return text
