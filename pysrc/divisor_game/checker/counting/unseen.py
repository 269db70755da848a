"""Measure the work that no step counts, because a built-in or an operator does it.

A copy of the code shows each such call and operation to a `Meter`, which adds up the sizes of what
goes in and of what comes out.
"""

import ast
import inspect
from collections.abc import Callable, Iterator, Sized
from copy import deepcopy
from typing import Any

from ..reading.pasted import FILENAME

METER = "__meter__"
UNKNOWN = 10**15  # the size of something that cannot be seen, such as what an iterator will give
_SMALL = 64  # items or bits, up to which a value is taken for one word
# These take as long on a large collection as on a small one.
_QUICK = {"range", "len", "enumerate", "zip", "reversed", "iter", "next", "isinstance", "super"}
_QUICK |= {"append", "appendleft", "popleft", "add", "discard", "get", "setdefault", "print"}


class Meter:
    work = 0

    def seen(self, value: Any) -> Any:
        size = value.bit_length() if type(value) is int else 0
        if isinstance(value, Sized) and type(value).__module__ != "__main__":
            size = len(value)
        self.work += size if size > _SMALL else 0
        return value

    def consumed(self, value: Any) -> Any:
        if isinstance(value, Iterator) and not _is_counted(getattr(value, "gi_code", None)):
            self.work += UNKNOWN
        return self.seen(value)

    def searched(self, value: Any) -> Any:
        return value if isinstance(value, set | frozenset | dict | range) else self.consumed(value)

    def copied(self, value: Any) -> None:
        """After `+=` and the like, which copy a number or a text, but not a list."""
        self.seen(value if isinstance(value, int | str | tuple) else 0)

    def called(self, function: Any) -> Any:
        name, code = (
            getattr(function, "__name__", ""),
            getattr(inspect.unwrap(function), "__code__", None),
        )
        if name in _QUICK or _is_counted(code) or getattr(function, "__module__", "") == "__main__":
            return function

        def measured(*given: Any, **options: Any) -> Any:
            before, owner = self.work, getattr(function, "__self__", None)
            is_quick = name == "pop" and (not given or isinstance(owner, dict))
            for value in (*given, None if is_quick else owner):
                self.consumed(value)
            if "sort" in name:
                self.work += (self.work - before) * (self.work - before).bit_length()
            self.work += UNKNOWN * (name in ("eval", "exec"))
            return self.seen(function(*given, **options))

        return measured


def _is_counted(code: object) -> bool:
    return getattr(code, "co_filename", None) == FILENAME


def metering(statement: ast.stmt) -> ast.stmt:
    # One statement may become two, so it is put in a block.
    copy: ast.stmt = _Metering().visit(ast.If(ast.Constant(True), [deepcopy(statement)], []))
    return ast.fix_missing_locations(copy)


def _shown(method: Callable[..., object], value: ast.expr) -> ast.expr:
    meter = ast.Attribute(ast.Name(METER, ast.Load()), method.__name__, ast.Load())
    return ast.Call(meter, [value], [])


class _Metering(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        match node:
            case ast.Call():
                node.func = _shown(Meter.called, node.func)
            case ast.Starred(ctx=ast.Load()):
                node.value = _shown(Meter.consumed, node.value)
            case ast.Compare(_, [ast.In() | ast.NotIn()], [held]):
                node.comparators = [_shown(Meter.searched, held)]
            case ast.Compare(left, [ast.Eq() | ast.NotEq()]):
                node.left = _shown(Meter.seen, left)
            case ast.BinOp() | ast.Subscript(_, ast.Slice(), ast.Load()):
                return _shown(Meter.seen, node)
            case ast.AugAssign(target):
                node.value = _shown(Meter.consumed, node.value)
                if isinstance(target, ast.Name):
                    after = _shown(Meter.copied, ast.Name(target.id, ast.Load()))
                    return [node, ast.Expr(after)]
        return node
