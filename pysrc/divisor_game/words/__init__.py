"""The catalogue, through which goes every sentence that a reader sees, here and in the widget.

A sentence is its own key, in English, with named placeholders. A language is one JSON file that
gives its wording for a key, or its plural forms, which `count` chooses from. So English lists only
its singulars. On the board, *stars* mark what to stress.
`python -m tooling.sentences` prints every key.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import InputError
from ..sources import text_of

_SHOWN_WHOLE = 10**21

_catalogues: dict[str, Any] = {"en": json.loads(text_of(__name__, "en.json"))}
_spoken = _catalogues["en"]


@contextmanager
def speaking(lang: str, catalogue: object = None) -> Iterator[None]:
    """A browser's Python has only the English file, so the page hands it any other, once."""
    global _spoken
    if lang not in _catalogues:
        _catalogues[lang] = catalogue or json.loads(text_of(__name__, f"{lang}.json"))
    before, _spoken = _spoken, _catalogues[lang]
    try:
        yield
    finally:
        _spoken = before


def say(sentence: str, /, **values: int | str) -> str:
    """`sentence` with its placeholders filled in. An int is written as `label` writes it."""
    wording = _spoken["sentences"].get(sentence, sentence)
    if isinstance(wording, dict):
        wording = wording.get("one" if values["count"] == 1 else "other", sentence)
    shown = {name: label(v) if isinstance(v, int) else v for name, v in values.items()}
    return str(wording.format(**shown))


def why_refused(error: InputError) -> str:
    return say(error._parts[0], **error._parts[1]) if error._parts else str(error)


def joined(items: Iterable[str]) -> str:
    return str(_spoken["comma"].join(items))


def listed(numbers: Iterable[int]) -> str:
    """As alternatives: 1, 3 or 4."""
    *some, last = map(label, numbers)
    return say("{some} or {last}", some=joined(some), last=last) if some else last


def is_shortened(n: int) -> bool:
    return n >= _SHOWN_WHOLE


def label(n: int) -> str:
    """`n` for reading: grouped in thousands, or its two ends and its size when it is long."""
    if not is_shortened(n):
        return f"{n:,}".replace(",", _spoken["thousands"])
    # Dividing first spares the conversion of thousands of digits that are not shown.
    dropped = n.bit_length() * 3 // 10 - 6
    head = str(n // 10**dropped)
    ends = f"{head[:4]}…{n % 10_000:04}"
    return say("{ends} ({digits} digits)", ends=ends, digits=dropped + len(head))
