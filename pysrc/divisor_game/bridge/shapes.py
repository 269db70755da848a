"""What the bridge's functions take and return."""

from typing import Literal, NotRequired, TypedDict

from ..errors import Reason
from ..games.game import Kind
from ..optimal import Player

Opponent = Literal["perfect", "fallible", "human"]


class Refusal(TypedDict):
    reason: Reason
    message: str
    line: int | None


class GameNumber(TypedDict):
    n: str
    label: str
    shortened: bool


class Verdict(GameNumber):
    reread: bool  # whether the number looks different from what was typed
    winner: Player
    reason: str
    rule: str


class Option(TypedDict):
    x: str  # opaque: Python reads it back
    label: str
    wins: bool
    left: int | None


class Position(GameNumber):
    player: Player
    kind: Kind
    counters: int | None
    options: list[Option]
    moves: int | None  # how many there are, if that is known
    winner: Player | None  # once the game is over
    ending: str


class Move(TypedDict):
    x: str
    subtract: str
    label: str
    says: str
    saysPlainly: str
    proof: NotRequired[str]  # for a move of the optimal game
    size: int | None
    share: float
    pieces: int | None  # None if the number does not split evenly, as a reader's rules allow
    elided: bool
    caption: str


class Turn(TypedDict):
    move: Move
    position: Position


class SavedGame(TypedDict):
    rules: str
    n: str
    side: Player
    opponent: Opponent
    moves: list[str]


class Remark(TypedDict):
    at: int | None  # the move or the number that it is about
    says: str


class Cell(TypedDict):
    n: int
    wins: bool
    reaches: dict[str, bool]  # each number, and whether leaving it wins
    says: str


class Induction(TypedDict):
    cells: list[Cell]
    note: str


class Survey(TypedDict):
    wins: list[bool]
    lengths: list[int]
    grundy: list[int] | None
    says: str


class Starter(TypedDict):
    name: str
    title: str
    source: str


class Preset(Starter):
    misere: bool


class OwnRules(TypedDict):
    source: str
    misere: bool
