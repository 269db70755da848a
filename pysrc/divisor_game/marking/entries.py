"""What was handed in, as a tree. A zip is a folder in it, and a file is its code."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..checker import Status
from .platforms import MOODLE

_CLUTTER = ("__MACOSX", "__pycache__", "node_modules")
VENV_SIGN = "pyvenv.cfg"
_VENV_PARTS = (VENV_SIGN, "bin", "etc", "include", "lib", "lib64", "scripts", "share")


class Mark(NamedTuple):
    file: str
    status: Status | Literal["skipped"]
    n: int | None
    message: str
    student: str | None = None
    line: int | None = None
    input: str | None = None


class File(NamedTuple):
    file: str  # its whole path
    name: str
    source: str = ""
    mark: Mark | None = None  # if it is not to be checked


class Folder(NamedTuple):
    file: str
    name: str
    entries: list["Entry"]


Entry = Folder | File


def error(file: str, name: str, message: str) -> File:
    return File(file, name, mark=Mark(file, "error", None, message))


def skipped(file: str, name: str, message: str) -> File:
    return File(file, name, mark=Mark(file, "skipped", None, message))


def files_in(entries: list[Entry]) -> Iterator[File]:
    for entry in entries:
        yield from files_in(entry.entries) if isinstance(entry, Folder) else [entry]


def is_clutter(name: str, in_venv: bool) -> bool:
    """A student's folder may also be a virtual environment, so only that one's own parts go."""
    # Moodle starts with the student's name, whatever that is. macOS adds a twin with "._".
    is_hidden = name.startswith("._" if MOODLE.match(name) else ".")
    return is_hidden or name in _CLUTTER or (in_venv and name.lower() in _VENV_PARTS)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")
