"""The one door through which the widget talks to Python: JSON text in, JSON text out.

A request is `{"op": name, ...arguments}`, with game numbers as decimal strings, and `rules` where
the function takes a `game`. It may add a `lang`, with its `catalogue`. A reply is one of

    {"value": ...}       what the function returned
    {"error": ...}       a Refusal
    {"pending": 0.4}     a slice of long work was done: ask again, or drop it
    {"needs": "lengths"} fetch that file, pass it to `load_lengths`, and ask again

The build writes the widget's types from the annotations of these functions.
"""

import json
from collections.abc import Callable
from typing import Any

from ..errors import InputError
from ..games import Game, game_for
from ..games.classic import NeedsTableError
from ..games.game import NotReadyError
from ..remoteness import TABLE
from ..words import speaking, why_refused
from . import code_link, link, play, starters, tables, watch
from .shapes import Refusal

Operations = dict[str, Callable[..., object]]
load_lengths = TABLE.unpack


def ping() -> None:
    """Shows that Python is still there."""


OPERATIONS: Operations = {
    "ping": ping,
    "verdict": watch.verdict,
    "length": watch.length,
    "position": watch.position,
    "line": watch.line,
    "move": play.move,
    "reply": play.reply,
    "review": play.review,
    "write_link": link.write_link,
    "read_link": link.read_link,
    "write_code": code_link.write_code,
    "read_code": code_link.read_code,
    "surveyed": tables.surveyed,
    "induction": tables.induction,
    "survey": tables.survey,
    "presets": starters.presets,
    "solutions": starters.solutions,
}


def handle(
    request: str, operations: Operations = OPERATIONS, find_game: Callable[[Any], Game] = game_for
) -> str:
    arguments = json.loads(request)
    operation = operations[arguments.pop("op")]
    with speaking(arguments.pop("lang", "en"), arguments.pop("catalogue", None)):
        try:
            if "rules" in arguments:
                arguments["game"] = find_game(arguments.pop("rules"))
            return json.dumps({"value": operation(**arguments)})
        except NotReadyError as work:
            return json.dumps({"pending": work.progress})
        except NeedsTableError:
            return json.dumps({"needs": "lengths"})
        except InputError as error:
            line = getattr(error, "line", None)
            refusal = Refusal(reason=error.reason, message=why_refused(error), line=line)
            return json.dumps({"error": refusal})
