"""What the bridge's functions take and return."""

from typing import Literal, NotRequired, TypedDict

from ..classic.optimal import Player
from ..errors import OtherReason, Reason
from ..games.game import Kind
from ..words import Message

Opponent = Literal["perfect", "fallible", "human"]


class Refusal(TypedDict):
    reason: Reason | OtherReason
    message: Message


class Sum(TypedDict):
    """Several piles, with their Grundy values."""

    sizes: list[int]
    values: list[int]
    xor: int


class GameNumber(TypedDict):
    n: str  # for several piles, as in "3-4-5"
    label: str
    shortened: bool
    sum: NotRequired[Sum]


class Verdict(GameNumber):
    reread: bool  # whether the number looks different from what was typed
    winner: Player
    reason: str
    rule: str


class Option(TypedDict):
    x: str  # opaque: Python reads it back
    label: str
    wins: bool
    pile: int


class Position(GameNumber):
    player: Player
    kind: Kind
    byDivisors: bool
    counters: int | None  # None when there are too many to draw
    pairs: str  # how many they make, under rules where that matters
    options: list[Option]
    moves: int | None  # how many there are, if that is known
    says: str
    winner: Player | None  # once the game is over
    whyWon: str


class Move(TypedDict):
    x: str
    subtract: str
    label: str
    size: int  # in counters, up to what can be drawn
    pieces: int | None  # up to what can be drawn; None unless the game is about divisors
    gathered: str  # the sentences of its first two beats
    taken: str
    offer: str  # and of its preview, without hints and with them
    outlook: str
    toFollow: str
    why: str
    pile: int
    leaves: NotRequired[Sum]
    proof: NotRequired[str]  # for a move of the optimal game


class Turn(TypedDict):
    move: Move
    position: Position


class SavedGame(TypedDict):
    n: str
    side: Player
    opponent: Opponent
    moves: list[str]


class Remark(TypedDict):
    at: int | None  # the move that it is about
    says: str


class Cell(TypedDict):
    n: int
    wins: bool
    reaches: dict[str, bool]  # each number, and whether leaving it wins
    asks: str
    says: str
    value: NotRequired[int]  # its Grundy value, in a table of those


class Induction(TypedDict):
    zero: Cell | None  # where a move can leave it. It is given, and not asked in a quiz.
    cells: list[Cell]
    note: str


class Survey(TypedDict):
    wins: list[bool]
    lengths: list[int]
    grundy: list[int] | None
    rarer: str  # lists the losses or the wins, whichever are fewer


class Repeat(TypedDict):
    length: int
    says: str


class Outline(TypedDict):
    name: str
    title: Message
    move: Message
    ending: Message
    source: str
    misere: bool
    examples: list[tuple[str, str]]  # as a problem has them


class Code(TypedDict):
    source: str
    misere: bool


class LinkedCode(Code):
    name: str  # of its draft
