"""Settings that every test shares."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

BOOKS = Path(os.environ.get("WORDQUILT_BOOKS") or Path(__file__).parents[1] / ".cache/books")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


class Outside:
    """Files that the repository does not carry: `shared / "texts/pg11.txt"`, `shared / "samples/posts"`.

    They are looked for under WORDQUILT_SHARED, and `texts/` then in the cache of `npm run books`. Naming one
    that is missing skips the test, or fails it if it is a book and WORDQUILT_NEED_BOOKS is set.
    """

    def __init__(self, folder=""):
        self._folder = folder

    def __truediv__(self, name):
        top, *rest = (self._folder, name) if self._folder else name.split("/")
        if top == "texts" and not rest:
            return Outside(top)
        given = os.environ.get("WORDQUILT_SHARED")
        folders = [*([Path(given, top)] if given else []), *([BOOKS] if top == "texts" else [])]
        for folder in folders:
            if (path := folder.joinpath(*rest)).exists():
                return path.resolve()
        if top != "texts":
            pytest.skip(f"set WORDQUILT_SHARED to a folder that holds {top}/")
        give_up = pytest.fail if os.environ.get("WORDQUILT_NEED_BOOKS") else pytest.skip
        return give_up(f"{rest[-1]} is missing: run `npm run books`")


@pytest.fixture(scope="session")
def shared():
    return Outside()
