"""Write the widget's files into a folder that may hold other people's."""

import json
from hashlib import sha256
from pathlib import Path

from divisor_game.writing import write_whole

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
        if _is_taken(target) and not _is_ours(target, files[name], record.get(name)):
            raise _not_ours(target)

    directory.mkdir(parents=True, exist_ok=True)
    # The entry goes last, so that a live server never names a file that is not there yet.
    for name in sorted(files, key=lambda name: name == ENTRY):
        write_whole(directory / name, files[name])
    write_whole(
        directory / RECORD, json.dumps({"divisor-game": record | hashes}, indent=2).encode()
    )
    return len(files)


def _is_ours(path: Path, content: bytes, recorded: str | None) -> bool:
    """As we recorded it, or as we would write it: whole, or as far as a full disk allowed."""
    if not _is_plain(path):
        return False
    found = path.read_bytes()
    return content.startswith(found) or sha256(found).hexdigest() == recorded


def _read_record(path: Path) -> dict[str, str]:
    if not _is_taken(path):
        return {}
    if not _is_plain(path):
        raise _not_ours(path)
    try:
        return dict(json.loads(path.read_bytes())["divisor-game"])
    except (ValueError, KeyError, TypeError):
        raise _not_ours(path) from None


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _not_ours(path: Path) -> FileExistsError:
    return FileExistsError(
        f"{path} is not a file that export wrote, so nothing was written. "
        "Move it, or name another folder."
    )
