"""The text of the modules that readers are shown: presets and reference solutions."""

from pkgutil import get_data


def source_of(module: str) -> str:
    package, _, name = module.rpartition(".")
    return (get_data(package, f"{name}.py") or b"").decode()
