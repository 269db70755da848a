"""The catalogue, through which goes every sentence that a reader sees, here and in the widget.

A sentence is its own key, in English, with named placeholders. A language is one JSON file that
gives its wording for a key, or its plural forms, which `count` chooses from. So English lists only
its singulars. `python -m tooling.sentences` prints every key.
"""

import json

from ..errors import InputError
from ..sources import text_of

_CATALOGUE = json.loads(text_of(__name__, "en.json"))
_SHOWN_WHOLE = 10**12


def say(sentence: str, /, **values: int | str) -> str:
    """`sentence` with its placeholders filled in. An int is written as `label` writes it."""
    wording = _CATALOGUE["sentences"].get(sentence, sentence)
    if isinstance(wording, dict):
        wording = wording.get("one" if values["count"] == 1 else "other", sentence)
    shown = {name: label(v) if isinstance(v, int) else v for name, v in values.items()}
    return str(wording.format(**shown))


def why_refused(error: InputError) -> str:
    return say(error._parts[0], **error._parts[1]) if error._parts else str(error)


def is_shortened(n: int) -> bool:
    return n >= _SHOWN_WHOLE


def label(n: int) -> str:
    """`n` for reading: grouped in thousands, or only its two ends when it is long."""
    if not is_shortened(n):
        return f"{n:,}".replace(",", _CATALOGUE["thousands"])
    # Dividing first spares the conversion of thousands of digits that are not shown.
    head = n // 10 ** max(0, n.bit_length() * 3 // 10 - 6)
    return f"{str(head)[:4]}…{n % 10_000:04}"
