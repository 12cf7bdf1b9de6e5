"""Options as they are typed in a terminal."""

import shlex

from wordquilt.errors import Named


def flag(name: str) -> str:
    return "-n" if name == "n" else "--" + name.replace("_", "-")


def spelt(named: Named) -> str:
    """`Named("max_words", 5)` -> `--max-words=5`. An order is `n=2`, as in all that the command prints."""
    name, value = flag(named.option), named.value
    if named.option == "n" and value:
        return str(named)
    if value is None or value is True:
        return name
    values: list[object] = list(value) if isinstance(value, list | tuple | range) else [value]
    if not all(isinstance(one, str) for one in values):
        values = [",".join(map(str, values))]
    return " ".join(f"{name}={shlex.quote(f'{one:.80}')}" for one in values)
