"""Any rules as a `Game`, solved by backward induction as far as it is asked."""

from time import perf_counter

from ..errors import refusal
from ..variants import Moves, Solved, solve_upward
from .game import SLICE, Kind, NotReadyError


class SearchedGame:
    def __init__(
        self, name: str, moves: Moves, misere: bool, limit: int, by_divisors: bool | None = None
    ) -> None:
        """If `by_divisors` is not given, the moves up to `limit` decide it."""
        self.name, self.misere, self.limit = name, misere, limit
        self._search = solve_upward(moves, misere)
        self._solved: list[Solved] = []
        self._by_divisors = by_divisors

    def solved(self, n: int, seconds: float = SLICE) -> Solved:
        if n > self.limit:
            raise refusal(
                "too-large",
                "These rules are solved by search, up to {n}. Use a smaller number.",
                n=self.limit,
            )
        deadline = perf_counter() + seconds
        while len(self._solved) <= n:
            if perf_counter() > deadline:
                raise NotReadyError(len(self._solved) / (n + 1))
            self.solve_next()
        return self._solved[n]

    def solve_next(self) -> None:
        self._solved.append(next(self._search))

    def by_divisors(self) -> bool:
        if self._by_divisors is None:
            self.solved(self.limit)
            self._by_divisors = all(
                n % x == 0 for n, at in enumerate(self._solved) for x in at.moves
            )
        return self._by_divisors

    def wins(self, n: int) -> bool:
        return self.solved(n).wins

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
