"""Print the files of the standard library that the given bridge imports."""

import json
import sys
from importlib import import_module

sys.path.append("/repo/pysrc")
import_module(sys.argv[1])
root = f"/lib/python3{sys.version_info.minor}.zip/"
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
used = sorted(file.removeprefix(root) for file in files if file.startswith(root))
# zipimport decodes file names with it on some archives only, and cannot import it later.
print(json.dumps([*used, "encodings/cp437.py"]))
