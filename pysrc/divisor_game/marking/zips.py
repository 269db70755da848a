"""Read a zip, and the zips inside it, in memory. Nothing is written to disk."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .entries import VENV_SIGN, Entry, Folder, error, is_clutter, is_zip
from .sources import bytes_wanted, read_file

# For one zip on disk, with all that is inside it. Only code and zips are unpacked.
MOST_UNPACKED, MOST_FILES, MOST_NESTED = 10**9, 200_000, 4
_MOST_FOLDERS = 50  # one inside another. Any deeper ones count as a part of a file's name.

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1  # flags of a member
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)

Member = tuple[list[str], ZipInfo]  # with what is left of its path


class _LimitError(Exception):
    """Its text says which limit a zip is past."""


class _UnreadableError(Exception):
    """Its text says why a member cannot be unpacked."""


@dataclass
class _Room:
    unpacked: int
    files: int


def read_zip(file: str, name: str, opened: IO[bytes]) -> Entry:
    return _read(file, name, opened, _Room(MOST_UNPACKED, MOST_FILES), depth=1)


def _read(file: str, name: str, opened: IO[bytes], room: _Room, depth: int) -> Entry:
    try:
        if depth > MOST_NESTED:
            raise _LimitError(f"It has zips inside zips, more than {MOST_NESTED} deep.")
        with ZipFile(opened) as archive:
            members = _members(archive, room)

            def read_member(file: str, name: str, info: ZipInfo) -> Entry:
                try:
                    if is_zip(name):
                        return _read(file, name, BytesIO(_unpack(archive, info)), room, depth + 1)
                    return read_file(file, name, lambda most: _unpack(archive, info, most))
                except _UnreadableError as cause:
                    return error(file, name, str(cause))

            return _folder(file, name, members, read_member)
    except _LimitError as limit:
        if depth > 2:  # one row for the whole of a student's zip
            raise
        return error(file, name, str(limit))
    except _DAMAGE:
        return error(file, name, "It is damaged, or is not a zip.")


def _members(archive: ZipFile, room: _Room) -> list[Member]:
    """Those that matter. A zip is refused by the sizes that it declares, before any is unpacked."""
    if len(archive.infolist()) > room.files:
        raise _LimitError(f"It takes the zip past the limit of {MOST_FILES:,} files.")
    room.files -= len(archive.infolist())
    named = [(_path(info), info) for info in archive.infolist()]
    venvs = {tuple(path[:-1]) for path, _ in named if path[-1] == VENV_SIGN}
    members = [(_visible(path, venvs), info) for path, info in named]
    size = sum(
        info.file_size if is_zip(path[-1]) else min(info.file_size, bytes_wanted(path[-1]))
        for path, info in members
    )
    if size > room.unpacked:
        raise _LimitError(
            f"It takes the zip past the limit of {MOST_UNPACKED // 10**9} GB unpacked."
        )
    room.unpacked -= size
    return members


def _path(info: ZipInfo) -> list[str]:
    """A folder's own path ends in an empty name."""
    name = info.filename
    # zipfile reads a name without the flag as code page 437, but macOS writes UTF-8 there.
    if not info.flag_bits & _UTF8_NAME and name == info.orig_filename:
        name = name.encode("cp437").decode(errors="surrogateescape")
    # PowerShell parts names with a backslash. After a byte of Shift-JIS, it is half a character.
    *folders, last = re.split(r"/|(?<![\udc80-\udcff])\\", name)
    path = [*(it for it in folders if it not in ("", ".", "..")), last]
    return [*path[:_MOST_FOLDERS], "/".join(path[_MOST_FOLDERS:])][: len(path)]


def _visible(path: list[str], venvs: set[tuple[str, ...]]) -> list[str]:
    """Clutter is left out, but it still shows that the folder around it is there."""
    for i, name in enumerate(path):
        if is_clutter(name, tuple(path[:i]) in venvs):
            return [*path[:i], ""]
    return path


def _folder(
    file: str, name: str, members: list[Member], read: Callable[[str, str, ZipInfo], Entry]
) -> Folder:
    inside: dict[str, list[Member]] = defaultdict(list)
    entries = []
    for (first, *rest), info in members:
        if rest:
            inside[first].append((rest, info))
        elif first and not first.endswith("/"):
            entries.append(read(f"{file}/{first}", first, info))
    entries += [_folder(f"{file}/{it}", it, some, read) for it, some in inside.items()]
    return Folder(file, name, sorted(entries, key=lambda entry: entry.file))


def _unpack(archive: ZipFile, info: ZipInfo, most: int = MOST_UNPACKED) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise _UnreadableError("It needs a password. Ask for a zip without one.")
    # zipfile unpacks the other methods without a limit on what comes out.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise _UnreadableError("It is compressed in an unusual way. Unpack its zip first.")
    try:
        with archive.open(info) as member:
            return member.read(min(info.file_size + 1, most))
    except _DAMAGE:
        raise _UnreadableError("It is damaged inside its zip.") from None
