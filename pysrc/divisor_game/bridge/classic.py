"""The classic game as a `Game`."""

from time import perf_counter

from .. import words
from ..optimal import Player, best_move, opponent
from ..remoteness import EXACT_LIMIT, TABLE
from ..rules import alice_wins, legal_moves
from ..search import TABLE_HORIZON, candidates
from ..words import label
from .game import SLICE, NotReadyError

_AT_ONCE = 2000  # a table this small is not worth a second request
_LISTED_BELOW = 10**13  # above this, factorising could hold up other requests


class Classic:
    name = "classic"
    rule = ""

    wins = staticmethod(alice_wins)
    kind = staticmethod(words.parity)
    why = staticmethod(words.why)
    proof = staticmethod(words.proof)

    def length(self, n: int) -> int | None:
        if n > EXACT_LIMIT:
            return None
        _grow_table(n)
        return TABLE[n]

    def counted(self, n: int) -> bool:
        return not max(TABLE.known, _AT_ONCE) < n <= EXACT_LIMIT

    def moves(self, n: int) -> tuple[list[int], bool]:
        _prepare(n)
        if n < _LISTED_BELOW:
            return legal_moves(n), True
        return sorted({*candidates(n), *([2, n // 2] if n % 2 == 0 else [])}), False

    def best_move(self, n: int) -> int | None:
        _prepare(n)
        return best_move(n)

    def why_move(self, n: int, x: int, player: Player) -> str:
        left = f"leaves {opponent(player)} the {words.parity(n - x)} number {label(n - x)}."
        if alice_wins(n):
            return f"{player} takes {label(x)}, an {words.parity(x)} divisor, and {left}"
        return f"{player} has only odd divisors to take. Taking {label(x)} {left}"

    def why_not(self, n: int, x: int) -> str | None:
        if x >= n:
            return f"The divisor must be smaller than {label(n)}."
        return f"{label(x)} does not divide {label(n)}." if n % x else None


def _prepare(n: int) -> None:
    """Grow all the table that play from `n` can reach, so that progress only moves forward."""
    if n < TABLE_HORIZON:
        _grow_table(min(n, EXACT_LIMIT))


def _grow_table(n: int) -> None:
    deadline = perf_counter() + SLICE
    while TABLE.known < n:
        if n > _AT_ONCE and perf_counter() > deadline:
            raise NotReadyError(TABLE.known / n)
        TABLE.grow(n)
