"""Try each change, keep those that make the code right, and see if they agree on a line.

Every budget is in steps, so the same code always gets the same line.
"""

import ast
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from types import CodeType
from typing import NamedTuple, TypedDict

from ...answers import is_right
from ..counting.steps import OutOfStepsError
from ..reading.entry import solver
from ..reading.program import Program, answer_of
from ..running import runner
from ..running.stack import release
from .changes import IS_LEGAL, RAN, Change, changes_to
from .small import changed, name

_MOST_CHANGES, _ALL_STEPS = 1500, 3 * 10**6
_FIRST_STEPS, _TRY_STEPS = 3000, 150_000  # for the input that failed, and for all the small ones
_ENOUGH = 16  # right answers, from a try that ran out of steps
_CLEAR = 1.25  # times as much weight as any other line has
_DEAD = 0.25  # of its weight stays, for each line that a changed program never runs


class Hint(TypedDict):
    line: int
    is_small: bool  # whether one small change there is enough


class _Try(NamedTuple):
    passed: bool
    is_cut_short: bool  # it was right until its steps ran out, as plain recursion is
    ran: set[int]
    steps: int


def find_line(
    program: Program, entry: str, cases: Sequence[Sequence[str]], moves: list[list[int]]
) -> Hint | None:
    """`cases` start with one that fails. `moves` are those from each small N, in a game."""
    statements = deepcopy(program.without_tests(entry, [given for given, _ in cases]))
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, _note(0).value)
    bench = _Bench(statements, entry, moves)
    failure = bench.attempt(_TRY_STEPS, cases[:1])
    if failure.passed or failure.steps >= _TRY_STEPS:
        return None
    before = bench.attempt(_TRY_STEPS, cases, to_the_end=True).ran
    changes = [(i, it) for i, node in enumerate(statements) for it in changes_to(node, bool(moves))]
    left, mends = _ALL_STEPS, list[tuple[Change, set[int]]]()
    for index, change in sorted(changes, key=lambda it: -it[1].weight)[:_MOST_CHANGES]:
        tried = bench.attempt(_FIRST_STEPS + 8 * failure.steps, cases, index, change)
        # A change that switches a line off may only hide that line's fault.
        if tried.passed and before <= tried.ran:
            is_small = change.is_small and not tried.is_cut_short
            mends.append((change._replace(is_small=is_small), tried.ran))
        if (left := left - tried.steps) < 0:
            break
    return _agreed(mends, statements)


def _agreed(mends: list[tuple[Change, set[int]]], statements: list[ast.stmt]) -> Hint | None:
    most = max((len(ran) for _, ran in mends), default=0)
    weights = defaultdict[int, list[float]](list)
    for change, ran in mends:
        weights[change.line].append(change.weight * _DEAD ** (most - len(ran)))
    # Many changes to one line are mostly the same change, written in other ways.
    scores = {line: max(some) + 0.1 * (sum(some) - max(some)) for line, some in weights.items()}
    if not scores:
        return None
    best = max(scores, key=scores.__getitem__)
    rivals = scores.keys() - _together(best, statements)
    if any(scores[it] * _CLEAR > scores[best] for it in rivals):
        return None
    return Hint(line=best, is_small=any(it.is_small and it.line == best for it, _ in mends))


def _together(line: int, statements: list[ast.stmt]) -> set[int]:
    """A test and the one `return` under it, as in a base case, are one place to look."""
    for node in (node for statement in statements for node in ast.walk(statement)):
        match node:
            case ast.If(_, [ast.Return(ast.Constant()) as only]) if line in (
                node.lineno,
                only.lineno,
            ):
                return {node.lineno, only.lineno}
    return {line}


class _Bench:
    """It runs the code with one change, and notes which lines ran."""

    def __init__(self, statements: list[ast.stmt], entry: str, moves: list[list[int]]) -> None:
        self._statements, self._entry = statements, entry
        self._codes = [_compiled(ast.fix_missing_locations(it)) for it in statements]
        self._is_legal = lambda n, x: not 0 <= n < len(moves) or x in moves[n]

    def attempt(
        self,
        steps: int,
        cases: Sequence[Sequence[str]],
        index: int = 0,
        change: Change | None = None,
        to_the_end: bool = False,
    ) -> _Try:
        """`steps` are for the load and the first case."""
        # 0 is for comprehensions. A statement that a change adds has the line of what holds it.
        ran = {0, *(it.lineno for it in self._statements)}
        used, asked, passed = 0, 0, True

        def note(line: int) -> bool:
            nonlocal used
            ran.add(line)
            if (used := used + 1) > steps:
                raise OutOfStepsError
            return True

        (names := runner.namespace(runner.SOLUTION)).update({RAN: note, IS_LEGAL: self._is_legal})
        try:
            with runner.quietly():
                for i, code in enumerate(self._codes):
                    exec(self._changed(i, change) if change and i == index else code, names)
                solve = solver(names, self._entry)
                for given, right in cases:
                    passed &= is_right(answer_of(solve, given), right)
                    steps, asked = _TRY_STEPS, asked + 1
                    if not (passed or to_the_end):
                        break
        except BaseException as error:
            release(error)
            passed &= isinstance(error, OutOfStepsError) and asked > _ENOUGH
        return _Try(passed, 0 < asked < len(cases), ran, used)

    def _changed(self, index: int, change: Change) -> CodeType:
        was = getattr(change.holder, change.field)
        setattr(change.holder, change.field, change.value)
        try:
            ast.fix_missing_locations(change.holder)  # all of the code would take half the search
            return _compiled(self._statements[index])
        finally:
            setattr(change.holder, change.field, was)


@cache
def _note(line: int) -> ast.Expr:
    return ast.fix_missing_locations(ast.Expr(ast.Call(name(RAN), [ast.Constant(line)], [])))


def _compiled(statement: ast.stmt) -> CodeType:
    return runner.compiled(_noting(statement))


def _noting(statement: ast.stmt) -> ast.stmt:
    """A copy in which each statement says that it runs. It shares the expressions."""

    def block(nodes: list[ast.stmt]) -> list[ast.stmt]:
        notes = (_note(it.lineno) for it in nodes)
        return [each for note, it in zip(notes, nodes, strict=True) for each in (note, _noting(it))]

    fields = {
        it: block(getattr(statement, it)) for it in ("body", "orelse") if hasattr(statement, it)
    }
    return changed(statement, **fields) if fields else statement
