"""What the bridge needs of a position, whatever it is made of."""

from collections.abc import Sequence
from typing import ClassVar, Protocol, Self, TypeVar

from ...classic.optimal import Player
from ...games import Game
from ..shapes import GameNumber, Move, Position

M = TypeVar("M")  # a move, which only its own kind of position looks into


class GamePosition(Protocol[M]):
    """A value, which speaks for the player who is to move. The widget sees it only as text."""

    # The version of the link that holds this kind, and the patterns of its `n` and a move there.
    link_format: ClassVar[int]
    written: ClassVar[str]
    written_move: ClassVar[str]

    @classmethod
    def read(cls, game: Game, n: str) -> Self:
        """From text that matches `written`."""

    @property
    def sizes(self) -> Sequence[int]: ...

    def pile_and_amount(self, move: M, /) -> tuple[int | None, int]:
        """The pile is None where there is no other."""

    def length(self) -> int | None:
        """Of the optimal game, if that is known."""

    def wins(self) -> bool: ...

    def moves(self) -> list[M]:
        """The legal ones, or some of them if there are too many."""

    def best_move(self) -> M | None: ...

    def after(self, move: M, /) -> Self: ...

    def read_move(self, text: str) -> M:
        """From the `x` that `describe` or `describe_move` wrote. Raises ValueError."""

    def taking(self, amount: int, pile: int) -> M:
        """The move that a reader means by typing an amount."""

    def least_amount(self, pile: int) -> int:
        """An example of what can be typed."""

    def objection(self, move: M, /) -> str | None:
        """Why it is not allowed."""

    def number(self) -> GameNumber: ...

    def as_json(self) -> dict[str, object]:
        """As the command line prints it."""

    def describe(self, player: Player) -> Position: ...

    def describe_move(self, move: M, player: Player, /) -> Move: ...

    def rule(self) -> str:
        """The statement of the rules, unless this is the classic game."""

    def why(self, reveal: bool) -> str:
        """Why Alice wins or loses. If it may `reveal` the game's pattern, by that."""

    def proof(self) -> str:
        """What is proven of the best move."""

    def length_note(self) -> str:
        """For a verdict. Empty if nothing is claimed of the game's length."""

    def best_pace(self) -> str:
        """Likewise for a review."""

    def mistake(self, move: M, player: Player, turn: int, /) -> str:
        """That the move threw a win away, and which one would have kept it."""
