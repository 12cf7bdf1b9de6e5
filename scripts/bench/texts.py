"""The texts that are measured on."""

import os
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOOKS = Path(os.environ.get("WORDQUILT_BOOKS") or ROOT / ".cache/books")
WORK = ROOT / ".cache/bench"

DATASETS = ROOT / "node_modules/@stdlib"


@cache
def moby_dick() -> str:
    folder = DATASETS / "datasets-moby-dick/data"
    names = [*(f"chapter_{number}.txt" for number in range(1, 136)), "epilogue.txt"]
    return "\n\n".join((folder / name).read_text("utf-8") for name in names)


@cache
def addresses() -> str:
    """Every State of the Union address: 10 MB."""
    return "\n\n".join(path.read_text("utf-8") for path in sorted(DATASETS.glob("datasets-sotu/data/*.txt")))


def opening(text: str, words: int) -> str:
    return " ".join(text.split(" ")[:words])


def book(name: str) -> Path | None:
    """A file that `npm run books` has fetched."""
    return BOOKS / name if (BOOKS / name).exists() else None
