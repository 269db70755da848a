"""Files of this package: catalogues, the code that readers are shown, and the built widget."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
ASSETS = _PACKAGE / "assets"
_loader: Any = __spec__.loader  # which reads a zip too, and needs no import


def text_of(package: str, file: str) -> str:
    return str(_loader.get_data(str(_PACKAGE.joinpath(*package.split(".")[1:], file))).decode())


def source_of(module: str) -> str:
    package, _, name = module.rpartition(".")
    return text_of(package, f"{name}.py")
