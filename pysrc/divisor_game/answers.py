"""Inputs and answers as Python text. In that form they leave a sandbox, and are compared."""

import ast
import re
from typing import Any

MOST_TEXT = 10_000  # characters of an answer
_WHOLE = re.compile(r"-?(0x[0-9a-f]+|[0-9]+)")
_BRACKETS: dict[type, tuple[str, str]] = {list: ("[", "]"), tuple: ("(", ")"), set: ("{", "}")}


def as_text(value: Any, depth: int = 0) -> str:
    """Equal values have one text. None of a reader's methods is run, so none can claim to be equal.

    What is not plain data is written as in `<Node>`, which is never a right answer.
    """
    kind = type(value)
    if kind is int and value.bit_length() > 10_000:  # too many digits for repr
        return hex(value)
    if value is None or kind in (bool, int, float, str):
        return repr(value)
    if depth < 20 and isinstance(value, dict):
        pairs = (": ".join(as_text(it, depth + 1) for it in pair) for pair in dict.items(value))
        return f"{{{', '.join(sorted(pairs))}}}"
    if depth < 20 and kind in _BRACKETS:
        items, (left, right) = [as_text(it, depth + 1) for it in value], _BRACKETS[kind]
        if left == "{":
            return f"{{{', '.join(sorted(items))}}}" if items else "set()"
        return f"{left}{', '.join(items)}{',' * (kind is tuple and len(items) == 1)}{right}"
    return f"<{kind.__name__}>"


def arguments_of(text: str) -> tuple[Any, ...]:
    """A new copy each time. Raises a `ValueError` or a `SyntaxError`."""
    arguments: tuple[Any, ...] = ast.literal_eval(f"({text},)")
    return arguments


def truth_of(answer: str) -> bool | None:
    """What it says as a yes or a no. A whole number counts by its truth value, as for a judge."""
    if answer in ("True", "False"):
        return answer == "True"
    return answer != "0" if _WHOLE.fullmatch(answer) else None


def is_right(answer: str, right: str) -> bool:
    return answer == right or str(truth_of(answer)) == right != "None"


def where_they_differ(answer: str, right: str) -> tuple[str, str]:
    """Both shortened, but not so that they look the same."""
    same = next((i for i, (a, b) in enumerate(zip(answer, right, strict=False)) if a != b), 0)
    start = same - 20 if same > 50 else 0
    first, second = (shortened("…" * bool(start) + it[start:]) for it in (answer, right))
    return first, second


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
