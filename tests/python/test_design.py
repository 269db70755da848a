"""The rules that the architecture page states."""

import ast
import re
from importlib.util import resolve_name

import pytest

from tests.support.paths import ROOT, catalogue
from tooling.sentences import sentences

# From the top down. The files that are not named are at the bottom.
WIDGET = [
    "embed.ts",
    "index.ts",
    "element",
    "views",
    "trace",
    "match",
    "stage",
    "editor",
    "controls",
    "problems.ts",
    "links",
    "python",
]
SOLVER = [
    "__main__",
    "cli",
    "solving",
    "mkdocs_divisor_game",
    "marking",
    "variants",
    "bridge",
    "checker",
    "problems",
    "prose",
    "games",
    "classic",
]


def depth(name, layers):
    return layers.index(name) if name in layers else len(layers)


def widget_imports():
    """Each file with one that it imports, as paths from widget/src. Types alone do not count."""
    root = ROOT / "widget/src"
    imports = r'(?:(?:import|export) (?!type )[^;]*?|import\()"(\..*?)"[;)]'
    for path in root.rglob("*.[jt]s"):
        for name in re.findall(imports, path.read_text().replace("typeof import(", "")):
            if (target := (path.parent / name).resolve()).is_relative_to(root):
                yield path.relative_to(root), target.relative_to(root)


def test_no_import_of_the_widgets_runs_upward():
    found = list(widget_imports())
    assert len(found) > 150
    for path, target in found:
        assert depth(path.parts[0], WIDGET) <= depth(target.parts[0], WIDGET), (path, target)


def test_the_python_clients_know_nothing_of_a_view():
    for path in (ROOT / "widget/src/python").rglob("*.ts"):
        assert '/context"' not in path.read_text(), path


def test_no_view_imports_another():
    def view_of(path):
        return path.parts[0] == "views" and path.parts[1].removesuffix(".ts")

    for path, target in widget_imports():
        if view_of(path) and view_of(target) and "generated" not in path.name:
            assert view_of(path) == view_of(target), (path, target)


@pytest.mark.parametrize(
    "model",
    [
        "views/code/checker",
        "views/table/table",
        "views/play/play",
        "views/lab/lab",
        "views/lab/rules",
        "editor/open-draft",
        "controls/box",
        "python/run",
        "trace/tracer",
    ],
)
def test_a_model_has_no_markup_no_sentences_and_no_hand_on_the_focus(model):
    assert not re.search(
        r'from "(lit|.*/(words|reveal)")', (ROOT / f"widget/src/{model}.ts").read_text()
    )


def test_our_site_keeps_out_of_the_widget_and_the_widget_out_of_the_address():
    for path in (ROOT / "docs").rglob("*.js"):
        assert not re.search("shadowRoot|composedPath", path.read_text()), path
    for path in (ROOT / "widget/src").rglob("*.ts"):
        assert not re.search(r"pushState|replaceState|location\.\w+ = ", path.read_text()), path


def solver_imports():
    """Each file, its layer and one that it imports. The plugin's package is one layer."""

    def layer(parts):
        return parts[1] if parts[0] == "divisor_game" and parts[1:] else parts[0]

    for path in (ROOT / "pysrc").rglob("*.py"):
        parts = path.relative_to(ROOT / "pysrc").with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom) and parts[1:] != ("__init__",):
                name = "." * getattr(node, "level", 0) + (getattr(node, "module", "") or "")
                module = [resolve_name(name, ".".join(parts[:-1]))] if name else []
                for alias in node.names:
                    target = ".".join([*module, alias.name]).split(".")
                    if target[0].endswith("divisor_game"):
                        yield path, layer(parts), layer(target)


def test_no_import_of_the_solvers_runs_upward():
    found = list(solver_imports())
    assert ("cli", "mkdocs_divisor_game") in {(here, there) for _, here, there in found}
    for path, here, there in found:
        assert depth(here, SOLVER) <= depth(there, SOLVER), path


def test_only_its_own_file_names_a_problem_that_is_written_as_one():
    files = [path for folder in ("pysrc", "tooling") for path in (ROOT / folder).rglob("*.py")]
    naming = [it for it in files if re.search("486|877|TheWinner|stoneGame", it.read_text())]
    assert {it.parent.name for it in naming} == {"leetcode"}


def test_the_architecture_page_lists_the_layers_in_that_order():
    page = (ROOT / "docs/project/architecture.md").read_text()
    widget, solver = page.split("| `widget/src/`")[1].split("| `pysrc/divisor_game/`")
    for table, layers in (
        (widget, [it.removesuffix(".ts") for it in WIDGET[2:]]),
        (solver.split("\n\n")[0], SOLVER[1:]),
    ):
        assert re.findall(r"^\| `(?:\.\./)?(\w+)[/.]", table, re.MULTILINE) == layers


def test_english_has_a_singular_for_just_the_sentences_that_count():
    assert set(catalogue("en")["sentences"]) == {key for key in sentences() if "{count}" in key}
