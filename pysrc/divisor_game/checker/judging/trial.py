"""Ask a solution about a problem's inputs, in several orders, and keep the first that it fails."""

from collections.abc import Iterable
from functools import partial
from random import Random

from ...answers import is_right, shortened, truth_of, where_they_differ
from ...limits import LAST_N, LOAD_SECONDS
from ...problems import Case, Problem
from ...words import Message, say_later
from ..findings import (
    Finding,
    Job,
    Order,
    TimedStep,
    best_effort_step,
    calling,
    error_in,
    finding,
    loading,
    with_endings,
    with_remarks,
)
from ..reading.entry import name_in
from ..running.failures import Fault
from ..solution import Outcome, Solution

SMALL = 32  # the first so many inputs are asked in every order
_SAMPLES = (97, 128, 255, 360, 729, 997, 999, 1000)  # and so are these, of each thousand
_RELOAD_SECONDS = 1.5  # that all the fresh loads together may take
_SWEEP_SECONDS = 10  # for every N up to 1,000, if the problem goes far beyond that


class Trial:
    """It knows each input by its index among the problem's cases."""

    def __init__(
        self, solution: Solution, entry: str, problem: Problem, load_seconds: float
    ) -> None:
        self.solution, self.entry, self.problem = solution, entry, problem
        self.numbers: set[str] = set()  # that it has returned in place of True and False
        self.swept = 0  # how many inputs it has been asked in rising order
        self.longest = 0.0  # seconds that a call has taken
        self._results: dict[tuple[int, Order], Finding | None] = {}
        self._first: tuple[int, Order] | None = None
        self._loads_left = _RELOAD_SECONDS // max(load_seconds, 0.001)
        self._load_limit = seconds_to_load(problem)

    def run(self, known: Finding | None) -> Job[Finding | None]:
        """Its failure, if it has one. `known` is an unsettled one, from an earlier judge."""
        cases, count = self.problem.cases, self.problem.large_from
        if known:
            index = [it.input for it in cases].index(known["input"] or "")
            self._note(index, known["unsettled"] or "fresh", known | {"unsettled": None})
        small, rest = range(min(SMALL, count)), range(SMALL, count)
        samples = sorted({max(it * count // 1000 - 1, 0) for it in _SAMPLES})
        yield from self._start("rising")
        yield from self._ask(small, "rising")
        yield from self._ask_fresh(small)
        if self._failed_at != 0:
            yield from self._ask_mixed([*reversed(small), *Random(1025).sample(small, len(small))])
        if not self._first:
            yield from self._ask_fresh(samples)
        if not self._first:
            yield from self._ask_mixed([*reversed(samples), *small])
        yield from self._ask(rest, "rising")
        if self._first:
            yield from self._ask_fresh([self._failed_at])
        if self._results.get((self._failed_at, "fresh")) and self._passed(
            self._failed_at, "rising"
        ):
            yield from self._ask_fresh(rest)
        return self._failure()

    def calling(self, case: Case) -> TimedStep:
        return with_endings(calling(self.call_for(case)), partial(self._at, case))

    def call_for(self, case: Case) -> str:
        return f"{name_in(self.entry)}({shortened(case.input)})"

    def judged(self, case: Case, outcome: Outcome) -> Finding | None:
        """What is wrong with it, if anything."""
        call, answer = self.call_for(case), outcome["answer"]
        self.longest = max(self.longest, outcome["seconds"])
        if outcome["fault"]:
            fault = Fault(*outcome["fault"])
            said = say_later("{call} failed. {why}", call=call, why=fault.message)
            return self._at(
                case, error_in(fault) | {"message": fault.message if fault.is_ours else said}
            )
        if not is_right(answer, case.answer):
            answers = where_they_differ(answer, case.answer)
            wrong = finding("wrong", None, self._why_wrong(call, *answers))
            return self._at(case, wrong | {"answers": answers})
        if answer != case.answer:
            self.numbers.add(answer)
        return None

    def _at(self, case: Case, found: Finding) -> Finding:
        n = int(case.input) if self.problem.takes_a_number else None
        return found | {"input": case.input, "n": n}

    def _why_wrong(self, call: str, answer: str, right: str) -> Message:
        won = "Alice" if truth_of(right) else "Bob"
        tell = partial(say_later, call=call, it=answer, right=right, won=won)
        if answer == "None":
            return tell("{call} returned None, so a return is missing. It should be {right}.")
        if not self.problem.game:
            return tell("{call} returned {it}, but the answer is {right}.")
        if answer in ("True", "False"):
            return tell("{call} returned {it}, but {won} wins.")
        return tell("{call} returned {it}, but the answer is {right}: {won} wins.")

    @property
    def _failed_at(self) -> int:
        return self._first[0] if self._first else len(self.problem.cases)

    def _start(self, order: Order) -> Job[None]:
        self._loads_left -= 1
        yield self._amended(loading(self._load_limit), None, order)
        self.solution.start(self.entry, order)

    def _ask_fresh(self, indices: Iterable[int]) -> Job[None]:
        for i in indices:
            if i <= self._failed_at and (i, "fresh") not in self._results and self._loads_left > 0:
                yield from self._start("fresh")
                yield from self._ask([i], "fresh")

    def _ask_mixed(self, indices: list[int]) -> Job[None]:
        if is_new := self._loads_left > 0:
            yield from self._start("mixed")
        yield from self._ask(indices, "mixed", "mixed" if is_new else "rising")

    def _ask(self, indices: Iterable[int], order: Order, copy: Order | None = None) -> Job[None]:
        cases, rising, spent = self.problem.cases, order == "rising", 0.0
        indices = list(indices)
        inputs = [cases[i].input for i in indices]
        outcomes = self.solution.ask(inputs, copy or order, not rising, False)
        # Some solutions fill their whole table on every call. A judge asks too few to mind.
        may_stop = rising and indices[:1] != [0] and goes_far(self.problem)
        for i in indices:
            if rising and (i > self._failed_at or (may_stop and spent > _SWEEP_SECONDS)):
                return
            self.swept = i + 1 if rising else self.swept
            yield self._amended(self.calling(cases[i]), i, order)
            outcome = next(outcomes)
            spent += outcome["seconds"]
            self._note(i, order, failure := self.judged(cases[i], outcome))
            if failure and rising:
                self.solution.show_last_output()

    def _note(self, i: int, order: Order, failure: Finding | None) -> None:
        self._results[i, order] = self._results.get((i, order)) or failure
        if failure and i < self._failed_at:
            self._first = i, order

    def _passed(self, i: int, order: Order) -> bool:
        return (i, order) in self._results and not self._results[i, order]

    def _failure(self) -> Finding | None:
        found = self._first and self._results[self._first]
        return self._with_order(found, *self._first) if self._first and found else None

    def _with_order(self, found: Finding, i: int, order: Order) -> Finding:
        if found["status"] == "unchecked":  # a cold start needs more of our stack
            return found
        if order != "rising" and self._passed(i, "rising") and not self._passed(i, "fresh"):
            said = say_later(
                "It is right only after it has been called with every smaller input. An online "
                "judge may ask for this one first."
            )
        elif order != "fresh" and self._passed(i, "fresh"):
            said = say_later(
                "It is right on the first call, and fails only after other calls. Look for a "
                "variable that keeps its value from one call to the next."
            )
        else:
            return found
        return found if said in found["remarks"] else with_remarks(found, said)

    def _amended(self, step: TimedStep, i: int | None, order: Order) -> TimedStep:
        """With what is known so far."""
        failure = self._failure()
        if failure and (i is None or i >= self._failed_at):
            step = best_effort_step(failure, step["seconds"])
        elif i is not None:
            unsettled = order if i >= self.swept else None
            with_endings(step, lambda it: self._with_order(it, i, order) | {"unsettled": unsettled})
        # The input in hand has not passed yet.
        passed = max(0, min(self.swept - (order == "rising"), self._failed_at))
        return step | {"doing": "asking" if order == "rising" else "sampling", "passed": passed}


def first_inputs(problem: Problem) -> list[str]:
    return [it.input for it in problem.cases[: min(SMALL, problem.large_from)]]


def goes_far(problem: Problem) -> bool:
    """Whether it is a game that is asked about numbers above 1,000."""
    return bool(problem.game) and len(problem.cases) > LAST_N


def seconds_to_load(problem: Problem) -> int:
    """A large table is often filled once, as the code loads."""
    return 4 * LOAD_SECONDS if goes_far(problem) else LOAD_SECONDS
