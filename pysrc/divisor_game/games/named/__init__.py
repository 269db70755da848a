"""The rules that have a name. Each module here is also a starting text in the lab."""

from typing import NamedTuple

from ...variants import Moves
from . import classic, no_ones, primes, take_all


class Rules(NamedTuple):
    moves: Moves
    misere: bool = False


RULES = {
    "classic": Rules(classic.moves),
    "misere": Rules(classic.moves, misere=True),
    "no-ones": Rules(no_ones.moves),
    "take-all": Rules(take_all.moves, misere=True),
    "primes": Rules(primes.moves),
}
