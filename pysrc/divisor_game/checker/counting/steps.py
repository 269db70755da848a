"""Count the steps that a solution takes from a cold start.

A counter is written into a copy of the code. Tracing would be slower, would differ between Pythons,
and would make each level of recursion take C stack.
"""

import ast
from copy import deepcopy
from itertools import count

from ..reading.entry import find_entry
from ..reading.program import Program
from ..running import runner

_STEP = "__step__"
SLOWEST_LOAD = 0.05  # seconds, of code that can be counted. Counting takes some thirty loads.


class Counter:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.nodes = program.without_drivers()
        self._codes = [runner.compiled(_counting(node)) for node in self.nodes]

    def steps(self, n: int) -> int:
        """For `n` or `n - 1`, whichever takes more: parity can change the work."""
        return max(self._steps(n), self._steps(n - 1))

    def _steps(self, n: int) -> int:
        names, counter = runner.namespace(), count(1)
        names[_STEP] = counter.__next__
        with runner.quietly():
            for code in self._codes:
                exec(code, names)
            solve = find_entry(names, self._program.rules.method)[0].solve
            if not self._program.is_right(solve, n):
                raise ValueError("Work that gives a wrong answer says nothing of growth.")
        return next(counter) - 1


def _counting(statement: ast.stmt) -> ast.stmt:
    """A step is a statement inside a function or a loop, a lambda, or a turn of a comprehension."""

    def step() -> ast.expr:
        return ast.Call(ast.Name(_STEP, ast.Load()), [], [])  # always true

    statement = deepcopy(statement)
    for node in list(ast.walk(statement)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, step())
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [step(), node.body])
        elif not isinstance(node, ast.ClassDef | ast.IfExp):
            for block in (getattr(node, name, []) for name in ("body", "orelse")):
                block[:] = [each for inner in block for each in (ast.Expr(step()), inner)]
    return ast.fix_missing_locations(statement)
