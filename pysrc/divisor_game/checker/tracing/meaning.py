"""Which of a solution's functions and tables certainly say who wins.

A helper may mean "loses", take a turn, or be off by one, and no name can be trusted. So the code is
run for a few more numbers, and a function or a table "speaks" in one of these cases.

- It gives both answers, and every one of them is the true one.
- The solution hands its value for N on as the answer, and it is not simply the opposite of the
  truth. Its first value that is not the true one must be the code's own answer for that number, or
  come from memory after the true one was given. So a right value is never called wrong.
- The run's answer is wrong, and comes from a table or memo that no other reading fits far better.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...games import Game
from .events import Event, RecordedRun, Value

_BLANKS = ("None", "-1")  # as people write "not known yet"
# A value at k may speak of k + shift, and may say whether that loses.
_OTHER_READINGS = [(0, True), (1, False), (-1, False), (1, True), (-1, True)]


class Given(NamedTuple):
    """A value that a function has returned, or that a cell was left with."""

    key: int | None
    value: Value
    event: Event  # from which on it is final


def final_values(run: RecordedRun) -> dict[str, list[Given]]:
    """By the name of each function and table. A cell that the code never used has none."""
    values = defaultdict[str, list[Given]](list)
    settled: dict[tuple[str, int], Event] = {}
    begun: set[tuple[str, int]] = set()  # the cells for which others have been read
    tables: dict[str, dict[int, Value]] = {}
    for event in run.events:
        if event.cells is not None and event.key is not None:
            tables[event.name], cell = event.cells, (event.name, event.key)
            if event.origin is not None and (event.name, event.origin) not in begun:
                begun.add((event.name, event.origin))
                settled.pop((event.name, event.origin), None)  # it was only set up for its loop
            # A memo's cell may hold anything while its own number is being worked out.
            is_memo_probe = event.key == event.call.number and event is not event.call.last
            is_new = cell not in settled or settled[cell].value != event.value
            if (event.kind == "write" and (is_new or settled[cell].kind == "read")) or (
                event.kind == "read" and is_new and not is_memo_probe
            ):
                settled[cell] = event
        elif event.value and event.kind in ("return", "recall"):
            values[event.name].append(Given(event.key, event.value, event))
    for (name, key), event in settled.items():
        if event.value and tables[name].get(key) == event.value:
            values[name].append(Given(key, event.value, event))
    return values


def recursive_functions(runs: list[RecordedRun]) -> set[str]:
    found = set()
    for call in (call for run in runs for call in run.calls):
        above = call.parent
        while above and above.name != call.name:
            above = above.parent
        found |= {call.name} if above else set()
    return found


class Meaning:
    def __init__(self, game: Game, run: RecordedRun, others: list[RecordedRun]) -> None:
        self._game, self._run, self._runs = game, run, [run, *others]
        self._values = [final_values(it) for it in self._runs]
        self._answering = set(self._handed_on(run.calls[0].name))
        self._tables = {name for it in self._runs for name in it.tables}
        self._failed = run.truth == (not game.wins(run.n))

    def is_wrong(self, given: Given, shift: int = 0, inverted: bool = False) -> bool:
        if given.key is None or given.value.answer is None:
            return False
        n = given.key + shift
        return n >= self._game.rules.least and given.value.answer != self._game.wins(n) ^ inverted

    def in_doubt(self) -> set[int]:
        """The numbers for which `names_that_say_who_wins` needs the code's own answer."""
        firsts = map(self._first_wrong, filter(self._is_by_number, self._answering))
        return {it.key or 0 for it in firsts if it}

    def _first_wrong(self, name: str) -> Given | None:
        wrong = {it.event: it for it in self._values[0][name] if self.is_wrong(it)}
        return next((wrong[event] for event in self._run.events if event in wrong), None)

    def _agrees_with_own_answer(self, name: str, own_answers: Mapping[int, bool | None]) -> bool:
        if not (wrong := self._first_wrong(name)):
            return True
        given = [it for it in self._values[0][name] if it.key == wrong.key]
        misremembered = wrong.event.call.remembered and not self.is_wrong(given[0])
        return misremembered or own_answers.get(wrong.key or 0) == wrong.value.answer

    def names_that_say_who_wins(self, own_answers: Mapping[int, bool | None]) -> set[str]:
        names = {call.name for call in self._run.calls} | self._tables
        found = {it for it in names if self._is_by_number(it) and self._speaks(it, own_answers)}
        return found | set(self._memos(found) if self._failed else ())

    def _memos(self, functions: set[str]) -> Iterator[str]:
        """The tables from which those functions have returned a cell as their own answer."""
        for call in self._run.calls:
            last = call.last
            if call.name in functions and call.remembered and last and last.key == call.number:
                yield last.name

    def _is_by_number(self, name: str) -> bool:
        numbers = {call.number for call in self._run.calls if call.name == name}
        return numbers <= set(range(self._run.n + 1))

    def _speaks(self, name: str, own_answers: Mapping[int, bool | None]) -> bool:
        everywhere = [
            it
            for run, values in zip(self._runs, self._values, strict=True)
            for it in values[name]
            if it.key is None or 0 <= it.key <= run.n + 1
        ]
        answers = {it.value.answer for it in everywhere if it.value.text not in _BLANKS}
        misses = sum(map(self.is_wrong, everywhere))
        if name not in self._answering:
            return answers == {True, False} and not misses
        is_entry = name == self._run.calls[0].name
        fits_better = any(
            2 * sum(self.is_wrong(it, *reading) for it in everywhere) < misses
            for reading in _OTHER_READINGS
        )
        is_opposite = misses and not any(self.is_wrong(it, 0, True) for it in everywhere)
        if not is_entry and (None in answers or is_opposite):
            return False
        wrong = self._first_wrong(name)
        is_stored = wrong and (wrong.event.cells is not None or wrong.event.call.remembered)
        is_to_blame = bool(self._failed and is_stored and not fits_better)
        return is_to_blame or self._agrees_with_own_answer(name, own_answers)

    def _handed_on(self, entry: str) -> Iterator[str]:
        """The entry, what it always takes its answer from, and so on."""
        sources = defaultdict[str, dict[str, bool]](dict)
        for call in (call for run in self._runs for call in run.calls):
            if call.result and (last := call.last) and last.value:
                same = last.key == call.number and last.value.answer == call.result.answer
                known = sources[call.name]
                known[last.name] = known.get(last.name, True) and same and last.key is not None
        names = [entry]
        for name in names:
            yield name
            names += [it for it, always in sources[name].items() if always and it not in names]
