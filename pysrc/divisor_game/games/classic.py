"""The classic game as a `Game`."""

from time import perf_counter

from ..limits import EXACT_LIMIT
from ..optimal import best_move
from ..remoteness import TABLE
from ..rules import alice_wins, legal_moves
from ..search import TABLE_HORIZON, candidates
from .game import SLICE, Kind, NotReadyError

_AT_ONCE = 2000  # a table this small is not worth a second request
_LISTED_BELOW = 10**13  # above this, factorising could hold up other requests


class Classic:
    name = "classic"
    wins = staticmethod(alice_wins)

    def length(self, n: int) -> int | None:
        if n > EXACT_LIMIT:
            return None
        _grow_table(n)
        return TABLE[n]

    def moves(self, n: int) -> tuple[list[int], bool]:
        _prepare(n)
        if n < _LISTED_BELOW:
            return legal_moves(n), True
        return sorted({*candidates(n), *([2, n // 2] if n % 2 == 0 else [])}), False

    def best_move(self, n: int) -> int | None:
        _prepare(n)
        return best_move(n)

    def allows(self, n: int, x: int) -> bool:
        return 0 < x < n and n % x == 0

    def kind(self, n: int) -> Kind:
        return "odd" if n % 2 else "even"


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
