"""The Python side of the site's worker: runs requests in short slices, with JSON in and out.

Between two slices the worker reads its messages, which is how a job shows progress and is cancelled.
"""

import json
import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from time import monotonic
from typing import Any, ClassVar, Protocol
from zipimport import zipimporter

from wordquilt import api, needs
from wordquilt.errors import WordquiltError
from wordquilt.jobs import Job

SLICE_SECONDS = 0.03


class Buffer(Protocol):
    """A JavaScript byte array."""

    def to_bytes(self) -> bytes: ...


def add_archive(path: str) -> None:
    """Make the modules in a zip importable."""
    if not _Archives.paths:
        sys.meta_path.insert(0, _Archives)
    _Archives.paths.append(path)


class _Archives:
    """Finds modules in the zips that came late. `sys.path` will not do, as a package may lie in several."""

    paths: ClassVar[list[str]] = []

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        package = name.rpartition(".")[0].replace(".", "/")
        specs = (zipimporter(f"{path}/{package}").find_spec(name) for path in cls.paths)
        return next((spec for spec in specs if spec and spec.loader), None)


class Runner:
    """One session, and its unfinished jobs by the numbers that the page gave them."""

    def __init__(self, limit: int) -> None:
        self._session = api.Session(limit=limit)
        self._jobs: dict[int, Job[dict[str, Any]]] = {}
        self._data = b""

    def begin(self, number: int, request: str, files: Iterable[tuple[str, Buffer]]) -> None:
        self._jobs[number] = self._job(request, [(name, data.to_bytes()) for name, data in files])

    def advance(self, number: int) -> str:
        """Run a job for one slice. The JSON has one of the keys progress, reply, error, data and need."""
        deadline = monotonic() + SLICE_SECONDS
        try:
            progress = next(self._jobs[number])
            while monotonic() < deadline and not isinstance(progress, needs.Need):
                progress = next(self._jobs[number])
        except StopIteration as stop:
            if isinstance(stop.value.get("data"), bytes):
                self._data = stop.value["data"]
                return json.dumps({"data": True})
            return json.dumps({"reply": stop.value})
        except WordquiltError as error:
            return json.dumps(api.error_reply(error))
        except MemoryError:
            short = WordquiltError("The browser ran out of memory: try a shorter text.")
            return json.dumps(api.error_reply(short))
        if isinstance(progress, needs.Need):
            return json.dumps({"need": progress.stage})
        return json.dumps({"progress": progress._asdict()})

    def take_data(self) -> bytes:
        """The bytes of the reply that was just announced, which JSON cannot carry."""
        data, self._data = self._data, b""
        return data

    def drop(self, number: int) -> None:
        """Forget a job, finished or not."""
        if job := self._jobs.pop(number, None):
            job.close()

    def _job(self, request: str, files: list[tuple[str, bytes]]) -> Job[dict[str, Any]]:
        return (yield from self._session.handle(json.loads(request), files))
