"""An author's file, which holds rules or a solution, as text."""

import re
from base64 import b64decode
from typing import TypedDict, final

from ..decoding import UNKNOWN, text_of
from ..limits import CODE_SECONDS, MOST_LINKED, MOST_RULES_BYTES
from ..words import say_later
from .findings import Finding, Job, error_in, loading
from .running.failures import ILLEGIBLE, FaultError

_TOO_LONG = say_later("The code may have at most {most} characters.", most=MOST_LINKED)
_DOCSTRING = re.compile(r'\A(?:\s|#.*)*"""(?s:.*?)"""')


@final
class SourceFile(TypedDict):
    source: str


def decoded(content: bytes) -> str:
    """Raises a `FaultError`."""
    if len(content) > MOST_RULES_BYTES:
        raise FaultError(_TOO_LONG)
    try:
        source = text_of(content)
    except Exception as error:  # a file may name any codec, and each fails in its own way
        advice = say_later("It cannot be read as Python: {why}. Save it as UTF-8.", why=str(error))
        raise FaultError(advice) from None
    # Readers are shown the docstring at the top, so that one must be legible.
    if re.search(UNKNOWN, "".join(_DOCSTRING.findall(source)[:1])):
        raise FaultError(ILLEGIBLE, 1)
    return checked(source)


def checked(source: str) -> str:
    if len(source) > MOST_LINKED:
        raise FaultError(_TOO_LONG)
    if source.lstrip().startswith("<"):
        raise FaultError(say_later("This is a web page, and not Python."))
    return source


def read_file(data: str) -> Job[SourceFile | Finding]:
    """`data` is the file's bytes in base 64."""
    yield loading(CODE_SECONDS)
    try:
        return SourceFile(source=decoded(b64decode(data)))
    except FaultError as error:
        return error_in(error.fault)
