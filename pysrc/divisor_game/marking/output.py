"""The file that --output names. Only an earlier file of our own marks is ever replaced."""

import json
import re
from pathlib import Path
from tempfile import TemporaryFile

from ..errors import InputError
from ..writing import write_whole
from .entries import Mark
from .forms import FORMS

_NOT_TEXT = re.compile(r"\.(py|py\.txt|ipynb|zip|xlsx?|ods|docx?|pdf)$", re.IGNORECASE)
_FIELDS = (list(Mark._fields), list(Mark._fields[:4]))  # version 2 wrote only four
_TOTAL = re.compile(r"\nTotal of \d+ (file|student)s?: .*\n(The rows disagree for .*\n)?\Z")


def check_writable(output: Path) -> None:
    """Before the work is done."""
    if _NOT_TEXT.search(output.name):
        raise InputError("ambiguous", f"{output} is no name for marks. Use one such as marks.csv.")
    try:
        if output.is_dir() or (output.is_file() and not _holds_marks(output.read_bytes())):
            why = f"{output} holds something other than our marks, so it was left alone."
            raise InputError("ambiguous", f"{why} Name another file.")
        if output.exists():
            output.open("ab").close()
        if output.is_file() or not output.exists():
            TemporaryFile(dir=output.resolve().parent).close()
    except OSError as cause:
        raise InputError("empty", f"{output} cannot be written: {cause.strerror}.") from None


def write_marks(output: Path, marks: list[Mark], form: str | None) -> None:
    content = FORMS.get(form or output.suffix.lower().removeprefix("."), FORMS["text"])(marks)
    if output.exists() and not output.is_file():  # such as a pipe
        output.write_bytes(content)
    else:
        write_whole(output.resolve(), content)


def _holds_marks(content: bytes) -> bool:
    text = content.decode("utf-8-sig", "replace")
    try:
        rows = json.loads(text)
        return bool(rows) and all(list(row) in _FIELDS for row in rows)
    except (ValueError, TypeError, RecursionError):
        heading = text.partition("\r\n")[0].split(",")
        return not text or heading in _FIELDS or bool(_TOTAL.search(text))
