"""Options are declared once, as dataclass fields; the library, the command and the worker all read them."""

import dataclasses
import math
from collections.abc import Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from wordquilt.errors import WordquiltError

Declared = TypeVar("Declared", bound="Options")


def option(default: Any, about: str, *, least: float | None = None, most: float | None = None) -> Any:
    """A dataclass field with its help text and, for numbers, its range."""
    return dataclasses.field(default=default, metadata={"about": about, "least": least, "most": most})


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
        kinds = [names[kind] for kind in self.types if kind in names]
        lists = [f"a list in which each is {names[self.item]}"] if self.item else []
        return " or ".join([*kinds, *lists, *map(repr, self.choices)])


@dataclasses.dataclass(frozen=True)
class Options:
    """A group of options, checked when it is made."""

    def __post_init__(self) -> None:
        for declared in declared_in(type(self)):
            value = getattr(self, declared.name)
            if value is not declared.default and not declared.accepts(value):
                raise WordquiltError(
                    f"{declared.name} cannot be {value!r:.40}: give {declared.wanted()}.",
                    demand=declared.name,
                    relax={declared.name: None},
                )

    @classmethod
    def of(cls: type[Declared], values: Mapping[str, Any]) -> Declared:
        """The group made from keywords or a request, with a clear error for a name that it lacks."""
        names = [declared.name for declared in declared_in(cls)]
        for name in values:
            if name not in names:
                raise WordquiltError(f"There is no option {name!r:.40}: choose from {', '.join(names)}.")
        return cls(**values)


def declared_in(group: type[Options]) -> list[Option]:
    """The options of a group, in the order of their declaration."""
    return list(map(_declaration, dataclasses.fields(group)))


@cache
def _declaration(field: "dataclasses.Field[Any]") -> Option:
    kinds = get_args(field.type) if get_origin(field.type) in (Union, UnionType) else (field.type,)
    return Option(
        name=field.name,
        default=field.default,
        types=tuple(kind for kind in kinds if kind in (int, float, str, bool, NoneType)),
        choices=tuple(one for kind in kinds if get_origin(kind) is Literal for one in get_args(kind)),
        item=next((get_args(kind)[0] for kind in kinds if get_origin(kind) is Sequence), None),
        **field.metadata,
    )
