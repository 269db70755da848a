"""What a recorded run is made of. It holds none of the reader's own objects."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...answers import truth_of
from ...words import Message
from ..running.failures import shown

_LONGEST = 24  # characters of a value

# A call that a cache answers is a "recall". The last event of a run that has no answer is an "end".
# An "item" is a turn of a comprehension or of a generator expression.
Kind = Literal["call", "return", "recall", "read", "write", "item", "yield", "raise", "end"]


class Value(NamedTuple):
    text: str
    answer: bool | None = None  # if it could stand for a win or a loss


def is_small(value: object) -> bool:
    return value is None or type(value) in (bool, int, float, str)


def value_of(value: object) -> Value:
    """Without running any of the reader's methods."""
    listed = isinstance(value, list | tuple | set) and type(value).__module__ == "builtins"
    if not (is_small(value) or (listed and all(map(is_small, value)))):  # type: ignore[call-overload]
        return Value("…")
    text = shown(repr, value, _LONGEST + 1)
    text = text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
    return Value(text, bool(value) if text in ("True", "False", "1", "0") else None)


@dataclass(eq=False)
class Call:
    name: str
    arguments: list[str]
    number: int | None  # its one argument, apart from `self` and any memo
    parent: "Call | None"
    depth: int
    parameters: list[str] = field(default_factory=list)  # the names of its arguments
    line: int | None = None  # that made it
    result: Value | None = None
    last: "Event | None" = None  # the latest thing that it did, or that a call of its own gave it
    worked: bool = False  # it has made a call, or written something down
    remembered: bool = False  # its answer came from a cache or a memo

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})"


@dataclass(eq=False)
class Event:
    kind: Kind
    call: Call
    line: int
    column: int
    variables: dict[str, Value]
    printed: int  # how many characters so far
    name: str = ""  # of the function or the table that has given or taken a value
    key: int | None = None  # for which number
    value: Value | None = None
    origin: int | None = None  # the m of `wins[m - x]`
    cells: dict[int, Value] | None = None  # the table, after a read or a write
    fell_off: bool = False  # the end of its function, with no `return`
    inputs: tuple[tuple[str, ...], ...] = ()  # the lists in the input, as they are now
    input: int | None = None  # which of them it reads or writes
    path: tuple[str, ...] = ()  # the indices of `dp[i][j]` or `memo[i, j]`
    indices: list[str] = field(default_factory=list)  # their names, where the code has plain ones
    cell: str = ""  # as in dp[0][2]

    @property
    def numbers(self) -> list[int]:
        """The whole numbers in its variables."""
        return [int(it.text) for it in self.variables.values() if it.text.isdecimal()]


@dataclass
class RecordedRun:
    n: int  # its input, or the length of that
    events: list[Event] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    tables: set[str] = field(default_factory=set)  # those that are long enough to hold every number
    inputs: list[str] = field(default_factory=list)  # the names of the lists in its input
    turns: int = 0  # of all its loops
    printed: str = ""
    answer: str = ""  # as `answers.as_text` gives it
    error: Message | None = None
    stopped: Message | None = None  # why it was not followed to its end

    @property
    def truth(self) -> bool | None:
        return truth_of(self.answer)
