"""Hatch runs this as it builds the wheel, so that `pip install .` brings the word data that poems need."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Pronunciations(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "scripts/pronunciations.py")), run_name="__main__")
