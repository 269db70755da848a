"""Say what went wrong in a reader's code, in terms of their own lines."""

from collections import Counter
from collections.abc import Callable
from traceback import walk_tb
from typing import NamedTuple

from ..words import say
from .entry import NoSolutionError
from .pasted import FILENAME, OtherLanguageError
from .runner import RECURSION_LIMIT, WantsInputError
from .stack import release


class Fault(NamedTuple):
    cause: str
    line: int | None

    @property
    def message(self) -> str:
        if not self.line:
            return self.cause
        return say("{message} (line {line})", message=self.cause, line=str(self.line))


def stack_gave_out() -> str:
    return say(
        "The stack gave out in deep recursion. If every call makes N smaller and stops at a base "
        "case, that is this checker’s limit, which a loop or a table avoids."
    )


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
    cause = f"{type(error).__name__}: {shown(str, error, 300)}".removesuffix(": ")
    match error:
        case SyntaxError(filename=filename) if filename == FILENAME:
            cause, line = f"{type(error).__name__}: {error.msg}", error.lineno
            if "call to 'print'" in error.msg:
                cause = say("This is Python 2’s print. Python 3 needs brackets: print(x).")
        case OtherLanguageError():
            cause = say("This looks like {it}. The checker runs Python only.", it=str(error))
        case NoSolutionError():
            cause = say(
                "No solution found. Define a function of one argument, "
                "or a class Solution with {method}(self, n).",
                method=str(error),
            )
        case WantsInputError():
            cause = say("There is no input() to read here. N is your function’s argument.")
        case SystemExit():
            cause = say("It ends the program, with sys.exit().")
        case ModuleNotFoundError():
            cause = say("The module {it} is not available here.", it=str(error.name))
        case RecursionError() if lines:
            line = Counter(lines).most_common(1)[0][0]  # the call, and not where it happened to end
            endless = say(
                "RecursionError: the recursion never ends. "
                "It needs a base case, and every call must get closer to it."
            )
            cause = endless if depth > RECURSION_LIMIT // 2 else stack_gave_out()
    return Fault(cause, line)
