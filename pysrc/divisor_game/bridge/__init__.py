"""The one door through which the widget talks to Python: JSON text in, JSON text out.

A request is `{"op": name, ...arguments}`, with game numbers as decimal strings, and these:

    rules      the game that it is about, as a name or as data
    reveal     whether a reason may state the game's pattern; in a quiz it may not
    lang       the language, with its `catalogue` the first time

A reply is one of

    {"value": ...}       what the function returned
    {"error": ...}       a Refusal
    {"pending": 0.4}     a slice of long work was done: ask again, or drop it
    {"needs": "lengths"} fetch that file, pass it to `load_lengths`, and ask again

The build writes the widget's types from the annotations of these functions.
"""

import json
from collections.abc import Callable

from ..classic.remoteness import TABLE
from ..errors import InputError, why_refused
from ..games import game_for, rules_for
from ..games.classic import NeedsTableError
from ..games.slices import NotReadyError, in_slices
from ..words import speaking
from . import code_link, link, outlines, play, tables, watch
from .shapes import Refusal

load_lengths = TABLE.unpack
_USUAL = {"rules": "classic", "reveal": True, "lang": "en", "piles": False, "grundy": False}


def ping() -> None:
    """Shows that Python is still there."""


OPERATIONS: dict[str, Callable[..., object]] = {
    "ping": ping,
    "verdict": watch.verdict,
    "length": watch.length,
    "position": watch.position,
    "line": watch.line,
    "move": play.move,
    "typed_move": play.typed_move,
    "reply": play.reply,
    "review": play.review,
    "write_link": link.write_link,
    "read_link": link.read_link,
    "check_link": link.check_link,
    "write_code": code_link.write_code,
    "read_code": code_link.read_code,
    "parse_lab_number": tables.parse_lab_number,
    "parse_trace_number": tables.parse_trace_number,
    "induction": tables.induction,
    "survey": tables.survey,
    "repeat": tables.repeat,
    "cells_up_to": tables.cells_up_to,
    "to_prove": tables.to_prove,
    "outline": outlines.outline,
}


def handle(request: str) -> str:
    given = _USUAL | json.loads(request)
    operation = OPERATIONS[given["op"]]
    with speaking(given["lang"], given.get("catalogue")), in_slices():
        try:
            rules = rules_for(given["rules"])
            given["game"] = game_for(rules, given["reveal"])
            wanted = {name: given[name] for name in operation.__annotations__ if name != "return"}
            return json.dumps({"value": operation(**wanted)})
        except NotReadyError as work:
            return json.dumps({"pending": work.progress})
        except NeedsTableError:
            return json.dumps({"needs": "lengths"})
        except InputError as error:
            return json.dumps({"error": Refusal(reason=error.reason, message=why_refused(error))})
