"""The element's attributes. The widget's types, its views and the builder are made from these."""

import json
from importlib.resources import files

from divisor_game.games import RULES

# Each with its values, the default first, or else its type in JavaScript.
ATTRIBUTES: dict[str, list[str] | str] = {
    "n": "string",
    "view": ["watch", "verdict", "table", "play", "code", "lab"],  # folders of widget/src/views
    "rules": list(RULES),  # and any that match TAKE_RULES
    "autoplay": "boolean",
    "speed": "number",
    "theme": ["auto", "light", "dark"],
    "game": "string",
    "solution": "string",
    "quiz": "boolean",
}
CHOICES = {name: values for name, values in ATTRIBUTES.items() if isinstance(values, list)}
SWITCHES = [name for name, values in ATTRIBUTES.items() if values == "boolean"]

# A whole link in `game` gives these where the tag does not. On our site, its page is its view.
LINKED = ["view", "rules", "n", "quiz"]
PAGES = {"play": "play/", "code": "try/check/", "lab": "try/rules/"}

# The values of HTML's own `lang` that have a catalogue, and what each calls itself.
LANGUAGES: dict[str, str] = {
    file.name.removesuffix(".json"): json.loads(file.read_bytes())["name"]
    for file in sorted(files("divisor_game.words").iterdir(), key=str)
    if file.name.endswith(".json")
}
