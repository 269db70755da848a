"""Build the browser files into the package: `python -m tooling.assets`."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from divisor_game import EXACT_LIMIT
from divisor_game.classic.remoteness import TABLE
from divisor_game.sources import ASSETS

from . import typescript
from .runtime import ROOT, archives

NO_NODE = (
    "Building the Divisor Game widget needs Node.js 20 or later, with npm, and none was found. "
    "Install Node.js, or install a built wheel, which needs none."
)


def install_node_packages() -> None:
    """What the widget is built from, without the tools that only the tests need."""
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        raise SystemExit(NO_NODE)
    if not (ROOT / "node_modules/pyodide").is_dir():
        subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=ROOT, check=True)


def build() -> None:
    install_node_packages()
    typescript.write()
    (ROOT / ".build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=ROOT / ".build") as folder:
        work = Path(folder)
        for key, archive in archives(work).items():
            (work / f"{key}.zip").write_bytes(archive)
        (work / "lengths.bin").write_bytes(TABLE.packed(EXACT_LIMIT))
        subprocess.run(["node", "tooling/bundle.mjs", work, work / "out"], cwd=ROOT, check=True)
        shutil.rmtree(ASSETS, ignore_errors=True)
        shutil.move(work / "out", ASSETS)


if __name__ == "__main__":
    build()
