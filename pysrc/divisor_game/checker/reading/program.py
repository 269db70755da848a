"""The one loader of a reader's file, for a check and for a trace.

It runs a statement at a time, and leaves one out only where a run shows that it changes no answer.
"""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache
from time import process_time
from types import CodeType
from typing import Any

from ...answers import MOST_TEXT, arguments_of, as_text
from ...words import say_later
from ..counting.steps import STEP, Budget, OutOfStepsError, counting
from ..running import runner
from ..running.failures import Fault, FaultError, explain
from ..running.runner import WantsInputError
from ..running.stack import release
from .entry import Solver, find_entries, functions_in, is_called, name_in, solver
from .pasted import CELL, parse, parse_cells

Rewrite = Callable[[ast.stmt], ast.stmt]

QUICK_LOAD = 0.5  # seconds, of code that is worth loading again for an experiment
_EXPERIMENT_SECONDS = 2  # for all the experiments on one file's statements
_LOAD_STEPS, _CALL_STEPS = 3 * 10**6, 200_000  # in one experiment
_DEFINITION = (ast.FunctionDef, ast.ClassDef)


class Program:
    """Any of its methods may raise what the reader's code raises. `explain` puts that in words."""

    def __init__(self, source: str, helpers: dict[str, str] | None = None) -> None:
        """`helpers` are the files that it may import, by their paths."""
        with runner.quietly():
            if source.startswith(CELL):
                self.tree, refused = parse_cells(source)
            else:
                self.tree, unread = parse(source)
                runner.compiled(*self.tree.body)  # some syntax errors show only now
                refused = [(error, "") for error in unread]
        # Each with the functions that it would have defined.
        self.unread = [(explain(it), re.findall(r"\bdef\s+(\w+)", text)) for it, text in refused]
        self._forget_helpers = runner.offer_modules(helpers or {})
        self.defined = _defined_in(self.tree)
        self.faults: dict[ast.stmt, Fault] = {}
        self._waiting: set[ast.stmt] = set()  # the statements that asked for input, or exited
        self._code = cache(_compiled)

    def run(self, function: str) -> Iterator[int]:
        """For the first time. It gives the line of each statement as that begins."""
        for handler in ast.walk(self.tree):
            if isinstance(handler, ast.ExceptHandler) and not handler.type:
                # Or a test would catch the want of input(), and ask again for ever.
                handler.type = ast.copy_location(ast.Name("Exception", ast.Load()), handler)
        self.hiding = _hiding_classes(self.tree, function)
        self.tree.body = [it for it in self.tree.body if it not in self.hiding]
        self.statements = [part for node in self.tree.body for part in _split(node)]
        began, names = process_time(), runner.namespace(runner.SOLUTION)
        for statement in self.statements:
            yield statement.lineno
            try:
                exec(self._code(statement, None), names)
            except BaseException as error:
                if isinstance(error, WantsInputError | SystemExit):
                    self._waiting.add(statement)
                self.faults[statement] = self.explain(error, statement.lineno)
        self.load_seconds, self.first_load = process_time() - began, names

    def prepare(self, function: str, arity: int, inputs: Sequence[str]) -> None:
        """After `run`: find its entry. Experiments use the `inputs`, which are small."""
        self.entries = find_entries(self.first_load, self.tree, function, arity)
        self._require_entry(self.first_load, function)
        entry = self.entries.likely[-1]
        self.statements, needed = self._without_idle([*self.faults], entry, inputs)
        if broken := [it for it in needed if it not in self._waiting]:
            raise FaultError(*_depending_on(self.faults[broken[-1]]))

    def load(
        self,
        entry: str,
        statements: Sequence[ast.stmt] | None = None,
        rewrite: Rewrite | None = None,
        given: dict[str, object] | None = None,
    ) -> Solver:
        """From a fresh start. Code that has a `rewrite` may use the names that are `given`."""
        self._forget_helpers()
        (names := runner.namespace(runner.SOLUTION)).update(given or {})
        for statement in self.statements if statements is None else statements:
            try:
                with runner.quietly():
                    exec(self._code(statement, rewrite), names)
            except (Exception, SystemExit, WantsInputError) as error:
                release(error)
        return solver(names, entry)

    def without_tests(self, entry: str, inputs: Sequence[str]) -> list[ast.stmt]:
        """The statements for a cold start. A line such as `print(solve(5))` would fill caches."""
        calling = [
            it
            for it in self.statements
            if not isinstance(it, _DEFINITION) and any(type(at) is ast.Call for at in ast.walk(it))
        ]
        return self._without_idle(calling, entry, inputs)[0]

    def answers(
        self, entry: str, inputs: Sequence[str], statements: Sequence[ast.stmt] | None = None
    ) -> list[str]:
        """An experiment, which always ends. A failure is its name after a "!"."""
        budget, answers = Budget(_LOAD_STEPS), []
        try:
            solve = self.load(entry, statements, counting, {STEP: budget.step})
            budget.left = _CALL_STEPS
            for given in inputs:
                try:
                    with runner.quietly():
                        answers.append(answer_of(solve, given))
                except (Exception, SystemExit, WantsInputError) as error:
                    release(error)
                    answers.append(f"!{type(error).__name__}")
        except (OutOfStepsError, KeyError) as error:  # the entry itself may have been left out
            release(error)
        return answers

    def explain(self, error: BaseException, line: int | None = None) -> Fault:
        """A name that is missing is blamed on the line that failed to define it."""
        fault = explain(error, line)
        if isinstance(error, NameError):
            for name in error.name, "*":
                for statement, earlier in self.faults.items():
                    if name in _bound_by(statement):
                        return earlier if line else _depending_on(earlier)
        return fault

    @property
    def lacks(self) -> Fault | None:
        """What kept a line other than an import from running here. It may run elsewhere."""
        imports = ast.Import, ast.ImportFrom
        ours = (it for at, it in self.faults.items() if it.is_ours and not isinstance(at, imports))
        return next(ours, None)

    def _require_entry(self, names: dict[str, Any], function: str) -> None:
        for statement, fault in self.faults.items():
            lost = [it for it in _defined_in(statement) if not _is_defined(statement, it, names)]
            # Another function must not be judged in place of one that could not be defined.
            if any(is_called(it, function) for it in lost) or (lost and not self.entries.is_named):
                raise FaultError(*fault)
        for fault, defined in [] if self.entries.is_named else reversed(self.unread):
            if set(defined) - {*map(name_in, functions_in(names))}:
                raise FaultError(*fault)
        if self.entries.likely:
            return
        if titles := [*functions_in(names)]:
            why = say_later(
                "{names} cannot take this problem’s input, so the code seems to be for another "
                "problem. Here, a solution is called {function}.",
                names=", ".join(titles[:3]),
                function=function,
            )
            raise FaultError(why, None, True)
        missing = say_later("No solution found. Define a function called {name}.", name=function)
        raise FaultError(*next(iter(self.faults.values()), Fault(missing, None)))

    def _without_idle(
        self, suspects: list[ast.stmt], entry: str, inputs: Sequence[str]
    ) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """The statements less those `suspects` that change no answer, and the suspects that do."""
        kept, needed = self.statements, list[ast.stmt]()
        if not suspects or self.load_seconds > QUICK_LOAD:
            return kept, needed
        deadline, usual = process_time() + _EXPERIMENT_SECONDS, self.answers(entry, inputs)
        for suspect in reversed(suspects):
            if process_time() > deadline or not usual:
                break
            rest = [it for it in kept if it is not suspect]
            answers = self.answers(entry, inputs[: len(usual)], rest)
            # A cold start takes more steps, and so may give fewer answers.
            if answers and answers == usual[: len(answers)]:
                kept = rest
            else:
                needed.append(suspect)
        return kept, needed


def answer_of(solve: Solver, given: str) -> str:
    return as_text(solve(*arguments_of(given)))[: MOST_TEXT + 1]


def _compiled(statement: ast.stmt, rewrite: Rewrite | None) -> CodeType:
    return runner.compiled(rewrite(statement) if rewrite else statement)


def _depending_on(fault: Fault) -> Fault:
    why = say_later("The solution depends on a line that failed. {why}", why=fault.cause)
    return fault if fault.is_ours else fault._replace(cause=why)


def _split(node: ast.stmt) -> Iterator[ast.stmt]:
    """Parts that may fail alone: the lines of a `__main__` block, and the names of an import."""
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            yield from (part for inner in node.body for part in _split(inner))
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            for alias in aliases:
                single = copy(node)
                single.names = [alias]
                yield single
        case _:
            yield node


def _defined_in(tree: ast.AST) -> list[str]:
    """Its functions and methods, but not those inside a function."""
    match tree:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
            return [name]
    return [name for node in ast.iter_child_nodes(tree) for name in _defined_in(node)]


def _is_defined(statement: ast.stmt, name: str, names: dict[str, Any]) -> bool:
    return (statement.name if isinstance(statement, ast.ClassDef) else name) in names


def _bound_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, _DEFINITION):
        return {statement.name}
    nodes = list(ast.walk(statement))
    stored = {it.id for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Store}
    return stored | {it.asname or it.name.split(".")[0] for it in nodes if type(it) is ast.alias}


def _hiding_classes(tree: ast.Module, function: str) -> list[ast.ClassDef]:
    """Notes often cover several problems. A later `class Solution` would hide this problem's."""
    classes = [it for it in tree.body if isinstance(it, ast.ClassDef) and it.name == "Solution"]
    holders = [it for it in classes if any(is_called(at, function) for at in _defined_in(it))]
    later_ones = classes[classes.index(holders[-1]) + 1 :] if holders else []
    return [it for it in later_ones if "Solution" not in map(ast.unparse, it.bases)]
