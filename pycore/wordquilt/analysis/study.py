"""What the lab's functions share: each is a job with declared options, and can be called with keywords."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Generic, Never, TypeVar, get_type_hints

from wordquilt.corpus import Corpus
from wordquilt.errors import Named, WordquiltError
from wordquilt.jobs import Job, finish
from wordquilt.options import Options, declared_in

Chosen = TypeVar("Chosen", bound=Options)
Result = TypeVar("Result")


class Study(Generic[Chosen, Result]):
    """Decorates `job(corpus, options)`, so that `job(corpus, **keywords)` runs it to its end."""

    def __init__(self, job: Callable[[Corpus, Chosen], Job[Result]]) -> None:
        self.job = job
        self.options: type[Chosen] = get_type_hints(job)["options"]
        self.__name__, self.__doc__ = job.__name__, job.__doc__

    def __call__(self, corpus: Corpus, *unnamed: Never, **keywords: Any) -> Result:
        if unnamed or not isinstance(corpus, Corpus):
            names = ", ".join(one.name for one in declared_in(self.options))
            raise WordquiltError(f"{self.__name__} takes a Corpus and then keywords: choose from {names}.")
        return finish(self.job(corpus.fixed(), self.options(**keywords)))


def only_with(options: Options, name: str, other: str, value: object) -> None:
    """Refuse an option that was given, if it would do nothing because the `other` one lacks this value."""
    if vars(options).get(name) is not None and getattr(options, other) != value:
        raise WordquiltError(
            Named(name),
            " applies only with ",
            Named(other, value),
            ": use that, or leave it out.",
            demand=name,
            relax={name: None},
        )


def one_or_other(options: Options, name: str, other: str) -> None:
    if getattr(options, name) and getattr(options, other):
        raise WordquiltError(
            Named(other),
            " is in place of ",
            Named(name),
            ": give one of them.",
            demand=other,
            relax={other: None},
        )


def orders_in(orders: str | int | Sequence[int]) -> list[int]:
    """`"2-4,10"` -> `[2, 3, 4, 10]`."""
    listed = str(orders) if isinstance(orders, str | int) else ",".join(map(str, orders))
    found: list[int] = []
    for part in listed.replace("–", "-").split(","):
        match = re.fullmatch(r"\s*([0-9]{1,3})(?:\s*-\s*([0-9]{1,3}))?\s*", part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= 100:
            message = f" cannot be {listed!r:.40}: give orders from 1 to 100, such as 2-5 or 2,3,10."
            raise WordquiltError(Named("orders"), message, demand="orders", relax={"orders": None})
        found += range(int(match[1]), int(match[2] or match[1]) + 1)
    return list(dict.fromkeys(found))
