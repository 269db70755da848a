"""A notebook's code as Python, with a line before each cell that lets the checker run it alone."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from ..checker.findings import Finding
from ..checker.reading.pasted import CELL
from ..limits import MOST_LINKED
from ..words import Message, Value

_MOST_CELLS, _MOST_VALUES = 5000, 2 * 10**6  # Python needs 100 bytes for an empty value of JSON
# What IPython makes of its own syntax. Only these magics run code whose results stay.
_MAGIC = re.compile(r"get_ipython\(\)\.(\w+)(\(.*\))[ \t]*$", re.MULTILINE)
_RUNS_ITS_CODE = ("time", "capture", "prun", "writefile", "file")


class NotebookError(Exception):
    """Its text says why a notebook cannot be read."""


def cells_of(data: bytes) -> str:
    if data.count(b'"cell_type"') > _MOST_CELLS or sum(map(data.count, b"{[,")) > _MOST_VALUES:
        raise NotebookError(f"It has over {_MOST_CELLS:,} cells, or too much output. Clear some.")
    try:
        cells = enumerate(json.loads(data)["cells"], 1)
        texts = {i: "".join(it["source"]) for i, it in cells if it["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise NotebookError("It is damaged, or is not a notebook in today's format.") from None
    return "".join(f"{CELL}{i}\n{_as_python(text).rstrip()}\n" for i, text in texts.items())


def _as_python(cell: str) -> str:
    """Each line keeps its number."""
    from IPython.core.inputtransformer2 import TransformerManager  # which is slow to import

    def plainly(magic: re.Match[str]) -> str:
        with suppress(ValueError, SyntaxError):
            name, code, *body = ast.literal_eval(magic[2])
            if magic[1].endswith("_magic") and name in _RUNS_ITS_CODE:
                return "\n" + _as_python(body[0]) if body else str(code)
        return "None"

    cell = re.sub(r"\r\n?", "\n", cell)
    blank = cell.count("\n", 0, len(cell) - len(cell.lstrip()))  # which IPython drops
    with suppress(SyntaxError, RuntimeError):  # the checker will name the line
        if len(cell) <= MOST_LINKED:
            transformer: Any = TransformerManager()  # type: ignore[no-untyped-call]
            return "\n" * blank + _MAGIC.sub(plainly, str(transformer.transform_cell(cell)))
    return cell


def by_cells(found: Finding, source: str) -> Finding:
    """With each line as a notebook shows it, as in "line 2 of cell 5"."""
    lines = source.split("\n")

    def place(line: int) -> tuple[int, str]:
        start = max(i for i, it in enumerate(lines[: max(line, 1)]) if it.startswith(CELL))
        return line - start - 1, lines[start].removeprefix(CELL)

    def moved(name: str, value: Value) -> Value:
        if isinstance(value, dict):
            return in_cells(value)
        if name in ("line", "lines", "last"):
            return re.sub(r"\d+", lambda it: "{} of cell {}".format(*place(int(it[0]))), str(value))
        return value

    def in_cells(message: Message) -> Message:
        return message | {"values": {key: moved(key, it) for key, it in message["values"].items()}}

    return found | {
        "message": in_cells(found["message"]),
        "remarks": [*map(in_cells, found["remarks"])],
        "advice": [*map(in_cells, found["advice"])],
        "line": found["line"] and place(found["line"])[0],
    }
