"""Small changes to one expression. Each is weighted by how often people make the slip it undoes."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple, TypeVar

Weighted = Iterator[tuple[ast.expr, float]]
_Node = TypeVar("_Node", bound=ast.AST)

_COMPARISONS: dict[type, dict[type[ast.cmpop], float]] = {
    ast.Lt: {ast.LtE: 8, ast.Gt: 3, ast.GtE: 1},
    ast.LtE: {ast.Lt: 8, ast.GtE: 3, ast.Gt: 1, ast.Eq: 2},
    ast.Gt: {ast.GtE: 8, ast.Lt: 3, ast.LtE: 1},
    ast.GtE: {ast.Gt: 8, ast.LtE: 3, ast.Lt: 1, ast.Eq: 2},
    ast.Eq: {ast.NotEq: 6, ast.LtE: 2, ast.GtE: 1, ast.Gt: 1, ast.Lt: 1},
    ast.NotEq: {ast.Eq: 6, ast.Gt: 1, ast.Lt: 1},
    ast.In: {ast.NotIn: 3},
    ast.NotIn: {ast.In: 3},
    ast.Is: {ast.IsNot: 3},
    ast.IsNot: {ast.Is: 3},
}
OPERATORS: dict[type, dict[type[ast.operator], float]] = {
    ast.Add: {ast.Sub: 5},
    ast.Sub: {ast.Add: 5},
    ast.Mult: {ast.Add: 2},
    ast.FloorDiv: {ast.Mod: 4, ast.Sub: 3},
    ast.Div: {ast.FloorDiv: 4, ast.Mod: 4},
    ast.Mod: {ast.FloorDiv: 1, ast.Sub: 1},
    ast.BitAnd: {ast.BitOr: 3, ast.Mod: 3},
    ast.BitOr: {ast.BitAnd: 3, ast.BitXor: 3},
    ast.BitXor: {ast.BitOr: 2, ast.BitAnd: 2},
}
_TWINS = {"any": "all", "all": "any", "min": "max", "max": "min"}


class Place(NamedTuple):
    """What an expression is used as, and the names that could stand there."""

    is_truth: bool
    is_number: bool
    names: list[str]


def changed(node: _Node, **fields: Any) -> _Node:
    vars(other := copy(node)).update(fields)
    return other


def negated(node: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), node)


def name(text: str) -> ast.expr:
    return ast.Name(text, ast.Load())


def _times(a: ast.expr, b: ast.expr) -> ast.expr:
    """With a limit, since a number that is squared in a loop soon takes for ever."""
    return ast.Call(name("min"), [ast.BinOp(a, ast.Mult(), b), ast.Constant(10**5)], [])


def small_changes(node: ast.expr, place: Place) -> Weighted:
    yield from _of_its_kind(node, place)
    is_plain = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute)
    if place.is_truth and (is_plain or isinstance(node, ast.BoolOp)):
        yield negated(node), 6
    if place.is_number and (is_plain or isinstance(node, ast.BinOp)):
        yield ast.BinOp(node, ast.Add(), ast.Constant(1)), 5
        yield ast.BinOp(node, ast.Sub(), ast.Constant(1)), 3
    if place.is_number and isinstance(node, ast.Name):
        yield _times(node, node), 2
    if place.is_truth and isinstance(node, ast.Subscript):  # a memo, where -1 or None is "unknown"
        yield ast.Compare(node, [ast.NotEq()], [ast.Constant(-1)]), 2


def _of_its_kind(node: ast.expr, place: Place) -> Weighted:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value), 8
            yield from (
                (it, 1.5) for text in place.names for it in (name(text), negated(name(text)))
            )
        case ast.Constant(int(value)):
            yield from ((ast.Constant(value + step), 6) for step in (1, -1))
            yield from (
                (ast.Constant(it), 1.5)
                for it in {0, 1, 2, value + 2} - {value - 1, value, value + 1}
            )
            yield from ((name(text), 1) for text in place.names)
        case ast.Name(text, ast.Load()) if text in _TWINS:
            yield name(_TWINS[text]), 8
        case ast.Name(text, ast.Load()):
            yield from ((name(other), 4) for other in place.names if other != text)
            yield from ((ast.Constant(it), 0.5) for it in (0, 1) if place.is_number)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand, 6
        case ast.Compare(_, [operator]):
            for other, weight in _COMPARISONS[type(operator)].items():
                yield changed(node, ops=[other()]), weight
        case ast.BoolOp(joint, values):
            yield changed(node, op=ast.Or() if isinstance(joint, ast.And) else ast.And()), 6
            for i in range(len(values)):
                rest = values[:i] + values[i + 1 :]
                yield changed(node, values=rest) if rest[1:] else rest[0], 0.5
        case ast.BinOp(ast.List([ast.BinOp(ast.List()) as row]), ast.Mult(), count):
            # Every row of [[0] * n] * n is the same list.
            turns = ast.Call(name("range"), [count], [])
            yield (
                ast.ListComp(row, [ast.comprehension(ast.Name("_", ast.Store()), turns, [], 0)]),
                30,
            )
        case ast.BinOp(left, sign, right):
            yield from (
                (changed(node, op=it()), w) for it, w in OPERATORS.get(type(sign), {}).items()
            )
            yield left, 5 if isinstance(right, ast.Constant) else 2
            if isinstance(sign, ast.Sub | ast.Mod | ast.FloorDiv):
                yield changed(node, left=right, right=left), 4
            if isinstance(sign, ast.Mult | ast.BitXor) and isinstance(right, ast.Constant):
                yield _times(left, left), 4  # for x * 2 and x ^ 2
            if isinstance(sign, ast.Add):
                yield _times(left, right), 2
        case ast.Subscript(ast.Subscript(_, row) as inner, column):
            yield changed(node, value=changed(inner, slice=column), slice=row), 4
        case ast.Subscript(_, index) if not isinstance(index, ast.Slice | ast.Tuple):
            for part in map(name, place.names):  # a part of the index was left out
                for moved in ast.BinOp(part, ast.Add(), index), ast.BinOp(part, ast.Sub(), index):
                    yield changed(node, slice=moved), 1.5
        case ast.IfExp(_, body, otherwise):
            yield changed(node, body=otherwise, orelse=body), 4
        case ast.Call(_, [ast.Name() as amount]):  # the amount taken, in place of what is left
            for start in map(name, place.names):
                yield changed(node, args=[ast.BinOp(start, ast.Sub(), amount)]), 5
        case ast.Call(_, [first, second]):
            yield changed(node, args=[second, first]), 1
