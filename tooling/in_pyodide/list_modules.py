"""Print the files that the given bridge imports: at its start, and for all that it can be asked."""

import json
import sys
from importlib import import_module


def loaded_from(root: str) -> list[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted(file.removeprefix(root) for file in files if file.startswith(root))


sys.path.append("/repo/pysrc")
bridge = import_module(sys.argv[1])
core = loaded_from("/repo/pysrc/")
for name in bridge.OPERATIONS.values():
    import_module(name)
stdlib = loaded_from(f"/lib/python3{sys.version_info.minor}.zip/")
# zipimport decodes file names with it on some archives only, and cannot import it later.
print(json.dumps({"core": core, "stdlib": [*stdlib, "encodings/cp437.py"]}))
