"""An author's file, which holds rules or a solution, as text."""

from base64 import b64decode
from importlib.util import decode_source
from typing import TypedDict, final

from ..limits import CODE_SECONDS, MOST_LINKED, MOST_RULES_BYTES
from ..words import later
from .findings import Finding, Job, error_in, loading
from .running.failures import FaultError

_TOO_LONG = later("The code may have at most {most} characters.", most=MOST_LINKED)


@final
class SourceFile(TypedDict):
    source: str


def decoded(content: bytes) -> str:
    """As Python itself reads a file. Raises a `FaultError`."""
    if len(content) > MOST_RULES_BYTES:
        raise FaultError(_TOO_LONG)
    try:
        source = decode_source(content)
    except Exception as error:  # a file may name any codec, and each fails in its own way
        advice = later("It cannot be read as Python: {why}. Save it as UTF-8.", why=str(error))
        raise FaultError(advice) from None
    return checked(source)


def checked(source: str) -> str:
    if len(source) > MOST_LINKED:
        raise FaultError(_TOO_LONG)
    if source.lstrip().startswith("<"):
        raise FaultError(later("This is a web page, and not Python."))
    return source


def read_file(data: str) -> Job[SourceFile | Finding]:
    """`data` is the file's bytes in base 64."""
    yield loading(CODE_SECONDS)
    try:
        return SourceFile(source=decoded(b64decode(data)))
    except FaultError as error:
        return error_in(error.fault)
