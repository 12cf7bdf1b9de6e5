"""Settings that every test shares."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder that holds `texts/` and `samples/`: outside files, which the repository does not carry."""
    folder = os.environ.get("WORDQUILT_SHARED")
    if not folder or not (Path(folder) / "texts").is_dir():
        pytest.skip("set WORDQUILT_SHARED to a folder that holds texts/ and samples/")
    return Path(folder).resolve()
