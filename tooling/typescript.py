"""Write the widget's `*.generated.ts` files, so that each type and list has one source: Python."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from divisor_game import bridge, limits
from divisor_game.bridge import sandbox, shapes
from divisor_game.errors import Reason
from divisor_game.games.game import Kind
from divisor_game.optimal import Player
from mkdocs_divisor_game.attributes import ATTRIBUTES, CHOICES, LINKED, PAGES, SWITCHES

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_OPEN_ENDED = {"rules": " | `take-${number}${string}`"}
_interfaces: dict[str, str] = {}  # each TypedDict that has been met


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        _interfaces[hint.__name__] = _object(get_type_hints(hint), hint.__optional_keys__)
        return str(hint.__name__)
    if origin in (Literal, Union, UnionType):
        return " | ".join(map(json.dumps if origin is Literal else _type, parts))
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(map(_type, parts))}>"
    return _PLAIN[hint]


def _object(hints: dict[str, Any], optional: frozenset[str] = frozenset()) -> str:
    fields = (f"{name}{'?' * (name in optional)}: {_type(hint)}" for name, hint in hints.items())
    return f"{{ {'; '.join(fields)} }}"


def _operations(operations: bridge.Operations) -> str:
    lines = []
    for op, function in operations.items():
        hints = get_type_hints(function)
        value, rules = _type(hints.pop("return")), hints.pop("game", None)
        lines.append(
            f"  {op}: [{'{ rules: AnyRules } & ' * bool(rules)}{_object(hints)}, {value}];"
        )
    return "\n".join(["{", *lines, "}"])


def protocol() -> list[str]:
    _type(shapes.Refusal)  # no function returns one
    constants = {name: value for name, value in vars(limits).items() if name.isupper()}
    constants |= {"ATTRIBUTES": list(ATTRIBUTES), "CHOICES": CHOICES, "SWITCHES": SWITCHES}
    constants |= {"LINKED": LINKED, "PAGES": PAGES}
    return [
        f"type AnyRules = {_type(str | shapes.OwnRules)};",
        f"type Kind = {_type(Kind)};",
        f"type Operations = {_operations(bridge.OPERATIONS)};",
        f"type SandboxOperations = Operations & {_operations(sandbox.OPERATIONS)};",
        *(f"interface {name} {body}" for name, body in _interfaces.items()),
        *(f"const {name} = {json.dumps(value)} as const;" for name, value in constants.items()),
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


def write(folder: Path) -> None:
    for name, lines in ("attributes", attributes()), ("python/protocol", protocol()):
        (folder / f"{name}.generated.ts").write_text("".join(f"export {line}\n" for line in lines))
    views = CHOICES["view"]
    (folder / "views/registry.generated.ts").write_text(
        "".join(f'import * as {view} from "./{view}";\n' for view in views)
        + 'import type { View } from "../attributes.generated";\n'
        + 'import type { ViewModule } from "../context";\n'
        + f"export const VIEWS: Record<View, ViewModule> = {{ {', '.join(views)} }};\n"
    )
