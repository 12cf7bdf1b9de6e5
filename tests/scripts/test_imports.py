"""The imports of the JavaScript under web/ run one way."""

import re
from graphlib import TopologicalSorter

from browser.driving import ROOT

WEB = (ROOT / "web").resolve()
LAYERS = ["runtime", "components", "widget", "app"]

ANY_IMPORT = r'(?:from |import |import\()"(\.[^"]+)"'
STATIC_IMPORT = r'(?m)^(?:import|export) (?:[^;]*? from )?"(\.[^"]+)";'


def imports(pattern):
    """Each module, and the modules that it names. Paths are relative to web/."""
    return {
        path.relative_to(WEB): [
            (path.parent / name).resolve().relative_to(WEB)
            for name in re.findall(pattern, path.read_text("utf-8"))
        ]
        for path in WEB.rglob("*.js")
    }


def test_no_folder_uses_a_later_one_even_for_its_types():
    pairs = [(module, used) for module, all_used in imports(ANY_IMPORT).items() for used in all_used]
    assert pairs
    against = [pair for pair in pairs if LAYERS.index(pair[0].parts[0]) < LAYERS.index(pair[1].parts[0])]
    assert against == []


def test_no_modules_import_each_other_in_a_circle():
    graph = imports(STATIC_IMPORT)
    assert any(graph.values())
    TopologicalSorter(graph).prepare()
