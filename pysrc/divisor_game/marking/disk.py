"""Read the files and folders that the teacher has named."""

from glob import glob
from pathlib import Path

from .entries import VENV_SIGN, Entry, Folder, error, is_clutter, is_zip, skipped
from .sources import read_file
from .zips import read_zip

_DEEPEST = 200  # folders, one inside another


def read_paths(paths: list[Path]) -> list[Entry]:
    """Not every shell expands a pattern such as *.py."""
    matches = (sorted(glob(str(it))) if not it.exists() else [] for it in paths)  # noqa: PTH207
    return [
        _read(Path(path))
        for named, found in zip(paths, matches, strict=True)
        for path in found or [str(named)]
    ]


def _read(path: Path, around: tuple[Path, ...] = ()) -> Entry:
    """Links are followed, but not in a circle. `around` is empty for a path that was named."""
    file, name = str(path), path.name or path.resolve().name
    try:
        if path.is_dir():
            if path.resolve() in around:
                return skipped(file, name, "It links to a folder that it is in.")
            if len(around) > _DEEPEST:
                return error(file, name, f"It is more than {_DEEPEST} folders deep.")
            inside, listed = (*around, path.resolve()), sorted(path.iterdir())
            in_venv = path / VENV_SIGN in listed
            kept = (it for it in listed if not is_clutter(it.name, in_venv))
            return Folder(file, name, [_read(it, inside) for it in kept])
        if around and not path.is_file():
            return error(file, name, "It is a broken link, or no ordinary file.")
        with path.open("rb") as opened:
            if is_zip(name):
                return read_zip(file, name, opened)
            return read_file(file, name, opened.read, named=not around)
    except OSError as cause:
        return error(file, name, f"It cannot be read: {cause.strerror}.")
