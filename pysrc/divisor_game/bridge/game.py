"""What every view needs to know of a game, whatever its rules."""

from typing import Any, Protocol

from ..optimal import Player

Json = dict[str, Any]

# Long work stops after about this many seconds, so that a verdict never waits behind it.
SLICE = 0.003


class NotReadyError(Exception):
    """A slice of long work is done, and more is needed."""

    def __init__(self, progress: float) -> None:
        self.progress = progress


class Game(Protocol):
    """Every method speaks for the player who is to move at `n`.

    Any of them may raise `NotReadyError`, or an `InputError` for an `n` beyond the game's limit.
    """

    name: str
    rule: str  # how it differs from the classic game, if it does

    def wins(self, n: int) -> bool: ...

    def length(self, n: int) -> int | None:
        """The moves left in the optimal game, or `None` where that cannot be known."""

    def counted(self, n: int) -> bool:
        """Whether `length(n)` needs no long work."""

    def moves(self, n: int) -> tuple[list[int], bool]:
        """Legal moves, ascending, and whether they are all there are."""

    def best_move(self, n: int) -> int | None: ...

    def kind(self, n: int) -> str:
        """The word that sorts `n` among wins and losses, such as "even"."""

    def why(self, n: int, player: Player) -> str: ...

    def why_move(self, n: int, x: int, player: Player) -> str: ...

    def why_not(self, n: int, x: int) -> str | None:
        """What is wrong with subtracting `x`, or `None` if it is legal."""

    def proof(self, n: int) -> str:
        """What is proven about `best_move(n)`."""
