"""A reader's solution, as a judge uses it. It is told no right answer before its verdict.

In a browser, the judge calls it directly. On the command line, the judge stays outside the sandbox.
So all that goes in and out is plain data, and each method raises only a `FaultError`.
"""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from time import process_time
from typing import NamedTuple, TypedDict

from ..words import Message, say_later
from .counting.steps import STEP, counting
from .counting.unseen import METER, Meter, metering
from .mending.search import Hint, find_line
from .reading.entry import Solver, name_in, solver
from .reading.program import QUICK_LOAD, Program, answer_of
from .reading.remarks import remarks_on
from .running import runner
from .running.failures import Fault, FaultError, explain

_COUNTED_LOAD = 0.05  # seconds, of code that can be counted. Counting takes some thirty loads.


class Code(NamedTuple):
    source: str
    helpers: dict[str, str]  # the files that it may import, by their paths


class Loaded(TypedDict):
    entries: list[str]
    is_named: bool  # as the problem says
    helpers: list[str]
    remarks: list[Message]
    lacks: Fault | None
    seconds: float


class Outcome(TypedDict):
    answer: str
    fault: Fault | None
    seconds: float


class Solution:
    def read(self, source: str, helpers: dict[str, str]) -> list[str]:
        """The functions that it defines. Nothing is run."""
        try:
            self._program = Program(source, helpers)
        except BaseException as error:
            raise FaultError(*explain(error)) from None
        return self._program.defined

    def run(self, function: str) -> Iterator[int]:
        """As `Program.run`."""
        return self._program.run(function)

    def load(self, function: str, arity: int, inputs: list[str]) -> Loaded:
        program, self._inputs, self._started = self._program, inputs, dict[str, Solver]()
        with self._explaining():
            program.prepare(function, arity, inputs)
        return Loaded(
            entries=program.entries.likely,
            is_named=program.entries.is_named,
            helpers=program.entries.helpers,
            remarks=list(remarks_on(program)),
            lacks=program.lacks,
            seconds=program.load_seconds,
        )

    def start(self, entry: str, copy: str) -> None:
        """Load it afresh, as the `copy` of that name."""
        with self._explaining():
            # The load that found the entry has not been used yet, and may have taken long.
            is_first = not self._started
            solve = (
                solver(self._program.first_load, entry) if is_first else self._program.load(entry)
            )
            self._entry, self._started[copy] = entry, solve

    def ask(self, inputs: list[str], copy: str, quiet: bool, deep: bool) -> Iterator[Outcome]:
        for given in inputs:
            began, answer, fault = process_time(), "", None
            try:
                with runner.quietly(quiet), runner.as_deep_as_a_judge(deep):
                    answer = answer_of(self._started[copy], given)
            except BaseException as error:
                fault = self._program.explain(error)
                if isinstance(error, TypeError) and not fault.line:  # it was never entered
                    fault = self._in_signature(fault)
                fault = fault._replace(
                    is_ours=fault.is_ours or (deep and type(error) is RecursionError)
                )
            yield Outcome(answer=answer, fault=fault, seconds=process_time() - began)

    def show_last_output(self) -> None:
        runner.show_last_call()

    def try_out(self, entry: str, inputs: list[str]) -> list[str]:
        """As `Program.answers`."""
        quick = self._program.load_seconds <= QUICK_LOAD
        return self._program.answers(entry, inputs) if quick else []

    def try_as_python_2(self, entry: str, inputs: list[str]) -> list[str]:
        """With // for each /. Nothing if it has none."""
        statements = deepcopy(self._program.statements)
        nodes = (node for statement in statements for node in ast.walk(statement))
        operations = [it for it in nodes if isinstance(it, ast.BinOp | ast.AugAssign)]
        divisions = [it for it in operations if isinstance(it.op, ast.Div)]
        for division in divisions:
            division.op = ast.FloorDiv()
        return self._program.answers(entry, inputs, statements) if divisions else []

    def find_line(self, cases: Sequence[Sequence[str]], moves: list[list[int]]) -> Hint | None:
        program = self._program
        with self._explaining():
            quick = program.load_seconds <= QUICK_LOAD
            return find_line(program, program.entries.likely[-1], cases, moves) if quick else None

    def prepare_counting(self, entry: str) -> bool:
        """Whether it loads quickly enough to be counted."""
        program = self._program
        if program.load_seconds > QUICK_LOAD:
            return False
        self._cold = program.without_tests(entry, self._inputs)
        began = process_time()
        with self._explaining():
            program.load(entry, self._cold)
        return process_time() - began <= _COUNTED_LOAD

    def count_steps(self, entry: str, n: int) -> tuple[int, str]:
        """From a cold start, with the answer that they gave."""
        counter = count(1)
        with self._explaining(), runner.quietly():
            solve = self._program.load(entry, self._cold, counting, {STEP: counter.__next__})
            answer = answer_of(solve, str(n))
        return next(counter) - 1, answer

    def unseen_work(self, entry: str, n: int) -> int:
        with self._explaining(), runner.quietly():
            self._program.load(entry, self._cold, metering, {METER: (meter := Meter())})(n)
        return meter.work

    def _in_signature(self, fault: Fault) -> Fault:
        functions = (it for it in ast.walk(self._program.tree) if isinstance(it, ast.FunctionDef))
        lines = [it.lineno for it in functions if it.name == name_in(self._entry)]
        why = say_later("Its signature does not fit this call. {why}", why=fault.cause)
        return Fault(why, max(lines, default=None))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            raise FaultError(*self._program.explain(error)) from None
