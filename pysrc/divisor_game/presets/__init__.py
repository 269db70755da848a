"""The rules that the widget knows. Each module here is also a starting text in the lab."""

from collections.abc import Callable
from typing import NamedTuple

from . import classic, no_ones, primes, take_all


class Preset(NamedTuple):
    title: str
    rule: str
    moves: Callable[[int], list[int]]
    misere: bool = False


PRESETS = {
    "classic": Preset("Classic", "Whoever cannot move loses.", classic.moves),
    "misere": Preset("Misère", "Whoever cannot move wins.", classic.moves, misere=True),
    "no-ones": Preset("No ones", "Subtracting 1 is forbidden.", no_ones.moves),
    "take-all": Preset(
        "Take all", "x = N is allowed, and whoever reaches 0 loses.", take_all.moves, misere=True
    ),
    "primes": Preset("Primes", "The divisor must be prime.", primes.moves),
}
