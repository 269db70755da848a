"""A run as the widget draws it."""

from typing import Literal, TypedDict

from ...words import Message

# The game's colours are only for a final value whose meaning is certain. Any other is "plain", or
# "open" in a cell that the code has yet to use or to change.
Look = Literal["open", "plain", "wins", "loses"]
Pair = tuple[int, int]  # a row and a column of a grid


class Answer(TypedDict):
    text: str
    look: Look
    wrong: bool


class TracedCall(TypedDict):
    text: str  # as in alice_wins(4)
    name: str  # of its function, where several call themselves or each other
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


class TracedGrid(TypedDict):
    name: str
    ofCalls: bool  # or of a table
    axes: tuple[str, str]  # as in i and j
    rows: list[int]
    columns: list[int]
    cells: list[Pair]  # those that the run uses
    spans: bool  # a cell is about the input's items from its row to its column


class GridUse(TypedDict):
    at: Pair | None
    shows: Answer | None  # in that cell, from now on
    count: int  # how often it has been worked out, if this step does that
    outlined: list[Pair]  # the cells that were read, or the calls that wait
    arrows: list[tuple[Pair, Pair]]


class DrawnCause(TypedDict):
    """The move that explains the first mistake."""

    n: int
    answer: Answer
    text: str  # as in win(2) → False
    left: int | None
    leftLook: Look  # which is the true one
    label: Message
    tried: bool


class TraceStep(TypedDict):
    line: int
    calledFrom: int | None  # the line that makes this step's call
    values: str
    says: list[Message]
    stress: Message | None  # it follows, in bold
    call: int
    touch: CellUse | None
    changes: list[CellChange]
    grid: GridUse | None
    inputs: list[list[str]] | None  # the input's lists, at the start and when they change
    item: Pair | None  # the list and the index that it uses there
    printed: int  # how many characters so far


class Trace(TypedDict):
    n: int
    steps: list[TraceStep]
    calls: list[TracedCall]
    tables: list[str]
    columns: tuple[int, int]  # the first and the last number
    byDepth: bool
    counted: str  # the function whose calls are drawn, if others are not
    inputs: list[str]  # the names of the lists in the input
    grid: TracedGrid | None
    mistake: int | None  # the first step that we know to be wrong
    isFirst: bool  # or else only the final answer could be judged
    cause: DrawnCause | None
    cut: Message | None  # why the steps end before the run does
    printed: str
