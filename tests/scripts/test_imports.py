"""The imports of the JavaScript under web/ run one way."""

import re
from graphlib import TopologicalSorter

from browser.driving import ROOT

WEB = (ROOT / "web").resolve()
LAYERS = ["runtime", "components", "widget", "app"]

IMPORT = re.compile(r'(?:from |import |import\(\s*)"(\.[^"]+)"')
COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def loaded_by(source):
    """The modules that some code loads, at once or later. Those in its JSDoc are only types."""
    return IMPORT.findall(COMMENT.sub("", source))


def imports(named_by):
    """Each module, and the modules that it names. Paths are relative to web/."""
    return {
        path.relative_to(WEB): [
            (path.parent / name).resolve().relative_to(WEB) for name in named_by(path.read_text("utf-8"))
        ]
        for path in WEB.rglob("*.js")
    }


def test_no_folder_uses_a_later_one_even_for_its_types():
    pairs = [(module, used) for module, all_used in imports(IMPORT.findall).items() for used in all_used]
    assert pairs
    against = [pair for pair in pairs if LAYERS.index(pair[0].parts[0]) < LAYERS.index(pair[1].parts[0])]
    assert against == []


def test_no_modules_import_each_other_in_a_circle():
    graph = imports(loaded_by)
    assert any(graph.values())
    TopologicalSorter(graph).prepare()


def test_a_dynamic_import_counts_toward_a_circle_and_a_type_does_not():
    source = """
        import { a } from "./a.js";
        import "./b.js";
        /** @type {import("./type.js").Type} */
        export const load = () => import("./c.js");
    """
    assert loaded_by(source) == ["./a.js", "./b.js", "./c.js"]
