"""Say what went wrong in a reader's code, in terms of their own lines."""

from collections import Counter
from collections.abc import Callable
from traceback import walk_tb
from typing import NamedTuple

from ...words import Message, say_later
from ..reading.pasted import FILENAME, OtherLanguageError, has_unknown_bytes, old_print
from .runner import PACKAGE, RECURSION_LIMIT, WantsInputError
from .stack import release

STACK_GAVE_OUT = say_later(
    "The recursion is too deep, so the stack overflowed. If every call makes N "
    "smaller and there is a base case, you have reached this checker’s limit. "
    "Use a loop or a table instead."
)
ILLEGIBLE = say_later("The file’s encoding keeps us from reading this. Save it as UTF-8.")
MEMORY_GAVE_OUT = say_later(
    "It needs more memory than the limit, which is about 1 GB. Look for a list that is very "
    "large, or that grows without end."
)


class Fault(NamedTuple):
    cause: Message
    line: int | None
    is_ours: bool = False  # our Python cannot run it, and the reader's may

    @property
    def message(self) -> Message:
        if not self.line:
            return self.cause
        return say_later("{message} (line {line})", message=self.cause, line=str(self.line))


class FaultError(Exception):
    """A fault that has already been put into words."""

    def __init__(self, cause: Message, line: int | None = None, is_ours: bool = False) -> None:
        self.fault = Fault(cause, line, is_ours)


def shown(write: Callable[[object], str], value: object, most: int) -> str:
    """A reader's value as text. Its own methods may fail, and an int may have too many digits."""
    try:
        return write(value)[:most]
    except BaseException:
        return "…"


def explain(error: BaseException, line: int | None = None) -> Fault:
    """Put `error` into words, and let go of its traceback."""
    depth = sum(1 for _ in walk_tb(error.__traceback__))
    lines = [
        at for frame, at in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME
    ]
    release(error)
    line = lines[-1] if lines else line
    cause = _in_pythons_words(error, shown(str, error, 300))
    match error:
        case FaultError(fault=fault):
            return fault._replace(line=fault.line or line)
        case SyntaxError(filename=filename) if filename == FILENAME:
            cause, line = _in_pythons_words(error, error.msg), error.lineno
            if has_unknown_bytes(error.text or ""):
                cause = ILLEGIBLE
            elif cure := old_print(error.text or ""):
                cause = say_later("This is Python 2’s print. In Python 3, write {cure}.", cure=cure)
        case OtherLanguageError():
            cause = say_later("This looks like {it}. The checker runs Python only.", it=str(error))
        case WantsInputError():
            cause = say_later(
                "There is no input() to read here. The input comes as your function’s arguments."
            )
        case SystemExit():
            cause = say_later("It ends the program, with sys.exit().")
        case MemoryError():
            cause = MEMORY_GAVE_OUT
        case ModuleNotFoundError(name=str(name)) if name.partition(".")[0] == PACKAGE:
            cause = say_later(
                "A solution cannot use {it}, because that has the answers.", it=PACKAGE
            )
        case ModuleNotFoundError():
            lacking = say_later(
                "The module {it} is not available here, so we cannot run code that needs it. Use "
                "only the standard library.",
                it=str(error.name),
            )
            return Fault(lacking, line, is_ours=True)
        case RecursionError() if lines:
            line = Counter(lines).most_common(1)[0][0]  # the call, and not where it happened to end
            too_deep = say_later(
                "RecursionError: the recursion went deeper than this checker allows. It needs a "
                "base case, and every call must get closer to it. If it does both, use a loop or "
                "a table instead."
            )
            is_deep = depth > RECURSION_LIMIT // 2
            return Fault(too_deep if is_deep else STACK_GAVE_OUT, line, is_ours=not is_deep)
    return Fault(cause, line)


def _in_pythons_words(error: BaseException, text: str) -> Message:
    return say_later("{error}.", error=f"{type(error).__name__}: {text}".rstrip(":.? "))
