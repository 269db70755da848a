"""Write the widget's files into a folder that may hold other people's."""

import json
from hashlib import sha256
from pathlib import Path

from . import ENTRY, widget_files

# What we wrote, as {name: SHA-256}. A file that no longer matches is somebody else's.
RECORD = ".divisor-game.json"


def export(directory: Path) -> int:
    """Write every file, or none, and say how many. An older export's hashed files stay,
    because pages that are open or cached still ask for them."""
    if directory.exists() and not directory.is_dir():
        raise NotADirectoryError(f"{directory} is a file. Name a folder.")
    files = {path.name: path.read_bytes() for path in widget_files()}
    hashes = {name: sha256(content).hexdigest() for name, content in files.items()}
    record = _read_record(directory / RECORD)
    for name in files:
        target = directory / name
        if _is_taken(target) and _hash(target) not in (hashes[name], record.get(name, "")):
            raise _not_ours(target)

    directory.mkdir(parents=True, exist_ok=True)
    # The entry goes last, so that a live server never names a file that is not there yet.
    for name in sorted(files, key=lambda name: name == ENTRY):
        (directory / name).write_bytes(files[name])
    (directory / RECORD).write_text(json.dumps({"divisor-game": record | hashes}, indent=2))
    return len(files)


def _read_record(path: Path) -> dict[str, str]:
    if not _is_taken(path):
        return {}
    if _hash(path) is None:
        raise _not_ours(path)
    try:
        return dict(json.loads(path.read_bytes())["divisor-game"])
    except (ValueError, KeyError, TypeError):
        raise _not_ours(path) from None


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _hash(path: Path) -> str | None:
    plain = path.is_file() and not path.is_symlink()
    return sha256(path.read_bytes()).hexdigest() if plain else None


def _not_ours(path: Path) -> FileExistsError:
    return FileExistsError(
        f"{path} is not a file that export wrote, so nothing was written. "
        "Move it, or name another folder."
    )
