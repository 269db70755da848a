"""What `pyodide py-compile` does to a zip, for a host whose Python is not Pyodide's."""

import py_compile
import sys
from pathlib import Path
from zipfile import ZipFile

with ZipFile(sys.argv[1]) as archive:
    sources = {name: archive.read(name) for name in archive.namelist()}
with ZipFile(sys.argv[1], "w") as archive:
    for name, source in sources.items():
        Path("module.py").write_bytes(source)
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        py_compile.compile("module.py", "module.pyc", name, True, 2, mode)
        archive.writestr(f"{name}c", Path("module.pyc").read_bytes())
