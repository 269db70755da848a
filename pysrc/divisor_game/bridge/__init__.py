"""The one door through which the widget talks to Python: JSON text in, JSON text out.

A request is `{"op": name, ...arguments}`, with game numbers as decimal strings. A reply is one of

    {"value": ...}
    {"error": {"reason": ..., "message": ...}}   an InputError
    {"pending": 0.4}     a slice of long work was done: ask again, or drop it
    {"missing": true}    the op's module is not downloaded yet: fetch it, then ask again

`widget/src/python/protocol.ts` gives the shape of each value.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..errors import InputError
from . import watch
from .classic import Classic
from .game import Game, Json, NotReadyError

# The module that answers each op. Only `watch` is loaded at the start.
OPERATIONS = {
    "ping": __name__,
    **dict.fromkeys(("verdict", "length", "position", "line"), watch.__name__),
    **dict.fromkeys(("move", "reply", "review"), f"{__name__}.play"),
    **dict.fromkeys(("write_link", "read_link"), f"{__name__}.link"),
    **dict.fromkeys(("induction", "presets", "survey"), f"{__name__}.lab"),
    "starters": f"{__name__}.starters",
}


def handle(request: str) -> str:
    return answer(request, OPERATIONS, game_for)


def answer(request: str, operations: dict[str, str], find_game: Callable[[Any], Game]) -> str:
    arguments = json.loads(request)
    op = arguments.pop("op")
    reply: Json
    try:
        operation = getattr(import_module(operations[op]), op)
        if "rules" in arguments:
            arguments["game"] = find_game(arguments.pop("rules"))
        reply = {"value": operation(**arguments)}
    except NotReadyError as work:
        reply = {"pending": work.progress}
    except InputError as error:
        line = getattr(error, "line", None)
        reply = {"error": {"reason": error.reason, "message": str(error), "line": line}}
    except ModuleNotFoundError as error:
        if not str(error.name).startswith("divisor_game."):
            raise
        reply = {"missing": True}
    return json.dumps(reply)


def ping() -> None:
    """Shows that Python is still there."""


def game_for(rules: str) -> Game:
    if rules == "classic":
        return Classic()
    from .variant import preset_game

    return preset_game(rules)
