"""Options are declared once, as dataclass fields; the library, the command and the worker all read them."""

import dataclasses
import math
from collections.abc import Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, dataclass_transform, get_args, get_origin

from wordquilt.errors import Named, WordquiltError


def option(default: Any, about: str, *, least: float | None = None, most: float | None = None) -> Any:
    """A dataclass field with its help text and, for numbers, its range."""
    return dataclasses.field(default=default, metadata={"about": about, "least": least, "most": most})


def as_list(value: str | Sequence[str] | None) -> list[str]:
    """One phrase, several or none, as a list without blanks."""
    return [phrase for phrase in ([value] if isinstance(value, str) else value or ()) if phrase.strip()]


class Option(NamedTuple):
    """One field: it takes a value of one of `types`, one of `choices`, or a list of `item`."""

    name: str
    default: Any
    about: str
    types: tuple[type, ...]
    choices: tuple[str, ...]
    item: type | None
    least: float | None
    most: float | None

    def accepts(self, value: object) -> bool:
        if self.item and isinstance(value, list | tuple | range):
            return all(self._is_one_of((self.item,), one) for one in value)
        return value in self.choices or self._is_one_of(self.types, value)

    def _is_one_of(self, types: tuple[type, ...], value: object) -> bool:
        if isinstance(value, bool):
            return bool in types
        if not isinstance(value, int | float):
            return isinstance(value, types)
        is_number = float in types or (int in types and isinstance(value, int))
        too_small = self.least is not None and value < self.least
        too_large = self.most is not None and value > self.most
        return is_number and -math.inf < value < math.inf and not too_small and not too_large

    def wanted(self) -> str:
        """What it accepts, in words."""
        span = "" if self.least is None else f" from {self.least:,}"
        span += "" if self.most is None else f" to {self.most:,}"
        names = {int: f"a whole number{span}", float: f"a number{span}", str: "text", bool: "true or false"}
        kinds = [names.get(kind) or f"a {kind.__name__}" for kind in self.types if kind is not NoneType]
        lists = [f"a list in which each is {names[self.item]}"] if self.item else []
        return " or ".join([*kinds, *lists, *map(repr, self.choices)])


@dataclass_transform(kw_only_default=True)
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Options:
    """A group of options, checked when it is made. Each subclass is a dataclass."""

    def __init_subclass__(cls) -> None:
        # Generating methods for every group would take a third of the time of importing the package.
        dataclasses.dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    def __init__(self, /, **values: Any) -> None:
        group = {declared.name: declared for declared in declared_in(type(self))}
        for name, value in values.items():
            if name not in group:
                raise WordquiltError(f"There is no option {name!r:.40}: choose from {', '.join(group)}.")
            if value is not group[name].default and not group[name].accepts(value):
                rest = f" cannot be {value!r:.40}: give {group[name].wanted()}."
                raise WordquiltError(Named(name), rest, demand=name, relax={name: None})
        vars(self).update(values)
        self.check()

    def check(self) -> None:
        """Raise an error if options that are each right contradict one another."""


def declared_in(group: type[Options]) -> list[Option]:
    """The options of a group, in the order of their declaration."""
    return list(map(_declaration, dataclasses.fields(group)))


@cache
def _declaration(field: "dataclasses.Field[Any]") -> Option:
    kinds = get_args(field.type) if get_origin(field.type) in (Union, UnionType) else (field.type,)
    return Option(
        name=field.name,
        default=field.default,
        types=tuple(kind for kind in kinds if isinstance(kind, type)),
        choices=tuple(one for kind in kinds if get_origin(kind) is Literal for one in get_args(kind)),
        item=next((get_args(kind)[0] for kind in kinds if get_origin(kind) is Sequence), None),
        **field.metadata,
    )
