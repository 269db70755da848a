"""Files of this package as text: catalogues, and the code that readers are shown."""

from pkgutil import get_data


def text_of(package: str, file: str) -> str:
    return (get_data(package, file) or b"").decode()


def source_of(module: str) -> str:
    package, _, name = module.rpartition(".")
    return text_of(package, f"{name}.py")
