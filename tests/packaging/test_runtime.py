"""The files that we ship."""

import gzip
import re
import subprocess
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

from tests.support.paths import ASSETS, ROOT, asset

IN_PYODIDE = """
import sys
sys.path += [sys.argv[1], "/repo"]
from tests.python import test_solver
assert test_solver.game.__file__.startswith(sys.argv[1])
cases = [case for name, case in vars(test_solver).items() if name.startswith("test_")]
for case in cases:
    case()
print(len(cases))
"""


def test_the_solvers_own_cases_pass_in_pyodide(tmp_path):
    (tmp_path / "cases.py").write_text(IN_PYODIDE)
    solver = f"/repo/{asset('solver-*').relative_to(ROOT)}"
    command = ["node", "tooling/pyodide_node.mjs", tmp_path / "cases.py", asset("stdlib-*"), solver]
    cases = (ROOT / "tests/python/test_solver.py").read_text().count("\ndef test_")
    assert int(subprocess.check_output(command, cwd=ROOT)) == cases


def test_byte_budgets(host, serve):
    source = serve(ASSETS)
    host("SCRIPT<divisor-game></divisor-game>", source).number_is("12")
    sizes = {
        name: len(gzip.compress((ASSETS / name[1:]).read_bytes(), 6)) for name in source.requested
    }
    assert sum(sizes.values()) <= 4_000_000
    assert not [name for name in sizes if re.match("/(editor|painter|full|lengths)", name)]


def test_what_loads_at_the_start_is_all_bytecode():
    for pattern in ("stdlib-*", "solver-*"):
        with ZipFile(asset(pattern)) as archive:
            modules = [name.removesuffix("c") for name in archive.namelist() if ".py" in name]
            assert {archive.read(f"{name}c")[:4] for name in modules} == {MAGIC_NUMBER}


def test_a_visitor_does_not_download_the_checkers_python():
    with ZipFile(asset("solver-*")) as lean, ZipFile(asset("full-solver-*")) as full:
        extra = set(full.namelist()) - set(lean.namelist())
        assert extra and extra == {
            name for name in full.namelist() if re.search("/(checker|problems)/", name)
        }


def test_every_file_that_the_entry_loads_is_named_by_its_content():
    named = re.findall(r'name:"([\w-]+-(\w{10})\.\w+)"', (ASSETS / "divisor-game.js").read_text())
    assert len(named) == len(list(ASSETS.iterdir())) - 5  # two scripts, the frame, types, licences
    assert all(sha256((ASSETS / name).read_bytes()).hexdigest().startswith(h) for name, h in named)


def test_licences_travel_with_the_files():
    text = (ASSETS / "LICENSES.txt").read_text()
    names = "Emscripten expat libmpdec libffi HACL* mimalloc hiwire zlib bzip2 musl codemirror"
    names += " MiniLZ4 ErrorStackParser StackFrame"
    holders = ["Pierre Curto", "Eric Wendelin"]
    holders += ["Stefan Krah", "Thai Open Source", "Jean-loup Gailly", "Julian R Seward", "INRIA"]
    licences = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "= Lit ="]
    assert not [it for it in [*names.split(), *holders, *licences] if it not in text]
