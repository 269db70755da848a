"""What instrumented code calls as it runs."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import islice
from traceback import walk_stack
from types import FrameType, TracebackType
from typing import Any, NamedTuple

from ...answers import as_text
from ...limits import MOST_STEPS
from ...words import Message, say_later
from ..reading.entry import Solver
from ..reading.pasted import FILENAME
from ..running import runner, stack
from ..running.failures import Fault
from .events import Call, Event, Kind, RecordedRun, Value, is_small, value_of

_MOST_EVENTS = 8 * MOST_STEPS // 5  # some turn out to be in lists that are no tables
_DEEPEST, _MOST_TURNS = 200, 10**6
_MOST_ITEMS = MOST_STEPS // 5  # of comprehensions, so that they leave room for the other steps
_LONGEST_INPUT = 40  # items of a list that is drawn
TOO_LONG = say_later("The run goes on, but only its first {most} steps are shown.", most=MOST_STEPS)


class _Stop(BaseException):
    """The run is followed no further."""


class _Place(NamedTuple):
    """Where a list or a dictionary is. A row of a table has the keys that lead to it."""

    name: str
    keys: tuple[object, ...]
    indices: list[str]  # the names of those keys, and then of the one that is being used
    table: Any


class _Printout(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, runner.MOST_OUTPUT - self.tell())])
        return len(text)


def _is_setting_up() -> bool:
    """A new `Solution` may call its own methods before the one that is asked."""
    return any(frame.f_code.co_name == "__init__" for frame, _ in walk_stack(sys._getframe()))


def _is_plain(argument: object) -> bool:
    """And not `self`."""
    return type(argument).__module__ == "builtins"


def _readers_frame(frame: Any) -> Any:
    while frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame


class Recorder:
    """It records nothing until `record`, so that the code can load first."""

    def __init__(self, n: int) -> None:
        self._run, self._on = RecordedRun(n), False
        self._printout = _Printout()
        self._stack: list[tuple[Call, FrameType]] = []
        self._returning: dict[Call, Event] = {}
        self._found: dict[Call, object] = {}  # the latest thing that each call has read
        self._written: set[tuple[int, int | None]] = set()
        self._names: dict[int, tuple[str, object]] = {}  # a table keeps its first name
        self._rows: dict[int, _Place] = {}
        self._inputs: list[list[object]] = []
        self._items = 0

    def record(
        self,
        solve: Solver,
        arguments: tuple[object, ...],
        explain: Callable[[BaseException], Fault],
    ) -> RecordedRun:
        run, self._on = self._run, True
        lists = (it for it in arguments if isinstance(it, list) and len(it) <= _LONGEST_INPUT)
        self._inputs = [it for it in lists if it and all(map(is_small, it))]
        stack.listeners.append(self._recall)
        try:
            with redirect_stdout(self._printout), redirect_stderr(self._printout):
                run.answer = as_text(solve(*arguments))
        except _Stop as stop:
            stack.release(stop)
        except BaseException as error:
            self._fail(*explain(error)[:2])
        finally:
            stack.listeners.remove(self._recall)
        run.printed, self._on = self._printout.getvalue(), False
        return run

    def call(self, name: str, *arguments: object) -> "Recorder":
        """For a `with` around the function's body."""
        if self._on and (self._stack or not _is_setting_up()):
            call, frame = self._begin(name, arguments), sys._getframe(1)
            named = dict(zip(frame.f_code.co_varnames, arguments, strict=False))
            call.parameters = [name for name, it in named.items() if _is_plain(it)]
            if self._stack:
                call.line = _readers_frame(frame.f_back).f_lineno
            else:
                names = {id(it): name for name, it in named.items()}
                self._run.inputs = [names.get(id(it), "") for it in self._inputs]
            self._stack.append((call, frame))
            self._add(self._event("call", call))
            if len(self._stack) >= _DEEPEST:
                self._stop_deep()
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: object, trace: TracebackType | None) -> None:
        self._leave(sys._getframe(1), trace)

    def leave(self, _: object, value: object) -> object:
        """For a lambda, which has no room for a `with`."""
        self._leave(sys._getframe(1), None)
        return value

    def returning(self, value: object) -> object:
        if self._on and (call := self._top(sys._getframe(1))):
            found = self._found.get(call, self)
            call.remembered = bool(call.parent) and not call.worked and found is value
            self._returning[call] = self._event("return", call, call.name, call.number, value)
        return value

    def falling_off(self) -> None:
        if self._on and (call := self._top(sys._getframe(1))):
            self._returning[call] = self._event("return", call, call.name, call.number)
            self._returning[call].fell_off = True

    def turn(self) -> bool:
        """Of any loop."""
        self._run.turns += bool(self._stack)
        if self._run.stopped:
            raise _Stop
        if self._run.turns > _MOST_TURNS:
            why = say_later(
                "The loops have made over {most} turns, so the picture stops here. The run may "
                "never end.",
                most=_MOST_TURNS,
            )
            self._stop(why)
        return True

    def item(self, targets: str) -> bool:
        """Of a comprehension."""
        if self._has_room_for_an_item():
            event = self._event("item", self._stack[-1][0])
            known = [it for it in targets.split(",") if it in event.variables]
            event.name = ", ".join(f"{it} = {event.variables[it].text}" for it in known)
            self._add(event)
        return True

    def yielding(self, name: str, value: object) -> object:
        if self._has_room_for_an_item():
            self._add(self._event("yield", self._stack[-1][0], name, None, value))
        return value

    def _has_room_for_an_item(self) -> bool:
        is_running = self._on and bool(self._stack)
        self._items += is_running
        return is_running and self._items <= _MOST_ITEMS

    def watch(self, name: str, indices: str, table: Any, origin: object = None) -> object:
        if not (self._on and self._stack and isinstance(table, list | dict | bytearray)):
            return table

        place = self._rows.get(id(table)) or _Place(name, (), [], table)
        place = place._replace(indices=[*place.indices, *indices.split(",")])

        def touched(kind: Kind, key: object, value: object) -> None:
            if self._on and self._stack and place.name:
                self._touch(kind, place, key, value, origin)

        return _Watched(table, touched)

    def _touch(self, kind: Kind, place: _Place, key: object, value: object, origin: object) -> None:
        call, table = self._stack[-1][0], place.table
        if type(key) is int and key < 0 and not isinstance(table, dict):
            key += len(table)
        cell = id(table), key if type(key) is int else None
        if kind == "write":
            call.worked = True
            self._written.add(cell)
        # A list has a value in every cell from the start, and that is no memory.
        if isinstance(table, dict) or cell in self._written:
            self._found[call] = value
        given = next((i for i, it in enumerate(self._inputs) if it is table), None)
        if kind == "read" and is_small(key) and isinstance(value, list | dict):
            name, _ = self._names.setdefault(id(table), (place.name, table))
            # One write changes every row of [[0] * n] * n, so a grid of it would be false.
            is_shared = isinstance(table, list) and sum(it is value for it in table[:3]) > 1
            row = _Place("" if is_shared else name, (*place.keys, key), place.indices, value)
            self._rows[id(value)] = row
        elif place.keys or type(key) is tuple:
            self._touch_deep(kind, place, key, value)
        elif type(key) is int and given is not None:
            event = self._event(kind, call, self._run.inputs[given] or place.name, key, value)
            event.input, event.cell = given, f"{event.name}[{key}]"
            self._add(event)
        elif type(key) is int and 0 <= key <= self._run.n + 1 and is_small(value):
            self._touch_row(kind, place, key, value, origin)

    def _touch_deep(self, kind: Kind, place: _Place, key: object, value: object) -> None:
        """A cell that has two or more indices."""
        parts = key if type(key) is tuple else (key,)
        if not (parts and all(map(is_small, parts))):
            return
        name, _ = self._names.setdefault(id(place.table), (place.name, place.table))
        event = self._event(kind, self._stack[-1][0], name, None, value)
        event.path = path = tuple(value_of(it).text for it in (*place.keys, *parts))
        brackets = [*path[: len(place.keys)], ", ".join(path[len(place.keys) :])]
        event.cell, event.indices = f"{name}[{']['.join(brackets)}]", place.indices
        self._add(event)

    def _touch_row(
        self, kind: Kind, place: _Place, key: int, value: object, origin: object
    ) -> None:
        call, table, last = self._stack[-1][0], place.table, self._run.n + 1
        if isinstance(table, dict):
            held = [(it, dict.get(table, it)) for it in range(last + 1) if it in dict.keys(table)]
        else:
            held = list(enumerate(table[: last + 1]))
        name, _ = self._names.setdefault(id(table), (place.name, table))
        if isinstance(table, dict) or len(table) >= self._run.n:
            self._run.tables.add(name)
        call.last = event = self._event(kind, call, name, key, value)
        event.origin = origin if type(origin) is int else None
        event.cell = f"{name}[{key}]"
        event.cells = {at: value_of(it) for at, it in held}
        self._add(event)

    def _recall(self, function: Any, arguments: tuple[object, ...], result: object) -> None:
        code = getattr(function, "__code__", None)
        if not (self._on and self._stack and code and code.co_filename == FILENAME):
            return
        caller = self._stack[-1][0]
        call = self._begin(caller.name if code.co_name == "<lambda>" else code.co_name, arguments)
        caller.last = event = self._event("recall", call, call.name, call.number, result)
        call.result, call.remembered = event.value, True
        self._add(event)

    def _begin(self, name: str, arguments: tuple[object, ...]) -> Call:
        parent = self._stack[-1][0] if self._stack else None
        given = [it for it in arguments if _is_plain(it)]
        state = [it for it in given if it is not None and not isinstance(it, list | dict | set)]
        number = state[0] if len(state) == 1 and type(state[0]) is int else None
        texts = [value_of(it).text if self._is_state(it, given) else "…" for it in given]
        self._run.calls.append(call := Call(name, texts, number, parent, len(self._stack)))
        if parent:
            parent.worked = True
        return call

    def _is_state(self, argument: object, given: list[object]) -> bool:
        """A list that is only handed on is a memo or the input, and would crowd the picture."""
        if is_small(argument) or type(argument) is tuple or not self._stack:
            return True
        if not (type(argument) is list and self._inputs):
            return False
        is_new = all(it is not argument for it in self._stack[-1][1].f_locals.values())
        return is_new or int not in map(type, given)

    def _top(self, frame: FrameType) -> Call | None:
        """The call that runs in `frame`. An error may have left lambdas above it."""
        while self._stack and self._stack[-1][1] is not frame:
            self._stack.pop()
        return self._stack[-1][0] if self._stack else None

    def _leave(self, frame: FrameType, trace: TracebackType | None) -> None:
        if not (self._on and (call := self._top(frame))):
            return
        event = self._event("raise", call) if trace else self._returning.pop(call)
        event.line = trace.tb_lineno if trace else event.line
        call.result = event.value
        self._add(event)
        self._stack.pop()
        if call.parent:
            call.parent.last = event

    def _event(
        self, kind: Kind, call: Call, name: str = "", key: int | None = None, value: object = None
    ) -> Event:
        frame = _readers_frame(sys._getframe())
        # The second is the first, or else a generator expression in it.
        scopes = {**self._stack[-1][1].f_locals, **frame.f_locals}
        variables = {name: value_of(it) for name, it in scopes.items() if is_small(it)}
        *_, column, _ = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
        printed = self._printout.tell()
        event = Event(kind, call, frame.f_lineno, column or 0, variables, printed, name, key)
        event.value = value_of(value) if name else None
        rows = (row[:_LONGEST_INPUT] for row in self._inputs)
        event.inputs = tuple(tuple(value_of(it).text for it in row) for row in rows)
        return event

    def _add(self, event: Event) -> None:
        self._run.events.append(event)
        if len(self._run.events) > _MOST_EVENTS:
            self._stop(TOO_LONG)

    def _stop(self, why: Message) -> None:
        self._run.events.append(self._event("end", self._stack[-1][0]))
        self._run.stopped, self._on = why, False
        raise _Stop

    def _stop_deep(self) -> None:
        texts = [it for call, _ in self._stack for it in call.arguments]
        numbers = [int(it) for it in texts if it.removeprefix("-").isdecimal()]
        # Code that solves larger numbers in advance may rightly go this deep, but not below 0.
        if max(numbers, default=0) > self._run.n and min(numbers) >= -1:
            why = say_later(
                "The calls are {most} deep, so the picture stops here. Their numbers go up to "
                "{largest}, although N is {n}.",
                most=_DEEPEST,
                largest=max(numbers),
                n=self._run.n,
            )
        else:
            why = self._run.error = say_later(
                "The calls are {most} deep, so the picture stops here. The run may never end: "
                "look for a missing base case.",
                most=_DEEPEST,
            )
        self._stop(why)

    def _fail(self, cause: Message, line: int | None) -> None:
        """The run ends where the error was raised, with its calls still waiting."""
        run, variables = self._run, dict[str, Value]()
        run.error = cause
        with suppress(IndexError):  # the call itself may have failed
            call = run.events[-1].call
            while run.events[-1].kind == "raise":
                raised = run.events.pop()
                call, variables = raised.call, raised.variables
            at = line or run.events[-1].line
            end = Event("end", call, at, 0, variables, self._printout.tell())
            end.inputs = run.events[-1].inputs
            run.events.append(end)


class _Watched:
    """It stands in for a list or a dictionary, for one subscript or one method."""

    def __init__(self, table: Any, touched: Callable[[Kind, object, object], None]) -> None:
        self._table, self._touched = table, touched

    def __getitem__(self, key: object) -> object:
        self._touched("read", key, value := self._table[key])
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self._table[key] = value
        self._touched("write", key, value)

    def __delitem__(self, key: object) -> None:
        del self._table[key]

    def __getattr__(self, name: str) -> Callable[..., object]:
        method = getattr(self._table, name)

        def watched(*given: object, **options: object) -> object:
            size = len(self._table)
            result = method(*given, **options)
            if name == "append":
                self._touched("write", size, self._table[-1])
            elif given and given[0] in self._table:
                self._touched("write" if len(self._table) > size else "read", given[0], result)
            return result

        return watched
