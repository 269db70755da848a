"""The rules that have a name. Each module here is also a starting text in the lab."""

import re
from functools import partial
from typing import NamedTuple

from ...errors import refusal
from ...limits import TAKE_RULES
from ...sources import source_of
from ...variants import Moves
from . import classic, no_ones, primes, squares, take, take_all


class Rules(NamedTuple):
    moves: Moves
    misere: bool = False
    by_divisors: bool = True
    method: str = "divisorGame"  # what a judge calls a solution
    amounts: tuple[int, ...] = ()  # if the rules are a list of them

    @property
    def source(self) -> str:
        if self.amounts:
            return source_of(take.__name__).replace(str(take.AMOUNTS), str(list(self.amounts)))
        return source_of(self.moves.__module__)


def _taking(name: str) -> Rules:
    amounts = sorted(set(map(int, re.findall("[0-9]+", name))))
    moves = partial(take.moves, amounts=amounts)
    return Rules(moves, name.endswith("misere"), False, "canWinNim", tuple(amounts))


RULES = {
    "classic": Rules(classic.moves),
    "misere": Rules(classic.moves, misere=True),
    "no-ones": Rules(no_ones.moves),
    "take-all": Rules(take_all.moves, misere=True),
    "primes": Rules(primes.moves),
    "squares": Rules(squares.moves, False, False, "winnerSquareGame"),
    "squares-misere": Rules(squares.moves, True, False, "winnerSquareGame"),
    "take-1-2-3": _taking("take-1-2-3"),
    "take-1-2-3-misere": _taking("take-1-2-3-misere"),
}


def read_rules(text: str) -> str:
    """The name of the rules that `text` asks for."""
    name = text.strip().lower()
    if name in RULES or re.fullmatch(TAKE_RULES, name):
        return name
    raise refusal(
        "not-a-number",
        "“{text}” names no rules. Use one of {names}, or any 1 to 12 amounts from 1 to 1,000, "
        "as in take-1-3-4.",
        text=text[:60],
        names=", ".join(RULES),
    )


def rules_for(name: str) -> Rules:
    return RULES.get(name) or _taking(read_rules(name))
