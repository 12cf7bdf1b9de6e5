"""Long work as generators, so that a caller can show progress and stop between two slices."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
P = TypeVar("P")


class Progress(NamedTuple):
    """How far one stage of a job has come, such as `Progress("Reading", 3, 10)`."""

    stage: str
    done: int
    total: int


Job: TypeAlias = Generator[Progress, None, T]


def finish(job: Generator[P, None, T], watch: Callable[[P], object] | None = None) -> T:
    """Run a job, or any other steps, to the end and return the result."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if watch:
            watch(progress)
