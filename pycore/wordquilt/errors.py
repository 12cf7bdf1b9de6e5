"""The one error that Wordquilt raises on purpose."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Named(NamedTuple):
    """An option within a message, perhaps with a value. Each front end spells it in its own way."""

    option: str
    value: object = None

    def __str__(self) -> str:
        return self.option if self.value is None else f"{self.option}={self.value!r:.80}"


Part = str | Named


class WordquiltError(Exception):
    """Something could not be done. The message names the cause and a fix, on one line.

    It is made of `parts`: `WordquiltError("Too short: raise ", Named("max_words"), ".")`.
    Where one option is to blame, `demand` is its name. `relax` holds the changes of options that are
    likely to help (`None` means "leave it out"), and `suggestions` the near spellings of an unknown word.
    """

    def __init__(
        self,
        *parts: Part,
        demand: str | None = None,
        relax: Mapping[str, object] | None = None,
        suggestions: Sequence[str] = (),
    ) -> None:
        self.parts = parts
        super().__init__(self.worded(str))
        self.demand = demand
        self.relax = dict(relax or {})
        self.suggestions = list(suggestions)

    def worded(self, spell: Callable[[Named], str]) -> str:
        """The message, with each option as a function spells it."""
        return "".join([part if isinstance(part, str) else spell(part) for part in self.parts])

    def __reduce__(self) -> tuple[object, ...]:
        """Lets every kind of it come back from another process, whatever its own arguments are."""
        return Exception.__new__, (type(self), *self.args), vars(self)
