"""Any rules as a `Game`, solved by backward induction as far as it is asked."""

from _thread import allocate_lock
from functools import lru_cache

from ..errors import refusal
from ..induction import Solved, solve_upward
from .game import Kind
from .rules import Rules
from .slices import checkpoint


def refuse_above(limit: int, n: int) -> None:
    if n > limit:
        raise refusal(
            "too-large",
            "These rules are solved by search, up to {n}. Use a smaller number.",
            n=limit,
        )


class SearchedGame:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.exact_to = rules, rules.limit
        self._search = solve_upward(rules.moves, rules.misere)
        self._solved: list[Solved] = []
        self._lock = allocate_lock()

    def solved(self, n: int) -> Solved:
        refuse_above(self.rules.limit, n)
        with self._lock:
            while len(self._solved) <= n:
                checkpoint(len(self._solved) / (n + 1))
                self._solved.append(next(self._search))
        return self._solved[n]

    def wins(self, n: int) -> bool:
        return self.solved(n).wins

    def grundy(self, n: int) -> int:
        return self.solved(n).grundy

    def length(self, n: int) -> int:
        return self.solved(n).length

    def moves(self, n: int) -> tuple[list[int], bool]:
        return sorted(self.solved(n).moves), True

    def best_move(self, n: int) -> int | None:
        here = self.solved(n)
        best = (
            x
            for x in here.moves
            if self.wins(n - x) != here.wins and self.length(n - x) == here.length - 1
        )
        return max(best, default=None)

    def kind(self, n: int) -> Kind:
        return "winning" if self.wins(n) else "losing"

    def allows(self, n: int, x: int) -> bool:
        return x in self.solved(n).moves


searched_game = lru_cache(maxsize=64)(SearchedGame)
