"""Make the archives of Python that the browser loads."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).parent.parent
PYODIDE = ROOT / "node_modules/pyodide"
STOCK_STDLIB = PYODIDE / "python_stdlib.zip"
SOURCES = ROOT / "pysrc"

SHOWN_TO_READERS = ("/games/named/", "/solutions/", "/leetcode/")  # so kept as source too
NATIVE_ONLY = {"cli.py", "__main__.py", "contained.py", "marking", "solving.py"}
NATIVE_ONLY |= {"author_path.py", "tasks.py", "writing.py"}
SANDBOX_ONLY = ("/checker/", "/problems/")  # half of our code, which a visitor never runs

Files = dict[str, bytes]


def archives(work: Path) -> Files:
    """Each archive by its key in the widget's FILES. `work` is an empty folder in the checkout."""
    stock = unzipped(STOCK_STDLIB)
    ours = python_files(SOURCES, "divisor_game")
    texts = {name: text for name, text in ours.items() if any(s in name for s in SHOWN_TO_READERS)}
    texts |= python_files(SOURCES, "divisor_game", "en.json")
    stand_ins = python_files(ROOT / "tooling/stand_ins")
    # A reader's code gets all of Python's own library, but no installer and no event loop.
    stock |= {name: it for name, it in stand_ins.items() if name.startswith("pyodide/")}

    used = modules_in_use(stock | stand_ins, "divisor_game.bridge", work)
    by_sandbox = modules_in_use(stock, "divisor_game.bridge.sandbox", work)
    wanted = {name: stock[name] for name in {*used, *by_sandbox}}
    bytecode = precompiled(wanted | ours, work)

    def compiled(names: Iterable[str]) -> Files:
        return {f"{name}c": bytecode[f"{name}c"] for name in names}

    solver = compiled(ours) | texts
    built = {
        "stdlib": zipped(compiled(used) | precompiled(stand_ins, work)),
        # Source is smaller than bytecode, and a reader's code imports little of the rest.
        "fullStdlib": zipped(compiled(wanted) | without(stock, wanted)),
        "solver": zipped({name: it for name, it in solver.items() if not _is_for_sandbox(name)}),
        "fullSolver": zipped(solver),
    }
    prove_it_starts(built, work)
    return built


def _is_for_sandbox(name: str) -> bool:
    return any(part in name for part in SANDBOX_ONLY)


def python_files(root: Path, package: str = "", pattern: str = "*.py") -> Files:
    names = (path.relative_to(root) for path in (root / package).rglob(pattern))
    return {
        it.as_posix(): (root / it).read_bytes() for it in names if NATIVE_ONLY.isdisjoint(it.parts)
    }


def modules_in_use(stdlib: Files, bridge: str, work: Path) -> list[str]:
    (work / "library.zip").write_bytes(zipped(stdlib, level=1))
    return list(json.loads(in_pyodide("list_modules.py", work / "library.zip", bridge)))


def precompiled(sources: Files, work: Path) -> Files:
    archive = work / "sources.zip"
    archive.write_bytes(zipped(sources))
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    # pyodide-build compiles with the Python that runs it, and does not check which that is.
    if python.startswith(f"3.{sys.version_info.minor}.") and find_spec("pyodide_build"):
        # No docstrings and no time stamps: fewer bytes, and the same bytes every time.
        environment = os.environ | {"PYTHONOPTIMIZE": "2", "SOURCE_DATE_EPOCH": "0"}
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
        subprocess.run(command, env=environment, check=True)
    else:
        in_pyodide("compile_zip.py", STOCK_STDLIB, mounted(archive))
    return unzipped(archive)


def prove_it_starts(built: Files, work: Path) -> None:
    """Bytecode for the wrong Python, or a missing module, must fail here and not in a browser."""
    for key in ("stdlib", "solver"):
        (work / f"{key}.zip").write_bytes(built[key])
    in_pyodide("first_verdict.py", work / "stdlib.zip", mounted(work / "solver.zip"))


def in_pyodide(script: str, stdlib: Path, argument: str) -> str:
    command = ["node", "tooling/pyodide_node.mjs", f"tooling/in_pyodide/{script}", str(stdlib)]
    return subprocess.check_output([*command, argument], cwd=ROOT, text=True)


def mounted(path: Path) -> str:
    return f"/repo/{path.relative_to(ROOT).as_posix()}"


def without(files: Files, others: Files) -> Files:
    return {name: content for name, content in files.items() if name not in others}


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Files, level: int = 9) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=level)
    return buffer.getvalue()
