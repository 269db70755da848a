"""The rules that the architecture page states."""

import re
from importlib.util import resolve_name

from tests.support.paths import ROOT, catalogue
from tooling.sentences import sentences

# From the top down. The files that are not named are at the bottom.
WIDGET = ["index.ts", "element", "views", "stage", "controls", "editor", "context.ts", "python"]
SOLVER = ["__main__", "cli", "bridge", "checker", "words", "games", "parsing"]


def depth(name, layers):
    return layers.index(name) if name in layers else len(layers)


def test_no_import_of_the_widgets_runs_upward():
    root = ROOT / "widget/src"
    for path in root.rglob("*.ts"):
        for name in re.findall(r'(?:from |import\(?\s?)"(\..*?)"', path.read_text()):
            target = (path.parent / f"{name}.ts").resolve()
            if target.is_relative_to(root):
                here, there = (depth(p.relative_to(root).parts[0], WIDGET) for p in (path, target))
                assert here <= there, (path, name)


def test_no_import_of_the_solvers_runs_upward():
    root = ROOT / "pysrc"
    for path in root.glob("divisor_game/**/*.py"):
        parts = path.relative_to(root).with_suffix("").parts
        for module, name in re.findall(r"from (\.\S*) import (\w+)", path.read_text()):
            there = [*resolve_name(module, ".".join(parts[:-1])).split("."), name][1]
            assert parts[1] == "__init__" or depth(parts[1], SOLVER) <= depth(there, SOLVER), path


def test_english_has_a_singular_for_just_the_sentences_that_count():
    assert set(catalogue("en")["sentences"]) == {key for key in sentences() if "{count}" in key}
