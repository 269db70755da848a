"""What instrumented code calls as it runs."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import islice
from traceback import walk_stack
from types import FrameType, TracebackType
from typing import Any

from ...answers import as_text
from ...limits import MOST_STEPS
from ...words import Message, later
from ..reading.entry import Solver
from ..reading.pasted import FILENAME
from ..running import runner, stack
from ..running.failures import Fault
from .events import Call, Event, Kind, Run, Value, is_small, value_of

_MOST_EVENTS = 8 * MOST_STEPS // 5  # some turn out to be in lists that are no tables
_DEEPEST, _MOST_TURNS = 200, 10**6
TOO_LONG = later("The run goes on, but only its first {most} steps are shown.", most=MOST_STEPS)


class _Stop(BaseException):
    """The run is followed no further."""


class _Printout(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, runner.MOST_OUTPUT - self.tell())])
        return len(text)


def _is_setting_up() -> bool:
    """A new `Solution` may call its own methods before the one that is asked."""
    return any(frame.f_code.co_name == "__init__" for frame, _ in walk_stack(sys._getframe()))


class Recorder:
    """It records nothing until `record`, so that the code can load first."""

    def __init__(self, n: int) -> None:
        self._run, self._on = Run(n), False
        self._printout = _Printout()
        self._stack: list[tuple[Call, FrameType]] = []
        self._returning: dict[Call, Event] = {}
        self._found: dict[Call, object] = {}  # the latest thing that each call has read
        self._written: set[tuple[int, int | None]] = set()
        self._names: dict[int, tuple[str, object]] = {}  # a table keeps its first name

    def record(
        self,
        solve: Solver,
        arguments: tuple[object, ...],
        explain: Callable[[BaseException], Fault],
    ) -> Run:
        run, self._on = self._run, True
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
            self._stack.append((call := self._begin(name, arguments), sys._getframe(1)))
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
            why = later(
                "The loops have made over {most} turns, so the picture stops here. The run may "
                "never end.",
                most=_MOST_TURNS,
            )
            self._stop(why)
        return True

    def watch(self, name: str, table: Any, origin: object = None) -> object:
        if not (self._on and self._stack and isinstance(table, list | dict | bytearray)):
            return table

        def touched(kind: Kind, key: object, value: object) -> None:
            if self._on and self._stack:
                self._touch(kind, name, table, key, value, origin)

        return _Watched(table, touched)

    def _touch(
        self, kind: Kind, name: str, table: Any, key: object, value: object, origin: object
    ) -> None:
        call, last = self._stack[-1][0], self._run.n + 1
        if type(key) is int and key < 0 and not isinstance(table, dict):
            key += len(table)
        cell = id(table), key if type(key) is int else None
        if kind == "write":
            call.worked = True
            self._written.add(cell)
        # A list has a value in every cell from the start, and that is no memory.
        if isinstance(table, dict) or cell in self._written:
            self._found[call] = value
        if type(key) is not int or not 0 <= key <= last or not is_small(value):  # it has no column
            return
        if isinstance(table, dict):
            held = [(it, dict.get(table, it)) for it in range(last + 1) if it in dict.keys(table)]
        else:
            held = list(enumerate(table[: last + 1]))
        name, _ = self._names.setdefault(id(table), (name, table))
        if isinstance(table, dict) or len(table) >= self._run.n:
            self._run.tables.add(name)
        call.last = event = self._event(kind, call, name, key, value)
        event.origin = origin if type(origin) is int else None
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
        given = [it for it in arguments if type(it).__module__ == "builtins"]  # and not `self`
        state = [it for it in given if it is not None and not isinstance(it, list | dict | set)]
        number = state[0] if len(state) == 1 and type(state[0]) is int else None
        # A list that is handed on is a memo or the input, and would only crowd the picture.
        texts = [
            value_of(it).text if is_small(it) or type(it) is tuple or not parent else "…"
            for it in given
        ]
        self._run.calls.append(call := Call(name, texts, number, parent, len(self._stack)))
        if parent:
            parent.worked = True
        return call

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
        frame: Any = sys._getframe()
        while frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        # The second is the first, or else a generator expression in it.
        scopes = {**self._stack[-1][1].f_locals, **frame.f_locals}
        variables = {name: value_of(it) for name, it in scopes.items() if is_small(it)}
        *_, column, _ = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
        printed = self._printout.tell()
        event = Event(kind, call, frame.f_lineno, column or 0, variables, printed, name, key)
        event.value = value_of(value) if name else None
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
            why = later(
                "The calls are {most} deep, so the picture stops here. Their numbers go up to "
                "{largest}, although N is {n}.",
                most=_DEEPEST,
                largest=max(numbers),
                n=self._run.n,
            )
        else:
            why = self._run.error = later(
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
            run.events.append(Event("end", call, at, 0, variables, self._printout.tell()))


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
