"""The address of the picture in link previews, wherever the site is published."""

import os
import subprocess
from pathlib import Path

import pytest

PROBE = """import { addPreview } from "./scripts/build/pages.js";
console.log(addPreview({ add() {} }).preview);"""


def probed(**settings):
    env = os.environ | {"WORDQUILT_URL": "", "GITHUB_REPOSITORY": ""} | settings
    command = ["node", "--input-type=module", "--eval", PROBE]
    return subprocess.run(command, cwd=Path(__file__).parents[2], env=env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        ({}, ""),
        ({"GITHUB_REPOSITORY": "Ann/Quilt"}, "https://ann.github.io/Quilt/"),
        ({"GITHUB_REPOSITORY": "Ann/Ann.github.io"}, "https://ann.github.io/"),
        ({"GITHUB_REPOSITORY": "Ann/Quilt", "WORDQUILT_URL": "https://a.example/q"}, "https://a.example/q/"),
    ],
)
def test_the_picture_is_beside_the_page(settings, folder):
    assert probed(**settings).stdout.strip() == f"{folder}preview.png"


def test_half_an_address_is_refused():
    assert "Give the site’s whole address" in probed(WORDQUILT_URL="a.example/q").stderr
