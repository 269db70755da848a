"""Find the solution among everything that a reader's code defines."""

import inspect
import re
from collections.abc import Callable
from types import CodeType
from typing import Any

from .runner import FILENAME, MODULE

Solver = Callable[[int], object]

_USUAL = re.compile(r"divisor_?game|alice_?wins?$", re.IGNORECASE)
_LIKELY = re.compile(r"win|game|solve|solution|alice|play|answer", re.IGNORECASE)
_SCAFFOLD = re.compile(r"_|test|main|print|show|demo|verify", re.IGNORECASE)


class NoSolutionError(Exception):
    pass


def find_solver(names: dict[str, Any]) -> Solver:
    own = {name: value for name, value in names.items() if _is_own(value)}
    classes = [value for value in own.values() if isinstance(value, type)]
    methods = {name: value for name, value in own.items() if _parameters(value)[:1] == ["self"]}
    if methods:  # pasted without their class
        classes.append(type("Solution", (), methods))

    found: list[tuple[str, Any, Solver]] = [
        (name, value, value) for name, value in own.items() if _takes_n(value, method=False)
    ]
    for cls in classes:
        for name, value in inspect.getmembers(cls, _is_own):
            if _takes_n(value, method=True) and not name.startswith("__"):
                found.append((name, value, _on_new_instance(cls, name)))
    if not found:
        raise NoSolutionError

    def rank(candidate: tuple[str, Any, Solver]) -> tuple[bool, ...]:
        name, function, _ = candidate
        is_helper = any(
            name in _names_used(inspect.unwrap(other).__code__)
            for caller, other, _ in found
            if other is not function and not _SCAFFOLD.match(caller)
        )
        usual, likely = bool(_USUAL.search(name)), bool(_LIKELY.search(name))
        return not _SCAFFOLD.match(name), usual, not is_helper, likely

    best = max(found[::-1], key=rank)  # of equals, the one defined last
    return best[2]


def _on_new_instance(cls: type, method: str) -> Solver:
    return lambda n: getattr(cls(), method)(n)


def _is_own(value: object) -> bool:
    if isinstance(value, type):
        return value.__module__ == MODULE
    code = getattr(inspect.unwrap(value), "__code__", None) if callable(value) else None
    return getattr(code, "co_filename", None) == FILENAME


def _parameters(value: Any) -> list[str]:
    return [] if isinstance(value, type) else list(inspect.signature(value).parameters)


def _takes_n(value: Any, method: bool) -> bool:
    if isinstance(value, type):
        return False
    has_self = _parameters(value)[:1] == ["self"]
    try:
        inspect.signature(value).bind(*([None, 1] if has_self else [1]))
    except TypeError:
        return False
    return method or not has_self


def _names_used(code: CodeType) -> set[str]:
    inner = (_names_used(const) for const in code.co_consts if isinstance(const, CodeType))
    return set(code.co_names).union(*inner)
