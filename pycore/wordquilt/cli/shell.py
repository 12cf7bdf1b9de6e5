"""`wordquilt shell`: write sentences and look into them, a key at a time. Input is never evaluated."""

import json
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from wordquilt import analysis, api
from wordquilt.cli.reports.sentences import patches, steps
from wordquilt.cli.terminal import harmless, watched
from wordquilt.corpus import Corpus
from wordquilt.errors import WordquiltError
from wordquilt.generating import ModelOptions
from wordquilt.generating.steering import Order

HELP = """\
Enter   write a sentence
s       show it again
a       all positions: where each word's n-gram stands
c       context: the source of each word, with the word highlighted
b       breaks: the continuity analysis
n 3     change the order (1 to 100, or auto)
h       this help
q       quit"""

_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")
_MOST_POSITIONS = 100


class Shell:
    def __init__(self, corpus: Corpus, n: Order, as_json: bool) -> None:
        self._corpus = corpus
        self._n = n
        self._as_json = as_json
        self._console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self._sentence: api.Reply | None = None

    def run(self) -> None:
        summary = watched(api.summary(self._corpus))
        self._print(
            [f"{summary['title']}: {summary['words']:,} words. Enter writes a sentence; h gives help."]
        )
        while True:
            try:
                key = input("" if self._as_json else f"n={self._n}> ").strip().lower()
                if key in ("q", "quit", "exit"):
                    return
                self._obey(key)
            except EOFError:
                return
            except (WordquiltError, UnicodeDecodeError) as error:
                self._print([str(error)])

    def _obey(self, key: str) -> None:
        order = key.removeprefix("n").strip(" =")
        if not key:
            self._sentence = self._ask("generate", n=self._n)["sentences"][0]
            self._show(self._sentence)
        elif key in ("h", "help", "?"):
            self._print(HELP.split("\n"))
        elif order == "auto" or (order.isdecimal() and len(order) < 9):
            self._n = ModelOptions(n="auto" if order == "auto" else int(order)).n
        elif key not in ("s", "a", "c", "b"):
            self._print([f"There is no key {key!r:.40}: h lists them."])
        elif not self._sentence:
            self._print(["There is no sentence yet: press Enter."])
        elif key == "s":
            self._show(self._sentence)
        else:
            places = _MOST_POSITIONS if key == "a" else 0
            trace = self._ask(
                "trace", sentence=self._sentence["tokens"], n=self._sentence["n"], places=places
            )
            view = {"a": self._positions, "b": self._breaks, "c": self._contexts}[key]
            if self._as_json:
                print(json.dumps(trace))
            else:
                view(trace)

    def _ask(self, op: str, **values: Any) -> api.Reply:
        return watched(api.answer(self._corpus, op, values))

    def _show(self, sentence: api.Reply) -> None:
        if self._as_json:
            print(json.dumps(sentence))
            return
        text, shown = Text(), 0
        for number, patch in enumerate(sentence["patches"]):
            text.append(
                harmless("".join(sentence["pieces"][shown : patch["end"]])), _COLOURS[number % len(_COLOURS)]
            )
            shown = patch["end"]
        self._console.print(text)

    def _positions(self, trace: api.Reply) -> None:
        for row in trace["rows"]:
            places = "; ".join(f"{place['document']}, {place['place']}" for place in row["places"])
            more = row["count"] - len(row["places"])
            self._print([f"{row['token'] or '(end)'}: {places}" + (f"; and {more:,} more" if more else "")])

    def _contexts(self, trace: api.Reply) -> None:
        for place in analysis.trace(self._corpus, sentence=trace["tokens"], n=trace["n"]).places():
            before, word, after = map(harmless, place.passage(36))
            where = harmless(f"{place.document.name}, {place.label}: ")
            self._console.print(Text.assemble((where, "dim"), before, (f"[{word}]", "bold reverse"), after))

    def _breaks(self, trace: api.Reply) -> None:
        self._print([*steps(trace), f"Continuity breaks: {trace['breaks']}", *patches(trace)])

    def _print(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._console.print(json.dumps({"message": line}) if self._as_json else harmless(line))
