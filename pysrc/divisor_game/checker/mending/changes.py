"""Every change that is tried on a piece of code: the small ones, and then those of its shape."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from .small import OPERATORS, Place, changed, name, small_changes

RAN = "__ran__"  # which the search has written into the code
IS_LEGAL = "__is_legal__"  # in a game, whether an amount may be taken from a number
_LOOP = ast.For, ast.While


class Change(NamedTuple):
    line: int
    weight: float
    is_small: bool
    holder: ast.AST  # the node whose field gets another value
    field: str
    value: Any


def changes_to(statement: ast.stmt, of_game: bool) -> Iterator[Change]:
    nodes = list(ast.walk(statement))
    tables = {ast.unparse(it.value) for it in nodes if isinstance(it, ast.Subscript)}
    return _Changes(tables, of_game).within(statement, [])


class _Changes(NamedTuple):
    tables: set[str]  # the names that are indexed, which never stand for a number
    of_game: bool

    def within(self, holder: ast.AST, names: list[str]) -> Iterator[Change]:
        names = [*dict.fromkeys([*names, *_bound_in(holder)])]
        for field, value in ast.iter_fields(holder):
            if field in ("annotation", "returns", "decorator_list", "bases") or _is_note(holder):
                continue
            items = value if isinstance(value, list) else [value]
            for i, node in enumerate(items):
                if isinstance(node, ast.expr) and not _is_note(node):
                    for other, weight in small_changes(
                        node, self._place(holder, field, node, names)
                    ):
                        new = [*items[:i], other, *items[i + 1 :]] if items is value else other
                        yield Change(node.lineno, weight, True, holder, field, new)
                elif isinstance(node, ast.stmt):
                    for line, weight, is_small, others in self._of_statement(
                        node, items[i + 1 :], names
                    ):
                        yield Change(line, weight, is_small, holder, field, [*items[:i], *others])
                if isinstance(node, ast.AST):
                    yield from self.within(node, names)
        if isinstance(holder, ast.FunctionDef) and not isinstance(holder.body[-1], ast.Return):
            for answer in (ast.Constant(False), ast.Constant(True), *map(name, names)):
                body = [*holder.body, ast.Return(answer)]
                yield Change(holder.end_lineno or 0, 8, False, holder, "body", body)

    def _place(self, holder: ast.AST, field: str, node: ast.expr, names: list[str]) -> Place:
        is_table = isinstance(node, ast.Name) and node.id in self.tables
        is_called = field == "func" or isinstance(holder, ast.Attribute)
        is_value = field in ("value", "elt", "body", "orelse") and not isinstance(
            holder, ast.Subscript
        )
        is_operand = field in (
            "args",
            "slice",
            "left",
            "right",
            "comparators",
            "elts",
            "lower",
            "upper",
        )
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and not (
            is_table or is_called
        )
        is_exponent = field == "right" and isinstance(
            getattr(holder, "op", None), ast.Pow | ast.LShift
        )
        return Place(
            is_truth=is_read and (is_value or field in ("test", "values", "ifs", "args")),
            is_number=is_read and (is_operand or isinstance(holder, ast.Assign)),
            names=[]
            if is_called or is_exponent
            else [it for it in names if (it in self.tables) == is_table],
        )

    def _of_statement(
        self, node: ast.stmt, rest: list[ast.stmt], names: list[str]
    ) -> Iterator[tuple[int, float, bool, list[ast.stmt]]]:
        """Each with the statements that take the place of `node` and of the `rest` of its block."""
        for other, weight, is_small in self._replacements(node, names):
            yield node.lineno, weight, is_small, [ast.copy_location(other, node), *rest]
        if isinstance(node, (*_LOOP, ast.If)):
            for shorter, last in _without_last(node):  # which is indented too far
                is_spare = bool(rest) and isinstance(last, ast.Return)
                moved = ast.copy_location(ast.Pass(), last) if is_spare else last
                yield (
                    last.lineno,
                    3 if isinstance(last, ast.Break) else 6,
                    False,
                    [shorter, moved, *rest],
                )
            if rest:  # or not far enough
                yield (
                    rest[0].lineno,
                    4,
                    False,
                    [changed(node, body=[*node.body, rest[0]]), *rest[1:]],
                )
        if rest and isinstance(rest[0], _LOOP) and isinstance(node, ast.Assign):
            yield node.lineno, 4, False, [changed(rest[0], body=[node, *rest[0].body]), *rest[1:]]

    def _replacements(
        self, node: ast.stmt, names: list[str]
    ) -> Iterator[tuple[ast.stmt, float, bool]]:
        if isinstance(node, ast.Return | ast.Assign) and isinstance(node.value, ast.Constant):
            for table in (
                it for it in names if it in self.tables
            ):  # a base case that forgets its input
                for index in (name(it) for it in names if it not in self.tables):
                    yield (
                        changed(node, value=ast.Subscript(name(table), index, ast.Load())),
                        5,
                        True,
                    )
        match node:
            case ast.AugAssign(target, sign, value):
                for other, weight in OPERATORS.get(type(sign), {}).items():
                    yield changed(node, op=other()), weight, True
                yield ast.Assign([target], value), 3, True
            case ast.Assign([ast.Name() | ast.Subscript() as target], value):
                held = changed(target, ctx=ast.Load())
                # A later turn of the loop overwrites what an earlier one found.
                yield changed(node, value=ast.BoolOp(ast.Or(), [held, value])), 9, False
                yield changed(node, value=ast.Call(name("max"), [held, value], [])), 3, False
                yield ast.AugAssign(target, ast.Add(), value), 2, True
            case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right])):
                yield ast.Assign([changed(left, ctx=ast.Store())], right), 20, True
            case ast.Expr(value) if not isinstance(value, ast.Constant):  # an answer is dropped
                yield ast.Return(value), 12, False
                yield ast.If(value, [ast.Return(ast.Constant(True))], []), 12, False
            case ast.Break():
                yield ast.Continue(), 5, True
            case ast.Continue():
                yield ast.Break(), 3, True
            case ast.Return(
                ast.Call() | ast.UnaryOp() | ast.Subscript() as value
            ):  # it gives up early
                yield ast.If(value, [ast.Return(ast.Constant(True))], []), 4, False
            case ast.For(_, numbers):
                backwards = ast.Call(name("reversed"), [ast.Call(name("list"), [numbers], [])], [])
                yield changed(node, iter=backwards), 6, False
            case ast.If(test) if self.of_game:  # it does not ask whether a move is allowed
                variables = [name(it) for it in names if it not in self.tables]
                for start in variables:
                    for amount in (it for it in variables if it is not start):
                        legal = ast.Call(name(IS_LEGAL), [start, amount], [])
                        yield changed(node, test=ast.BoolOp(ast.And(), [legal, test])), 0.4, False


def _is_note(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == RAN


def _without_last(node: ast.For | ast.While | ast.If) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """`node` less its last statement, at each depth, and that statement."""
    field = "orelse" if node.orelse else "body"
    *before, last = getattr(node, field)
    if before or field == "orelse":
        yield changed(node, **{field: before}), last
    if isinstance(last, (*_LOOP, ast.If)):
        for shorter, inner in _without_last(last):
            yield changed(node, **{field: [*before, shorter]}), inner


def _bound_in(node: ast.AST) -> Iterator[str]:
    """The variables of a function, but not those of the functions inside it."""
    if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.For):
        return
    inside = list(ast.iter_child_nodes(node))
    for it in inside:
        if isinstance(it, ast.arg) and it.arg != "self":
            yield it.arg
        elif isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store):
            yield it.id
        if not isinstance(it, ast.FunctionDef | ast.Lambda):
            inside += ast.iter_child_nodes(it)
