"""A state of two whole numbers, in the arguments of calls or in the indices of a table."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from ...words import Message, say_later
from .events import Call, Event, RecordedRun
from .meaning import recursive_functions
from .shapes import Answer, GridUse, Look, Pair, TracedGrid

_LONGEST_SIDE = 34  # cells
State = tuple[str, ...]  # each part as Python text


def _is_whole(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d{1,9}", text))


def _two_places(states: list[State], turns: set[int]) -> Pair | None:
    """Where the two numbers stand. Any other part must be a turn, or never change."""
    parts = [set(it) for it in zip(*states, strict=False)]
    numbers = [at for at, it in enumerate(parts) if all(map(_is_whole, it)) and at not in turns]
    numbers = sorted(numbers, key=lambda at: -min(len(parts[at]), 3))[:2]
    if len(numbers) < 2 or any(len(it) > 2 for at, it in enumerate(parts) if at not in numbers):
        return None
    return min(numbers), max(numbers)


def _places_in_calls(calls: list[Call]) -> Pair | None:
    """A turn has two values, and each call hands on the other one."""
    states = [tuple(it.arguments) for it in calls]
    nested = [(it, it.parent) for it in calls if it.parent and it.parent.name == it.name]
    turns = {
        at
        for at, values in enumerate(zip(*states, strict=False))
        if len(set(values)) == 2
        and nested
        and all(call.arguments[at] != parent.arguments[at] for call, parent in nested)
    }
    return _two_places(states, turns)


def grid_of(run: RecordedRun, runs: list[RecordedRun]) -> "Grid | None":
    """`runs` are all those of this code, since a very small one does not show its shape."""
    recursive = recursive_functions(runs)
    calls = [call for it in runs for call in it.calls]
    functions = {
        name: places
        for name in dict.fromkeys(it.name for it in run.calls if it.name in recursive)
        if (places := _places_in_calls([it for it in calls if it.name == name]))
    }
    grids = [Grid(run, functions, of_calls=True)] if functions else []
    touches = [event for it in runs for event in it.events if event.path]
    for name, _ in Counter(it.name for it in touches if it.kind == "write").most_common():
        states = [it.path for it in touches if it.name == name]
        places = _two_places(states, set())
        # The memo of one number and a turn is drawn better by its calls.
        if places and not (recursive and any(len({it[at] for it in states}) < 3 for at in places)):
            grids.append(Grid(run, {name: places}, of_calls=False))
    return next((it for it in grids if it.fits), None)


class Grid:
    """It hears every step, in order."""

    def __init__(self, run: RecordedRun, places: dict[str, Pair], of_calls: bool) -> None:
        """`places` are by the name of each function, or of the one table."""
        self._run, self._places, self.of_calls = run, places, of_calls
        self.name = ", ".join(places)
        self._cells = sorted({cell for it in run.events if (cell := self._cell_of(it))})
        self._rows, self._columns = (sorted({it[side] for it in self._cells}) for side in (0, 1))
        self.fits = 0 < max(len(self._rows), len(self._columns)) <= _LONGEST_SIDE
        self._solved = Counter[str]()
        self._written: set[State] = set()
        self._sources = defaultdict[Call, list[Event]](list)  # the reads since the last write

    def cell_of_call(self, call: Call) -> Pair | None:
        return self._cell(call.name, tuple(call.arguments)) if self.of_calls else None

    def _cell(self, name: str, state: State) -> Pair | None:
        places = self._places.get(name)
        return places and (int(state[places[0]]), int(state[places[1]]))

    def _cell_of(self, event: Event) -> Pair | None:
        if self.of_calls:
            return self.cell_of_call(event.call)
        return self._cell(event.name, event.path) if event.path else None

    def outline(self) -> TracedGrid:
        first = next(it for it in self._run.events if self._cell_of(it))
        places = self._places[first.call.name if self.of_calls else first.name]
        writes = [it for it in self._run.events if it.kind == "write" and it.name in self._places]
        labels = [first.call.parameters] if self.of_calls else [it.indices for it in writes]
        named = ([it[at] for at in places] for it in labels if len(it) > places[1])
        axes = next((it for it in named if it[0] != it[1] and all(it)), ["", ""])
        # The input's items stand above the columns, if those can be its indices.
        length = max(map(len, self._run.events[0].inputs), default=0)
        is_aligned = self._columns[0] >= -1 and self._columns[-1] <= length
        return TracedGrid(
            name=self.name,
            ofCalls=self.of_calls,
            axes=(axes[0], axes[1]),
            rows=self._rows,
            columns=sorted({*self._columns, *range(length * is_aligned)}),
            cells=self._cells,
            spans=self._spans(),
        )

    def _spans(self) -> bool:
        """Whether a cell is about the items from i to j: the code reads those two and no other."""
        ends, waiting = set[int | None](), list[int | None]()
        for event in self._run.events:
            waiting += [event.key] * (event.input is not None)
            cell = self._cell_of(event)
            if cell and (self.of_calls or event.kind == "write"):
                ends |= {cell.index(it) if it in cell else None for it in waiting}
            if self.of_calls or event.kind == "write":
                waiting = []
        return ends == {0, 1}

    def use(self, event: Event) -> tuple[GridUse, Message | None]:
        """What the step does in the grid, and what to stress about that."""
        use = GridUse(at=self._cell_of(event), shows=None, count=0, arrows=[], outlined=[])
        return use, (self._in_calls if self.of_calls else self._in_table)(event, use)

    def _in_calls(self, event: Event, use: GridUse) -> Message | None:
        call: Call | None = event.call
        while call:
            if cell := self.cell_of_call(call):
                use["outlined"].insert(0, cell)
            call = call.parent
        use["arrows"] = [(a, b) for a, b in pairwise(use["outlined"]) if a != b]
        call = event.call
        if not use["at"]:
            return None
        if event.kind in ("return", "recall") and event.value:
            use["shows"] = Answer(text=event.value.text, look="plain", wrong=False)
        if call.remembered:
            return None
        count = self._solved[call.text]
        self._solved[call.text] += event.kind == "return"
        if event.kind != "call":
            return None
        use["count"] = count + 1
        again = say_later("The code has already worked this out {count} times.", count=count)
        return again if count else None

    def _in_table(self, event: Event, use: GridUse) -> Message | None:
        sources, at = self._sources[event.call], use["at"]
        if at and event.kind == "read":
            sources.append(event)
        others = {cell: it.cell for it in sources if (cell := self._cell_of(it)) and cell != at}
        # A cell that is never written, or not yet, only has the value that the table began with.
        if at and event.value:
            self._written |= {event.path} if event.kind == "write" else set()
            look: Look = "plain" if event.path in self._written else "open"
            use["shows"] = Answer(text=event.value.text, look=look, wrong=False)
        use["outlined"] = [*others] if event.kind in ("read", "write") else []
        if not at or event.kind != "write":
            return None
        sources.clear()
        use["count"], use["arrows"] = 1, [(it, at) for it in others]
        match [*others.values()]:
            case [one]:
                return say_later("The code read {cell} for it.", cell=one)
            case [first, second]:
                return say_later(
                    "The code read {cell} and {other} for it.", cell=first, other=second
                )
        return None
