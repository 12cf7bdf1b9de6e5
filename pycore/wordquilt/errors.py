"""The one error that Wordquilt raises on purpose."""

from collections.abc import Mapping, Sequence


class WordquiltError(Exception):
    """Something could not be done. The message names the cause and a fix, on one line.

    Where one option is to blame, `demand` is its name. `relax` holds the changes of options that are
    likely to help (`None` means "leave it out"), and `suggestions` the near spellings of an unknown word.
    """

    def __init__(
        self,
        message: str,
        *,
        demand: str | None = None,
        relax: Mapping[str, object] | None = None,
        suggestions: Sequence[str] = (),
    ) -> None:
        super().__init__(message)
        self.demand = demand
        self.relax = dict(relax or {})
        self.suggestions = list(suggestions)

    def __reduce__(self) -> tuple[object, ...]:
        """Lets every kind of it come back from another process, whatever its own arguments are."""
        return Exception.__new__, (type(self), *self.args), vars(self)
