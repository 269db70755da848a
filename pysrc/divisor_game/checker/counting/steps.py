"""Count the steps that a solution takes.

A counter is written into a copy of the code. Tracing would be slower, would differ between Pythons,
and would make each level of recursion take C stack.
"""

import ast
from copy import deepcopy
from itertools import count
from typing import Any

from ...solutions import reference

STEP = "__step__"


class OutOfStepsError(BaseException):
    """Not an Exception, so that the reader's code does not catch it."""


class Budget:
    """It ends a run that may never end, and always at the same place."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def step(self) -> bool:
        self.left -= 1
        if self.left < 0:
            raise OutOfStepsError
        return True


def counting(statement: ast.stmt) -> ast.stmt:
    """A step is a statement inside a function or a loop, a lambda, or a turn of a comprehension."""

    def step() -> ast.expr:
        return ast.Call(ast.Name(STEP, ast.Load()), [], [])  # always true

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


def steps_of_example(name: str, n: int) -> int:
    """As a reader's would be counted. The build does this once, for the charts."""
    code = compile(ast.Module([*map(counting, ast.parse(reference(name)).body)], []), name, "exec")

    def steps(m: int) -> int:
        counter = count(1)
        names: dict[str, Any] = {STEP: counter.__next__}
        exec(code, names)
        names["alice_wins"](m)
        return next(counter) - 1

    return max(steps(n - 1), steps(n))
