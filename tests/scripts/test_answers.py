"""The lesson reads a number as pupils type it."""

import json
import subprocess
from pathlib import Path

MODULE = Path(__file__).parents[2] / "web/app/lab/lesson/numbers.js"
NEITHER = ["", "The", " the ", "4 or 5", "-4", "twenty-one", "1.2.3", "constructor"]
COUNTS = {
    4: ["4", " 4 ", "4.", "Four", "4 times", "four times!", "about 4", "\uff14"],
    0: ["0", "none", "zero"],
    0.5: ["0.5"],
    None: [*NEITHER, "10%", "10 per cent", "2/3"],
}
PERCENTAGES = {
    60: [
        "60",
        "60 %",
        "60,0",
        "sixty percent",
        "0.6",
        "0,60",
        ".6",
        "3/5",
        "3 out of 5",
        "three in five",
        "⅗",
    ],
    0: ["0", "0%", "None", "0/10"],
    0.6: ["0.6%"],
    1: ["1"],
    None: [*NEITHER, "0/0"],
}


def read(typed, is_percentage):
    script = f"""import {{ numberIn }} from {json.dumps(MODULE.as_uri())};
        const [typed, isPercentage] = {json.dumps([typed, is_percentage])};
        console.log(JSON.stringify(typed.map((one) => numberIn(one, isPercentage))));"""
    numbers = json.loads(subprocess.check_output(["node", "--input-type=module"], input=script.encode()))
    return dict(zip(typed, numbers, strict=True))


def test_each_way_to_type_a_number_is_read_as_the_sort_that_was_asked_for():
    for ways, is_percentage in [(COUNTS, False), (PERCENTAGES, True)]:
        expected = {one: number for number, typed in ways.items() for one in typed}
        assert read(list(expected), is_percentage) == expected
