"""Ask a solution about numbers, in several ways, and keep the smallest that it gets wrong."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial

from ..limits import LAST_N
from ..words import say
from . import runner
from .entry import Solver
from .failures import explain, shown
from .findings import Finding, Stretch, Way, finding, optional, risky
from .program import Program


class Trial:
    def __init__(self, program: Program, known: Finding | None) -> None:
        self.program = program
        self.so_far = ""
        self._remarks = program.remarks()
        self.counts_as_bool = False  # it returns 1 and 0
        self._done = 0  # how far the rising numbers have come
        self._results: dict[tuple[int, Way], Finding | None] = {}
        self._worst: tuple[int, Way] | None = None
        self._lacks_a_name = False
        if known:
            self._note(known["n"] or 1, known["unsettled"] or "fresh", known | {"unsettled": None})

    @property
    def failed_at(self) -> int | None:
        return self._worst[0] if self._worst else None

    @property
    def fails_only_fresh(self) -> bool:
        n = self.failed_at or 0
        return bool(self._results.get((n, "fresh"))) and self._passed(n, "rising")

    def upward(self, numbers: Iterable[int]) -> Iterator[int]:
        """Those that could still be the smallest to fail."""
        return (n for n in numbers if n <= (self.failed_at or LAST_N))

    def load(self) -> Generator[Stretch, None, Solver]:
        yield self._stretch(say("Loading"), None, "fresh")
        return self.program.load().solve

    def ask_fresh(self, numbers: Iterable[int]) -> Iterator[Stretch]:
        for n in self.upward(numbers):
            if (n, "fresh") not in self._results:
                yield from self.ask((yield from self.load()), [n], "fresh")

    def ask(self, solve: Solver, numbers: Iterable[int], way: Way) -> Iterator[Stretch]:
        title = self.program.entry.title
        for n in numbers:
            self._done = n if way == "rising" else self._done
            yield self._stretch(f"N = {n}", n, way)
            try:
                with runner.quietly(way != "rising"):
                    result = solve(n)
                self.counts_as_bool |= not isinstance(result, bool)
                answer = self.program.answer(n)
                right = as_bool(result) == answer
                self._note(
                    n,
                    way,
                    None if right else finding("wrong", n, _mismatch(title, n, result, answer)),
                )
            except BaseException as error:
                fault = explain(error)
                self._lacks_a_name |= isinstance(error, NameError)
                said = say(
                    "At N = {n}, {name} failed. {it}", n=str(n), name=title, it=fault.message
                )
                self._note(n, way, finding("error", n, said, fault.line))

    def failure(self) -> Finding | None:
        """What to report, if the solution has failed."""
        found = self._worst and self._results[self._worst]
        if not self._worst or not found:
            return None
        if found["status"] != "too-slow" and (fault := self.program.missed(self._lacks_a_name)):
            needs = say("{name} needs a line that fails.", name=self.program.entry.title)
            return finding("error", None, f"{needs} {fault.message}", fault.line)
        return self._remarked(found, *self._worst)

    def _note(self, n: int, way: Way, failure: Finding | None) -> None:
        self._results[n, way] = self._results.get((n, way)) or failure
        if failure and n < (self.failed_at or LAST_N + 1):
            self._worst = n, way

    def _passed(self, n: int, way: Way) -> bool:
        return (n, way) in self._results and not self._results[n, way]

    def _remarked(self, found: Finding, n: int, way: Way) -> Finding:
        remarks = [*self._remarks]
        if way != "rising" and self._passed(n, "rising") and not self._passed(n, "fresh"):
            remarks[:0] = [
                say(
                    "It fails only from a fresh start: it is right once every smaller N has been "
                    "asked, which a judge does not do."
                )
            ]
        elif way != "fresh" and self._passed(n, "fresh"):
            remarks[:0] = [
                say(
                    "It fails only after other calls: from a fresh start it is right. "
                    "Look for something that is kept from one call to the next."
                )
            ]
        return found | {"remarks": remarks}

    def _stretch(self, doing: str, n: int | None, way: Way) -> Stretch:
        failure = self.failure()
        if failure and (n is None or n >= (self.failed_at or 0)):
            return optional(doing, self._done / LAST_N, failure)
        stretch = risky(doing, n, self.program.entry.title)
        unsettled = way if n and n > self._done else None
        for outcome in stretch["ifSlow"], stretch["ifOverflowed"], stretch["ifCrashed"]:
            outcome.update(self._remarked(outcome, n or 0, way) | {"unsettled": unsettled})
        return stretch | {"progress": self._done / LAST_N, "soFar": "" if failure else self.so_far}


def as_bool(result: object) -> bool | None:
    is_number = hasattr(result, "__index__") or type(result).__name__.startswith("bool")  # NumPy
    return bool(result) if is_number and result in (0, 1) else None


def _mismatch(name: str, n: int, result: object, answer: bool) -> str:
    won = "Alice" if answer else "Bob"
    it = shown(repr, result, 60)
    tell = partial(say, name=name, n=str(n), it=it, right=str(answer), won=won)
    if result is None:
        return tell(
            "For N = {n}, {name} returned None, so a return is missing. "
            "It should be {right}: {won} wins."
        )
    return tell("For N = {n}, {name} returned {it}, but the answer is {right}: {won} wins.")
