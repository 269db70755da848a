"""Games whose winners are known far beyond the numbers that can be searched move by move."""

from _thread import allocate_lock
from abc import ABC, abstractmethod
from math import isqrt
from operator import itemgetter

from ..induction import mex
from ..limits import SQUARES_LIMIT
from .game import Kind
from .repeats import Repeating, grundy_values, winners
from .rules import Rules
from .searched import refuse_above, searched_game
from .slices import checkpoint

_AT_EACH_END = 32  # of Nim's moves, where there are too many to list


class _FarGame(ABC):
    """Small numbers get their lengths from a search. Above those, a move is only proven to win."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.exact_to = rules, rules.limit
        self._search = searched_game(rules)

    @abstractmethod
    def wins(self, n: int) -> bool: ...

    def length(self, n: int) -> int | None:
        return self._search.length(n) if n <= self.exact_to else None

    def moves(self, n: int) -> tuple[list[int], bool]:
        return list(self.rules.moves(n)), True

    def best_move(self, n: int) -> int | None:
        if n <= self.exact_to:
            return self._search.best_move(n)
        moves, _ = self.moves(n)
        # The winner takes as much as wins, and the loser as little as possible.
        return max((x for x in moves if not self.wins(n - x)), default=moves[0])

    def allows(self, n: int, x: int) -> bool:
        return x in self.rules.moves(n)

    def kind(self, n: int) -> Kind:
        return "winning" if self.wins(n) else "losing"


class Amounts(_FarGame):
    """A list of amounts, whose results repeat."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.winners = Repeating(winners(rules.amounts, rules.misere), rules.amounts[-1])
        self._values = Repeating(grundy_values(rules.amounts), rules.amounts[-1])

    def wins(self, n: int) -> bool:
        return bool(self.winners[n])

    def grundy(self, n: int) -> int:
        return self._values[n]


class Squares(_FarGame):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._wins = bytearray([rules.misere]) + bytes(SQUARES_LIMIT)
        self._solved = 0  # the numbers below this have passed their result on
        self._values = [0, 1, 0, 1]
        self._lock = allocate_lock()  # for the values. To mark a winner twice does no harm.

    def wins(self, n: int) -> bool:
        """Few numbers lose, and each makes winners of the numbers that are a square above it."""
        refuse_above(SQUARES_LIMIT, n)
        while self._solved < n and (lost := self._wins.find(0, self._solved, n)) >= 0:
            checkpoint(lost / n)
            for root in range(1, isqrt(SQUARES_LIMIT - lost) + 1):
                self._wins[lost + root * root] = True
            self._solved = lost + 1
        return bool(self._wins[n])

    def moves(self, n: int) -> tuple[list[int], bool]:
        refuse_above(SQUARES_LIMIT, n)
        return super().moves(n)

    def grundy(self, n: int) -> int:
        refuse_above(SQUARES_LIMIT, n)
        values = self._values
        with self._lock:
            while len(values) <= n:
                checkpoint(len(values) / n)
                # Up to the next square, every number has the same moves.
                reached = itemgetter(*(-x for x in self.rules.moves(len(values))))
                for _ in range(len(values), (isqrt(len(values)) + 1) ** 2):
                    values.append(mex(set(reached(values))))
        return values[n]


class Nim(_FarGame):
    """One pile needs no search. Take it all, or in misère play all but one."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._goal = int(rules.misere)  # the one number that loses

    def wins(self, n: int) -> bool:
        return n != self._goal

    def grundy(self, n: int) -> int:
        return n

    def length(self, n: int) -> int:
        return min(n, self._goal + 1)

    def moves(self, n: int) -> tuple[list[int], bool]:
        if n <= self.rules.limit:
            return super().moves(n)
        return [*range(1, _AT_EACH_END + 1), *range(n - _AT_EACH_END + 1, n + 1)], False

    def best_move(self, n: int) -> int | None:
        return max(n - self._goal, 1) if n else None
