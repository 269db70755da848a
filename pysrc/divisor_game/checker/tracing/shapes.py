"""A run as the widget draws it."""

from typing import Literal, TypedDict

from ...words import Message

# The game's colours are only for a final value whose meaning is certain. Any other is "plain", or
# "open" in a cell that the code has yet to use or to change.
Look = Literal["open", "plain", "wins", "loses"]


class Answer(TypedDict):
    text: str
    look: Look
    wrong: bool


class TracedCall(TypedDict):
    text: str  # as in alice_wins(4)
    label: str
    column: int | None  # its number, or its depth. A helper that is not drawn has none.
    parent: int | None  # the nearest that is drawn, by its index
    move: int | None  # from that one
    began: int  # these two are steps
    ended: int | None
    answer: Answer | None
    remembered: bool


class CellChange(TypedDict):
    table: int
    key: int
    to: Answer | None


class CellUse(TypedDict):
    table: int
    key: int
    writes: bool
    other: int | None  # the cell that it is read for, or that was read for it
    move: int | None  # between the two, if the rules have one


class TraceStep(TypedDict):
    line: int
    values: str
    says: list[Message]
    stress: Message | None  # it follows, in bold
    call: int
    touch: CellUse | None
    changes: list[CellChange]
    printed: int  # how many characters so far


class Trace(TypedDict):
    n: int
    steps: list[TraceStep]
    calls: list[TracedCall]
    tables: list[str]
    columns: tuple[int, int]  # the first and the last number
    byDepth: bool
    counted: str  # the function whose calls are drawn, if others are not
    mistake: int | None  # the step of the first one
    cut: Message | None  # why the steps end before the run does
    printed: str
