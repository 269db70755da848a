"""The catalogue, through which goes every sentence that a reader sees, here and in the widget.

A sentence is its own key, in English, with named placeholders. A language is one JSON file that
gives its wording for a key, or its plural forms, which `count` chooses from. So English lists only
its singulars. On the board, *stars* mark what to stress.
`python -m tooling.sentences` prints every key.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, TypedDict

from ..sources import text_of

_SHOWN_WHOLE = 10**21
_PLACEHOLDER = re.compile(r"{(\w+)}")  # and not str.format, since a sandbox sends us sentences


class Message(TypedDict):
    """A sentence that is shown later. It is kept as data, so that it is translated when drawn."""

    sentence: str
    values: dict[str, "Value"]


Value = int | str | Message | list[int]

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


def say(sentence: str, /, **values: Value) -> str:
    """`sentence` with its placeholders filled in."""
    wording = _spoken["sentences"].get(sentence, sentence)
    if isinstance(wording, dict):
        wording = wording.get("one" if values["count"] == 1 else "other", sentence)
    return _PLACEHOLDER.sub(lambda name: worded(values[name[1]]), wording)


def say_later(sentence: str, /, **values: Value) -> Message:
    return Message(sentence=sentence, values=values)


def worded(value: Value) -> str:
    if isinstance(value, dict):
        return say(value["sentence"], **value["values"])
    if isinstance(value, list):
        return _alternatives(value)
    return label(value) if isinstance(value, int) else value


def sentences(*said: str) -> str:
    """One after another. Chinese puts no space between them."""
    return reduce(
        lambda a, b: say("{first} {second}", first=a, second=b) if a and b else a + b, said
    )


def joined(items: Iterable[str]) -> str:
    return str(_spoken["comma"].join(items))


def _alternatives(numbers: list[int]) -> str:
    """As in 1, 3 or 4."""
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


def printable(text: str) -> str:
    """Someone else's text for a terminal. What it would obey or could not show is spelt out."""

    def shown(char: str) -> str:
        if "\udc80" <= char <= "\udcff":  # a byte of a file name that is not UTF-8
            return f"\\x{ord(char) - 0xDC00:x}"
        return char if char.isprintable() or char in "\xa0\u202f\u3000" else ascii(char)[1:-1]

    return "".join(map(shown, text))
