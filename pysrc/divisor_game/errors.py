"""How a number is refused."""

from operator import index
from typing import Literal

from .limits import MAX_DIGITS
from .words import Message, Value, say, say_later, speaking

Reason = Literal["empty", "not-a-number", "not-whole", "ambiguous", "too-small", "too-large"]
# What is wrong where it is not a number. No public function raises these.
OtherReason = Literal["bad-link", "bad-file", "bad-setting"]

_TOO_LARGE = 10**MAX_DIGITS


class InputError(ValueError):
    """A refusal, whose text is a sentence that names the cause and the fix.

    Attributes:
        reason: One of `empty`, `not-a-number`, `not-whole`, `ambiguous`,
            `too-small` and `too-large`.
    """

    _message: Message | None = None  # see `refusal`

    def __init__(self, reason: Reason | OtherReason, message: str) -> None:
        super().__init__(reason, message)  # both, so that it survives pickling
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


def refusal(reason: Reason | OtherReason, sentence: str, /, **values: Value) -> InputError:
    """An error in English. It also keeps its message as data, for the widget to translate."""
    with speaking("en"):
        error = InputError(reason, say(sentence, **values))
    error._message = say_later(sentence, **values)
    return error


def why_refused(error: InputError) -> Message:
    return error._message or say_later("{text}", text=str(error))


def too_many_digits() -> InputError:
    return refusal("too-large", "That number is too large. Use at most {n} digits.", n=MAX_DIGITS)


def as_int(value: int, name: str = "N") -> int:
    """`value` as a plain int. NumPy's integers pass; `True` and `12.0` do not."""
    if isinstance(value, float):
        raise InputError("not-whole", f"{name} is the float {value}. Pass an int, such as 12.")
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        kind = type(value).__name__
        raise InputError("not-a-number", f"{name} is a {kind}. Pass an int, such as 12.")
    return index(value)


def checked_n(n: int, least: int = 1) -> int:
    """`n`, if it can stand on the blackboard."""
    n = as_int(n)
    if n < least:
        raise refusal("too-small", "That number is too small. Start from {n} or more.", n=least)
    if n >= _TOO_LARGE:
        raise too_many_digits()
    return n
