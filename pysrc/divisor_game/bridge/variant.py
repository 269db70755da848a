"""Any other rules as a `Game`. Everything it says comes from search."""

from functools import cache
from time import perf_counter

from ..errors import InputError
from ..optimal import Player, opponent
from ..presets import PRESETS
from ..variants import Moves, Solved, solve_upward
from ..words import label
from .game import SLICE, NotReadyError

PRESET_LIMIT = 5000


class Variant:
    def __init__(self, name: str, rule: str, moves: Moves, misere: bool, limit: int) -> None:
        self.name, self.rule, self.misere, self.limit = name, rule, misere, limit
        self._search = solve_upward(moves, misere)
        self._solved: list[Solved] = []

    def solved(self, n: int) -> Solved:
        if n > self.limit:
            raise InputError(
                "too-large",
                f"These rules are solved by search, up to {self.limit:,}. Use a smaller number.",
            )
        deadline = perf_counter() + SLICE
        while len(self._solved) <= n:
            if perf_counter() > deadline:
                raise NotReadyError(len(self._solved) / (n + 1))
            self.solve_next()
        return self._solved[n]

    def solve_next(self) -> None:
        self._solved.append(next(self._search))

    def wins(self, n: int) -> bool:
        return self.solved(n).wins

    def length(self, n: int) -> int:
        return self.solved(n).length

    def counted(self, n: int) -> bool:
        return n < len(self._solved)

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

    def kind(self, n: int) -> str:
        return "winning" if self.wins(n) else "losing"

    def why(self, n: int, player: Player) -> str:
        x, other = self.best_move(n), opponent(player)
        if x is None:
            outcome = "wins" if self.misere else "loses"
            return f"{player} has no move from {label(n)}, and under these rules that {outcome}."
        if self.wins(n):
            return f"{player} can take {label(x)} and hand {other} {label(n - x)}, a losing number."
        return f"Whatever {player} takes from {label(n)}, {other} gets a winning number."

    def why_move(self, n: int, x: int, player: Player) -> str:
        left = f"leaves {opponent(player)} the {self.kind(n - x)} number {label(n - x)}."
        if self.wins(n):
            return f"{player} takes {label(x)} and {left}"
        return f"{player} has no winning move. Taking {label(x)} {left}"

    def why_not(self, n: int, x: int) -> str | None:
        if x in self.solved(n).moves:
            return None
        if n % x:
            return f"{label(x)} does not divide {label(n)}."
        return f"These rules do not allow taking {label(x)} from {label(n)}."

    def proof(self, n: int) -> str:
        return "proven fastest" if self.wins(n) else "proven longest defence"


@cache
def preset_game(name: str) -> Variant:
    title, rule, moves, misere = PRESETS[name]
    return Variant(name, f"{title}: {rule}", moves, misere, PRESET_LIMIT)
