"""What every view needs to know of a game, whatever its rules."""

from typing import Literal, Protocol

from ..classic.optimal import Player, opponent
from .rules import Rules

Kind = Literal["odd", "even", "winning", "losing"]
PARITIES = ("odd", "even")


class Game(Protocol):
    """Every method speaks for the player who is to move at `n`.

    Any of them may raise `NotReadyError`, or an `InputError` for an `n` beyond the game's limit.
    Marking asks one game from several threads, so a table that grows needs a lock.
    """

    rules: Rules
    exact_to: int  # the largest number whose length and best move are proven

    def wins(self, n: int) -> bool: ...

    def grundy(self, n: int) -> int:
        """Its Grundy value, as if whoever cannot move lost."""

    def length(self, n: int) -> int | None:
        """The moves left in the optimal game, or `None` where that cannot be known."""

    def moves(self, n: int) -> tuple[list[int], bool]:
        """Legal moves, ascending, and whether they are all there are."""

    def best_move(self, n: int) -> int | None: ...

    def allows(self, n: int, x: int) -> bool: ...

    def kind(self, n: int) -> Kind:
        """What sorts `n` among wins and losses: its parity, where that decides the game."""


def winner(game: Game, n: int, player: Player) -> Player:
    """With `player` to move."""
    return player if game.wins(n) else opponent(player)
