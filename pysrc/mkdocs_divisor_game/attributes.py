"""The element's attributes. The widget's types, its views and the builder are made from these."""

import json
from importlib.resources import files
from typing import NamedTuple

from divisor_game.games import RULES


class View(NamedTuple):
    reads_n: str | None  # the operation with which it reads its number, for the plugin's warnings
    # In px: the room that embed.js keeps in a wide place and in a narrow one, and then the height
    # of a frame, which must hold a whole game at any width and in any language. Tests check them.
    heights: tuple[int, int, int]
    page: str | None = None  # where our own site shows it
    bare: tuple[int, int, int] | None = None  # its heights as a figure, if it can be one


# Each is a file or a folder of widget/src/views. The first is the default.
VIEWS = {
    "watch": View("verdict", (494, 714, 920), bare=(355, 393, 400)),
    "verdict": View("verdict", (154, 142, 230)),
    "table": View("induction", (169, 229, 320), bare=(150, 212, 280)),  # and its rows
    "play": View("verdict", (485, 591, 950), "play/", bare=(358, 346, 530)),
    "code": View(None, (436, 550, 720), "try/check/"),
    "lab": View("parse_lab_number", (465, 697, 830), "try/rules/"),
    "trace": View("parse_trace_number", (462, 604, 660), bare=(372, 520, 540)),
}

# Each with its values, the default first, or else its type in JavaScript.
ATTRIBUTES: dict[str, list[str] | str] = {
    "n": "string",
    "view": list(VIEWS),
    "rules": list(RULES),  # and any that match TAKE_RULES, and files
    "autoplay": "boolean",
    "speed": "number",
    "theme": ["auto", "light", "dark"],
    "game": "string",
    "solution": "string",
    "quiz": "boolean",
    "piles": "string",
    "grundy": "boolean",
    "bare": "boolean",
    "problem": "string",
    "input": "string",
}
CHOICES = {name: values for name, values in ATTRIBUTES.items() if isinstance(values, list)}
SWITCHES = [name for name, values in ATTRIBUTES.items() if values == "boolean"]

# The values of HTML's own `lang` that have a catalogue, and what each calls itself.
LANGUAGES: dict[str, str] = {
    file.name.removesuffix(".json"): json.loads(file.read_bytes())["name"]
    for file in sorted(files("divisor_game.words").iterdir(), key=str)
    if file.name.endswith(".json")
}
