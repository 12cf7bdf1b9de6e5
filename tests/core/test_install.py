"""The wheel works by itself, outside the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

from oracles import A

from wordquilt import Corpus

ROOT = Path(__file__).parents[2]


def test_the_wheel_is_pure_python_and_whole(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("wordquilt-*-py3-none-any.whl")
    sources = {path.relative_to(ROOT / "pycore").as_posix() for path in (ROOT / "pycore").rglob("*.py")}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.endswith(".py")} == sources
    Corpus.from_text(A).save(tmp_path / "a.quilt")
    command = [sys.executable, "-S", "-m", "wordquilt", "read", "a.quilt"]
    assert (
        subprocess.check_output(command, cwd=tmp_path, env={"PYTHONPATH": str(wheel)}, text=True) == A + "\n"
    )
