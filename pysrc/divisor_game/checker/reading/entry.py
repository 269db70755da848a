"""Find the entry: the function that a judge would call, among all that a reader's code defines.

Each is known by its title, such as `solve` or `Solution.divisorGame`.
"""

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from .pasted import FILENAME

Solver = Callable[..., object]


class Entries(NamedTuple):
    likely: list[str]  # the one with the problem's name, or else those that no other calls
    is_named: bool
    helpers: list[str]  # other functions that take the problem's arguments
    unused: list[str]  # those of them that a named entry does not call


def is_called(name: str, function: str) -> bool:
    """As LeetCode or as Python would spell it."""
    return name.replace("_", "").lower() == function.replace("_", "").lower()


def name_in(title: str) -> str:
    return title.rpartition(".")[2]


def functions_in(names: dict[str, Any]) -> dict[str, Any]:
    """The reader's own, by their titles."""
    found: dict[str, Any] = {}
    for name, value in names.items():
        if isinstance(value, type) and value.__module__ == names["__name__"]:
            methods = inspect.getmembers(value, _is_own)
            found |= {f"{name}.{it}": method for it, method in methods if not it.endswith("__")}
        elif _is_own(value):
            found[name] = value
    return found


def find_entries(names: dict[str, Any], tree: ast.Module, function: str, arity: int) -> Entries:
    found = functions_in(names) | {it: names[it] for it in [function] if callable(names.get(it))}
    distinct = {id(it): title for title, it in found.items() if _takes(it, arity)}
    able, uses = list(distinct.values()), _names_used(tree)
    if named := [it for it in found if is_called(name_in(it), function)]:
        exact = [it for it in named if name_in(it) == function]
        likely = [it for it in exact if it == f"Solution.{function}"] or exact or named
    else:
        # Of two functions that call each other, neither is the other's helper.
        likely = [
            it
            for it in able
            if not any(
                name_in(it) in uses(name_in(other)) and name_in(other) not in uses(name_in(it))
                for other in able
            )
        ]
    helpers = [it for it in able if all(found[it] is not found[entry] for entry in likely)]
    used = {name for it in likely for name in uses(name_in(it))}
    return Entries(likely, bool(named), helpers, [it for it in helpers if name_in(it) not in used])


def solver(names: dict[str, Any], title: str) -> Solver:
    """A method is called on a new object each time, also if it was pasted without its class."""
    owner, _, name = title.rpartition(".")
    if not owner and not _is_method(names[name]):
        function: Solver = names[name]
        return function
    loose = {name: value for name, value in names.items() if _is_method(value)}
    cls = names[owner] if owner else type("Solution", (), loose)
    return lambda *arguments: getattr(cls(), name)(*arguments)


def _is_own(value: Any) -> bool:
    if not callable(value) or isinstance(value, type):
        return False
    code = getattr(inspect.unwrap(value), "__code__", None)
    return getattr(code, "co_filename", None) == FILENAME


def _is_method(value: Any) -> bool:
    return _is_own(value) and [*inspect.signature(value).parameters][:1] == ["self"]


def _takes(value: Any, arity: int) -> bool:
    try:
        inspect.signature(value).bind(*[None] * (arity + _is_method(value)))
    except (TypeError, ValueError):
        return False
    return True


def _names_used(tree: ast.Module) -> Callable[[str], set[str]]:
    """For a name, those that its definition uses, by itself or through others."""
    direct = defaultdict[str, set[str]](set)
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name) | ast.Attribute(attr=name)]):
                read = (it for it in ast.walk(node) if isinstance(getattr(it, "ctx", 0), ast.Load))
                direct[name] |= {getattr(it, "id", getattr(it, "attr", "")) for it in read}

    def uses(name: str) -> set[str]:
        used, new = set[str](), direct[name]
        while new:
            used |= new
            new = {it for name in new for it in direct[name]} - used
        return used

    return cache(uses)
