"""Write the widget's `*.generated.*` files, so that each type and list has one source: Python.

`python -m tooling.typescript` does it without the rest of the build.
"""

import json
from collections.abc import Callable, Generator
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from divisor_game import bridge, limits
from divisor_game.bridge import outlines, shapes
from divisor_game.checker.counting.growth import SIZES
from divisor_game.checker.counting.steps import steps_of_example
from divisor_game.checker.findings import TimedStep
from divisor_game.checker.jobs import JOBS
from divisor_game.classic.optimal import Player
from divisor_game.errors import OtherReason, Reason
from divisor_game.games import RULES, PackedRules, game_for
from divisor_game.problems import PackedProblem, on_leetcode
from divisor_game.solutions import SOLUTIONS, reference
from mkdocs_divisor_game.attributes import ATTRIBUTES, CHOICES, SWITCHES, VIEWS

from .runtime import ROOT

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_OPEN_ENDED = {"rules": " | `take-${number}${string}` | `${string}.py`"}
_BOUND = ("game", "reveal")  # an `ask` adds these by itself
_CHARTED = ("table", "sieve", "parity")  # the examples that a solution is compared with
_interfaces: dict[str, str] = {}  # each TypedDict that has been met


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        if hint.__name__ not in _interfaces:
            _interfaces[hint.__name__] = ""  # it may hold itself
            _interfaces[hint.__name__] = _object(get_type_hints(hint), hint.__optional_keys__)
        return str(hint.__name__)
    if origin in (Literal, Union, UnionType):
        return " | ".join(map(json.dumps if origin is Literal else _type, parts))
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(map(_type, parts))}>"
    if origin is tuple:
        return f"[{', '.join(map(_type, parts))}]"
    return _type(parts[-1]) if origin is Generator else _PLAIN[hint]


def _object(hints: dict[str, Any], optional: frozenset[str] = frozenset()) -> str:
    fields = (f"{name}{'?' * (name in optional)}: {_type(hint)}" for name, hint in hints.items())
    return f"{{ {'; '.join(fields)} }}"


def _operations(operations: dict[str, Callable[..., Any]]) -> str:
    lines = []
    for op, function in operations.items():
        hints = {name: it for name, it in get_type_hints(function).items() if name not in _BOUND}
        value = _type(hints.pop("return"))
        lines.append(f"  {op}: [{_object(hints)}, {value}];")
    return "\n".join(["{", *lines, "}"])


def protocol() -> list[str]:
    for shape in shapes.Refusal, TimedStep:  # no function returns one
        _type(shape)
    constants = {name: value for name, value in vars(limits).items() if name.isupper()}
    # How the names of those rules start, so that a table can keep room before Python has answered.
    constants["DOWN_TO_ZERO"] = sorted(
        {name.split("-")[0] for name, it in RULES.items() if not it.least}
    )
    # An event has only the reasons of a number, and "runtime".
    constants["IN_EVENTS"] = {it: it for it in (*get_args(Reason), "runtime")}
    constants["IN_EVENTS"] |= dict.fromkeys(get_args(OtherReason), "not-a-number")
    named = {name: outlines.outline(game_for(it)) for name, it in RULES.items()}
    problems = {name: it.outline() for name, it in on_leetcode().items()}
    references = [[name, title, reference(name)] for name, title in SOLUTIONS.items()]
    curves = [[SOLUTIONS[it], [steps_of_example(it, n) for n in SIZES]] for it in _CHARTED]
    return [
        f"type PackedRules = {_type(PackedRules)};",
        f"type PackedProblem = {_type(PackedProblem)};",
        f"type Operations = {_operations(bridge.OPERATIONS)};",
        f"type Jobs = {_operations(JOBS)};",
        *(f"interface {name} {body}" for name, body in _interfaces.items()),
        *(f"const {name} = {json.dumps(value)} as const;" for name, value in constants.items()),
        f"const OUTLINES: Record<string, Outline> = {json.dumps(named)};",
        f"const PROBLEMS: Record<string, ProblemOutline> = {json.dumps(problems)};",
        f"const REFERENCES: [string, Message, string][] = {json.dumps(references)};",
        f"const CHARTED_SIZES = {json.dumps(SIZES)};",
        f"const REFERENCE_STEPS: [Message, number[]][] = {json.dumps(curves)};",
    ]


def names() -> list[str]:
    """Plain JavaScript, since our site's own scripts use it unbundled."""
    lists = {"ATTRIBUTES": list(ATTRIBUTES), "SWITCHES": SWITCHES}
    pages = {name: view.page for name, view in VIEWS.items() if view.page}
    heights = {name: view.heights for name, view in VIEWS.items()}
    figures = {name: view.bare for name, view in VIEWS.items() if view.bare}
    constants = lists | {"CHOICES": CHOICES, "PAGES": pages, "HEIGHTS": heights, "BARE": figures}
    return [
        f"const {name} = /** @type {{const}} */ ({json.dumps(value)});"
        for name, value in constants.items()
    ]


def attributes() -> list[str]:
    fields = (f"{name}: {name.title() if name in CHOICES else t}" for name, t in ATTRIBUTES.items())
    return [
        f"type Player = {_type(Player)};",
        f'type ErrorReason = {_type(Reason)} | "runtime";',
        *(
            f"type {name.title()} = {' | '.join(map(json.dumps, v))}{_OPEN_ENDED.get(name, '')};"
            for name, v in CHOICES.items()
        ),
        f"interface Attributes {{ {'; '.join(fields)} }}",
    ]


def write() -> None:
    folder = ROOT / "widget/src"
    for name, lines in {
        "attributes.generated.ts": attributes(),
        "python/protocol.generated.ts": protocol(),
        "links/names.generated.js": names(),
    }.items():
        (folder / name).write_text("".join(f"export {line}\n" for line in lines))
    views = ", ".join(VIEWS)
    (folder / "views/registry.generated.ts").write_text(
        "".join(f'import * as {view} from "./{view}";\n' for view in VIEWS)
        + 'import type { View } from "../attributes.generated";\n'
        + 'import type { ViewModule } from "../context";\n'
        + f"export const VIEWS: Record<View, ViewModule> = {{ {views} }};\n"
    )


if __name__ == "__main__":
    write()
