"""What the lab's guesses and rules may use without defining it."""

from collections.abc import Callable
from math import isqrt
from operator import index
from typing import Any

from ..classic import factors
from ..classic.rules import legal_moves
from ..words import say_later
from .running.failures import FaultError, shown


def _whole(function: str, n: Any) -> int:
    if isinstance(n, float):
        advice = say_later(
            "{function} needs a whole number, but got {x}. Divide with // and not with /.",
            function=function,
            x=shown(repr, n, 40),
        )
        raise FaultError(advice)
    return index(n)


def is_prime(n: int) -> bool:
    return factors.is_prime(_whole("is_prime", n))


def is_square(n: int) -> bool:
    return _whole("is_square", n) >= 0 and isqrt(n) ** 2 == n


def divisors(n: int) -> list[int]:
    if _whole("divisors", n) < 1:
        advice = say_later(
            "divisors needs a number of at least 1, but got {x}. Check for this case "
            "first, as in n > 1 and …",
            x=shown(repr, n, 40),
        )
        raise FaultError(advice)
    return [*legal_moves(n), n]


HELPERS: dict[str, Callable[[int], object]] = {
    it.__name__: it for it in (is_prime, is_square, divisors)
}
