"""A reader's file, run a statement at a time, so that a line which is no part of the solution
cannot stop the check."""

import ast
from collections.abc import Iterable
from time import process_time
from typing import Any

from ...games import Rules, game_for
from ..running import runner
from ..running.failures import Fault, FaultError, explain
from .entry import Entry, NoSolutionError, Solver, as_bool, find_entry
from .pasted import parse
from .problems import drop_later_classes, foreign_method, is_foreign, other_problem, unknown_problem
from .statements import DEFINITION, Statement, altered, split


class Program:
    def __init__(self, source: str, rules: Rules, may_switch: bool = False) -> None:
        with runner.quietly():
            self.tree, unread = parse(source)
        self.meant = other_problem(self.tree, rules)
        self.rules = self.meant if self.meant and may_switch else rules
        method = self.rules.method
        self.dropped = drop_later_classes(self.tree, method)
        runner.compiled(*self.tree.body)  # some syntax errors show only now
        for handler in ast.walk(self.tree):
            if isinstance(handler, ast.ExceptHandler) and not handler.type:
                # Or a driver would catch the want of input(), and ask again for ever.
                handler.type = ast.copy_location(ast.Name("Exception", ast.Load()), handler)
        self.statements = [Statement(part) for node in self.tree.body for part in split(node)]
        self.unread = [explain(error) for error in unread]
        began = process_time()
        names = self._run()
        self.load_seconds = process_time() - began
        # Another function must not be judged in place of one that could not be defined.
        latest = {name: s for s in self.statements for name in s.binds}.values()
        for statement in latest:
            defined = {it.name for it in ast.walk(statement.node) if isinstance(it, DEFINITION)}
            if statement.fault and defined & {method, "Solution"}:
                raise FaultError(*statement.fault)
        try:
            self.entry, self.others = find_entry(names, method)
        except NoSolutionError:
            if fault := next((s.fault for s in self.statements if s.fault), None):
                raise FaultError(*fault) from None
            if foreign := foreign_method(self.tree):
                raise FaultError(unknown_problem(foreign)) from None
            raise
        self.needed = self.reach(self.entry.roots)

    def answer(self, n: int) -> bool:
        """What the solution should return."""
        return game_for(self.rules).wins(n)

    def is_right(self, solve: Solver, n: int) -> bool:
        with runner.quietly():
            return as_bool(solve(n)) == self.answer(n)

    def load(self) -> Entry:
        """The solution from a fresh start, with nothing of the statements that were skipped."""
        with runner.quietly():
            return find_entry(self._run(), self.rules.method)[0]

    def _run(self) -> dict[str, Any]:
        names = runner.namespace()
        for statement in self.statements:
            try:
                if not statement.fault:
                    exec(statement.code, names)
            except BaseException as error:
                statement.fault = explain(error, statement.node.lineno)
        return names

    def reach(self, names: Iterable[str]) -> set[str]:
        """`names`, and all that their definitions read."""
        reached, new = set[str](), set(names)
        while new:
            reached |= new
            new = {name for s in self.statements if s.binds & new for name in s.reads} - reached
        return reached

    def is_driver(self, statement: Statement) -> bool:
        """Whether it only tries the solution out."""
        sets_up = any(
            isinstance(target, ast.Attribute) for target in getattr(statement.node, "targets", [])
        )
        calls = self.reach(statement.reads) & self.entry.roots
        return bool(calls) and not sets_up and not statement.binds & self.needed

    def without_drivers(self) -> list[ast.stmt]:
        """The statements that work, for a cold start. A driver would fill the solution's caches."""
        return [s.node for s in self.statements if not s.fault and not self.is_driver(s)]

    def failed_dependency(self, saw_name_error: bool) -> Fault | None:
        """For a solution that has failed: the first skipped statement that it needs."""
        for statement in self.statements:
            if not statement.fault or self.is_driver(statement):
                continue
            unneeded = self.reach(statement.reads) - self.needed
            called = [
                s for s in self.statements if s.binds & unneeded and isinstance(s.node, DEFINITION)
            ]
            changed = {name for s in (statement, *called) for name in altered(s.node)}
            starred = any(alias.name == "*" for alias in getattr(statement.node, "names", []))
            ours = {
                name
                for s in self.statements
                if not isinstance(s.node, ast.Import)
                for name in s.binds
            }
            if (statement.binds | (changed & ours)) & self.needed or (starred and saw_name_error):
                return statement.fault
        return None

    @property
    def is_foreign(self) -> bool:
        return self.entry.owner == "Solution" and is_foreign(self.entry.name)
