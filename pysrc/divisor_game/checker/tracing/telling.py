"""Turn a recorded run into its steps, with a sentence and a picture for each."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ...answers import is_right
from ...games import Game
from ...limits import MOST_STEPS
from ...words import say_later
from .causes import Cause, cause_of
from .events import Call, Event, RecordedRun, Value
from .grid import grid_of
from .meaning import final_values, recursive_functions
from .narrator import Narrator, PlainNarrator
from .recorder import TOO_LONG
from .shapes import Answer, CellChange, CellUse, DrawnCause, Look, Trace, TracedCall, TraceStep

_MOST_TABLES, _MOST_VALUES = 3, 3


class Teller:
    def __init__(
        self,
        game: Game | None,
        run: RecordedRun,
        runs: list[RecordedRun],
        who_wins_names: set[str],
        right: str | None,
    ) -> None:
        """`runs` are all those of this code. `right` is the answer, if that is known."""
        self._game, self._run, self._runs, self._who_wins_names = game, run, runs, who_wins_names
        self._failed = bool(run.answer) and right is not None and not is_right(run.answer, right)
        touched = dict.fromkeys(it.name for it in run.events if it.cells is not None)
        tables = [name for name in touched if any(name in it.tables for it in runs)]
        self._tables = sorted(tables, key=lambda name: name not in who_wins_names)[:_MOST_TABLES]
        counts = Counter(call.name for call in reversed(run.calls) if call.name in who_wins_names)
        self._recursive = recursive_functions(runs)
        movers = {it.parent.name for it in run.calls if it.parent and it.number != it.parent.number}
        # The one function whose calls hang in the numbers' columns. Two need room for their names.
        self._main = (
            None
            if self._recursive - who_wins_names or len(self._recursive & movers) > 1
            else max(counts, key=counts.__getitem__, default=None)
        )
        speaks_in_a_row = who_wins_names & {*self._tables, *self._recursive}
        self._grid = None if speaks_in_a_row else grid_of(run, runs)
        if self._grid:
            self._main, self._tables = None, []
        self._settling = {it.event for given in final_values(run).values() for it in given}
        self._settled: set[tuple[str, int]] = set()
        self._shown: dict[tuple[str, int], Answer | None] = {}
        names = {*self._tables, *self._recursive, run.calls[0].name}
        self._judges_all = names <= who_wins_names and not any(it.path for it in run.events)
        self._narrator = (
            Narrator(game, run, self._main, self._judges_all) if game else PlainNarrator(run, right)
        )
        self._last_read: dict[tuple[Call, str], Event] = {}

    def trace(self, tree: ast.Module) -> Trace:
        run, names_at = self._run, cache(lambda *place: list(_names_in_use(tree, *place)))
        events = self._events()
        cut = TOO_LONG if len(events) > MOST_STEPS else run.stopped
        events = events[:MOST_STEPS]
        index = {call: i for i, call in enumerate(run.calls)}
        calls: list[TracedCall] = []
        steps: list[TraceStep] = []
        mistake = drawn_cause = None
        for i, event in enumerate(events):
            if event.kind in ("call", "recall"):
                calls.append(self._call(event.call, i, index))
            if event in self._settling and event.key is not None:
                self._settled.add((event.name, event.key))
            answer = self._answer(event)
            if event.kind in ("return", "recall", "raise"):
                calls[index[event.call]].update({"ended": i, "answer": answer})
            touch = self._touch(event)
            move = (
                (touch["move"] if event.kind == "read" else None)
                if touch
                else self._move_to(event.call)
            )
            cause = None
            if mistake is None and (answer["wrong"] or (event.kind == "end" and run.error)):
                mistake, cause = i, self._cause(event)
                drawn_cause = cause and self._drawn(event, answer, cause)
            says, stress = self._narrator.tell(event, answer, move, cause and cause.says)
            use, remark = self._grid.use(event) if self._grid else (None, None)
            is_new = not i or event.inputs != events[i - 1].inputs
            if event.fell_off:
                says.append(say_later("It reached the end of the function without a return."))
            step = TraceStep(
                line=event.line,
                calledFrom=event.call.line if event.kind == "call" else None,
                values=_values(event, names_at(event.line, event.column)),
                says=says,
                stress=stress or remark,
                call=index[event.call],
                touch=touch,
                changes=self._changes(event),
                grid=use,
                inputs=[*map(list, event.inputs)] if is_new else None,
                item=None if event.input is None else (event.input, event.key or 0),
                printed=event.printed,
            )
            steps.append(step)
        numbers = [it.key for it in events if it.cells is not None and it.key is not None]
        numbers += [it["column"] for it in calls if self._main and it["column"] is not None]
        if run.inputs:  # its tables are as long as the code has made them
            numbers += [key for it in events for key in it.cells or ()]
        else:
            numbers += [1, run.n]
        if drawn_cause and drawn_cause["left"] == 0:
            numbers.append(0)
        is_final = mistake is not None and events[mistake] is run.events[-1] and not run.error
        counted = self._grid.name if self._grid else self._main or ""
        return Trace(
            n=run.n,
            steps=steps,
            calls=calls,
            tables=self._tables,
            columns=(min(numbers, default=0), max(numbers, default=0)),
            byDepth=not self._main,
            counted=counted if any(it["column"] is None for it in calls) else "",
            inputs=run.inputs,
            grid=self._grid.outline() if self._grid else None,
            mistake=mistake,
            isFirst=self._judges_all or not is_final,
            cause=drawn_cause,
            cut=cut,
            printed=run.printed,
        )

    def _events(self) -> list[Event]:
        """Those that are steps. An item needs none if a read in its line comes next."""
        drawn = [
            it
            for it in self._run.events
            if (self._grid if it.path else it.cells is None or it.name in self._tables)
        ]
        doubled = {
            item
            for item, after in pairwise(drawn)
            if item.kind == "item" and after.kind == "read" and item.line == after.line
        }
        return [it for it in drawn if it not in doubled]

    def _cause(self, event: Event) -> Cause | None:
        if not self._game or event.name not in self._who_wins_names:
            return None
        return cause_of(event, self._game, self._run, self._runs, self._who_wins_names)

    def _drawn(self, event: Event, answer: Answer, cause: Cause) -> DrawnCause:
        game, left = self._game, cause.left
        look: Look = "plain"
        if game and left is not None and left >= game.rules.least:
            look = "wins" if game.wins(left) else "loses"
        named = f"{event.cell} =" if event.cell else f"{event.call.text} →"
        return DrawnCause(
            n=event.key or 0,
            answer=answer,
            text=f"{named} {answer['text']}",
            left=left,
            leftLook=look,
            label=cause.label,
            tried=cause.tried,
        )

    def _move(self, start: int | None, left: int | None) -> int | None:
        if start is None or left is None or not 0 <= left < start <= self._run.n:
            return None
        return start - left if self._game and self._game.allows(start, start - left) else None

    def _move_to(self, call: Call) -> int | None:
        """A wrapper, or a decorator of the reader's own, passes its number on."""
        caller = call.parent
        if not caller or {call.name, caller.name} - self._who_wins_names:
            return None
        if caller.number == call.number and caller.name != call.name:
            return self._move_to(caller)
        return self._move(caller.number, call.number)

    def _call(self, call: Call, step: int, index: dict[Call, int]) -> TracedCall:
        parent = call.parent
        while self._main and parent and parent.name != self._main:
            parent = parent.parent
        number = call.number if call.name == self._main else None
        label = ", ".join(it for it in call.arguments if it != "…")
        is_left_out = self._grid and self._grid.of_calls and not self._grid.cell_of_call(call)
        return TracedCall(
            text=call.text,
            name=call.name if len(self._recursive) > 1 and not self._main else "",
            label=str(number) if self._main else label,
            column=number if self._main or is_left_out else call.depth,
            parent=index[parent] if parent else None,
            move=self._move_to(call) if self._main else None,
            began=step,
            ended=None,
            answer=None,
            remembered=call.remembered,
        )

    def _judged(self, name: str, key: int | None, value: Value) -> Answer:
        unknown = value.answer is None or name not in self._who_wins_names
        if unknown or not self._game or key is None or key < self._game.rules.least:
            return Answer(text=value.text, look="plain", wrong=False)
        wrong = value.answer != self._game.wins(key)
        return Answer(text=value.text, look="wins" if value.answer else "loses", wrong=wrong)

    def _cell(self, name: str, key: int, value: Value) -> Answer:
        if (name, key) not in self._settled:
            return Answer(text=value.text, look="open", wrong=False)
        return self._judged(name, key, value)

    def _answer(self, event: Event) -> Answer:
        run, value = self._run, event.value or Value("")
        if event.cells is not None and event.key is not None:
            return self._cell(event.name, event.key, value)
        if event.kind == "return" and event is run.events[-1]:  # whose meaning is always certain
            look = self._judged(event.name, run.n, value)["look"]
            return Answer(text=value.text, look=look, wrong=self._failed)
        if event.kind == "return" and value.answer is None and event.name in self._who_wins_names:
            return Answer(text=value.text, look="plain", wrong=self._is_no_answer(event.key, value))
        return self._judged(event.name, event.key, value)

    def _is_no_answer(self, n: int | None, value: Value) -> bool:
        """None or -1 may do the work of False or True, until it is the wrong one or the answer."""
        if not (self._game and self._failed) or n is None or n < self._game.rules.least:
            return False
        return value.text == self._run.answer or (value.text == "None" and self._game.wins(n))

    def _changes(self, event: Event) -> list[CellChange]:
        if event.cells is None:
            return []
        changes = []
        for key in range(self._run.n + 2):
            value = event.cells.get(key)
            now = value and self._cell(event.name, key, value)
            if now != self._shown.get((event.name, key)):
                self._shown[event.name, key] = now
                changes.append(CellChange(table=self._tables.index(event.name), key=key, to=now))
        return changes

    def _touch(self, event: Event) -> CellUse | None:
        if event.cells is None or event.key is None:
            return None
        key, read = event.key, self._last_read.get((event.call, event.name))
        if event.kind == "write":
            other = read.key if read and read.origin in (key, None) and read.key != key else None
            move = self._move(key, other)
        else:
            self._last_read[event.call, event.name] = event
            is_the_answer = event is event.call.last and not event.call.parent  # as in dp[n - 1]
            is_for = event.origin in range(key + 1, self._run.n + 1) and not is_the_answer
            other = event.origin if is_for else None
            move = self._move(other, key)
        move = move if event.name in self._who_wins_names else None
        table = self._tables.index(event.name)
        return CellUse(table=table, key=key, writes=event.kind == "write", other=other, move=move)


def _names_in_use(node: ast.AST, line: int, column: int) -> Iterator[tuple[str, int]]:
    """Each with its line. What only another loop has set is left over, unless this line uses it."""
    match node:
        case ast.For() | ast.While() | ast.FunctionDef() | ast.Lambda():
            if not node.lineno <= line <= (node.end_lineno or 0):
                return
        case ast.GeneratorExp() | ast.ListComp() | ast.SetComp() | ast.DictComp():
            end = node.end_lineno or 0, node.end_col_offset or 0
            if not (node.lineno, node.col_offset) <= (line, column) < end:
                return
        case ast.arg(name) | ast.Name(name, ast.Store()):
            yield name, node.lineno
        case ast.Name(name) if node.lineno == line:
            yield name, line
    for child in ast.iter_child_nodes(node):
        yield from _names_in_use(child, line, column)


def _values(event: Event, in_use: list[tuple[str, int]]) -> str:
    """Those that the line names are chosen first."""
    names = [name for name in event.variables if name in dict(in_use)]
    chosen = sorted(names, key=lambda name: (name, event.line) not in in_use)[:_MOST_VALUES]
    return ", ".join(f"{name} = {event.variables[name].text}" for name in names if name in chosen)
