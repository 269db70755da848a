"""The code in one file, however it was saved."""

import re
from collections.abc import Callable

from ..decoding import text_of
from .entries import File, error, skipped
from .notebooks import NotebookError, cells_of
from .platforms import METADATA

MOST_CODE, MOST_NOTEBOOK = 10**6, 10**8  # bytes. A notebook also holds its pictures.

_CODE = re.compile(r"\.(py|py\.txt|ipynb)$", re.IGNORECASE)
_OTHER_ARCHIVE = re.compile(r"\.(rar|7z|tar|tgz|gz|bz2|xz)$", re.IGNORECASE)
_NO_CODE = "It is not a .py file, a notebook or a zip."


def bytes_wanted(name: str) -> int:
    """The most that is read of a file with this name."""
    if name.lower().endswith(".ipynb") or name == METADATA:
        return MOST_NOTEBOOK
    return MOST_CODE if _CODE.search(name) else 0


def read_file(file: str, name: str, read: Callable[[int], bytes], named: bool = False) -> File:
    """`read` gives up to so many bytes. A file that the teacher has `named` may be of any kind."""
    if _OTHER_ARCHIVE.search(name):
        return error(file, name, "Of archives, only a zip can be read. Unpack this one first.")
    if not (most := bytes_wanted(name) or MOST_CODE * named):
        return skipped(file, name, _NO_CODE)
    if len(data := read(most + 1)) > most:
        return error(file, name, f"It is larger than the limit of {most // 10**6} MB.")
    if name == METADATA:
        return skipped(file, name, _NO_CODE)._replace(source=data.decode(errors="replace"))
    try:
        source = cells_of(data) if most == MOST_NOTEBOOK else text_of(data)
    except NotebookError as cause:
        return error(file, name, str(cause))
    except (ValueError, LookupError):
        return error(
            file, name, "It is not text in an encoding that we can read. Save it as UTF-8."
        )
    if len(source) > MOST_CODE:
        return error(file, name, f"Its code is longer than the limit of {MOST_CODE // 10**6} MB.")
    return File(file, name, source)
