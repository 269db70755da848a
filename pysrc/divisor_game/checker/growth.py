"""How a solution's work grows with N, from the lines it runs and never from the clock."""

import sys
from math import log
from types import CodeType, FrameType
from typing import Any, TypedDict

from ..solutions import reference
from ..words import say, titles
from . import runner
from .entry import find_solver

# Small, because tracing is slow and makes each level of recursion take C stack.
SIZES = [12, 25, 50, 100, 200]
_FROM, _TO = 50, 200

# How many times more work each order of growth does at _TO than at _FROM.
_RATIO, _LOG_RATIO = _TO / _FROM, log(_TO) / log(_FROM)
_ORDERS = {
    "O(1)": 1,
    "O(log N)": _LOG_RATIO,
    "O(√N)": _RATIO**0.5,
    "O(N)": _RATIO,
    "O(N log N)": _RATIO * _LOG_RATIO,
    "O(N√N)": _RATIO**1.5,
    "O(N²)": _RATIO**2,
    "O(N³)": _RATIO**3,
}


class Curve(TypedDict):
    title: str
    steps: list[int]


class Growth(TypedDict):
    sizes: list[int]
    curves: list[Curve]


def references() -> list[tuple[str, CodeType]]:
    names = ("table", "sieve", "parity")
    return [(titles.solution(name), runner.compiled(reference(name))) for name in names]


def count_steps(code: CodeType, n: int) -> int:
    """Lines run from a cold start, for `n` or `n - 1`: parity can change the work."""
    return max(_lines_run(code, n), _lines_run(code, n - 1), 1)


def _lines_run(code: CodeType, n: int) -> int:
    solve = find_solver(runner.run(code))
    lines = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines += event == "line"
        return trace if frame.f_code.co_filename == runner.FILENAME else None

    sys.settrace(trace)
    try:
        solve(n)
    finally:
        sys.settrace(None)
    return lines


def describe(steps: list[int]) -> str:
    measured = steps[SIZES.index(_TO)] / steps[SIZES.index(_FROM)]
    distance = {order: abs(log(measured / ratio)) for order, ratio in _ORDERS.items()}
    nearest, second = sorted(_ORDERS, key=distance.__getitem__)[:2]
    if distance[nearest] > 0.6 * distance[second]:
        return say("Its growth is too close to call between {a} and {b}.", a=nearest, b=second)
    if nearest == "O(1)":
        return say("Its work does not grow with N: O(1).")
    return say("Its work grows like {order}.", order=nearest)
