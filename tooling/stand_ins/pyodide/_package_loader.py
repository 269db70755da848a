"""Stands in for Pyodide's package installer. Our workers install nothing."""


class _Folder:
    """Pyodide calls `__str__` on these from JavaScript, where a plain str would have none."""

    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
