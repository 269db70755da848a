"""How a solution's work grows with N, from counts of its steps and never from the clock.

N is doubled again and again. The differences between the counts are free of any fixed cost, and
each order of growth multiplies them by a ratio of its own. Above O(N), the same is done once more
to the differences for each unit of N, which also frees them of linear work.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log2
from statistics import linear_regression
from typing import TypedDict

from ...limits import LAST_N
from ...words import Message, say_later
from .unseen import UNKNOWN

SIZES = [10, 30, LAST_N // 10, 300, LAST_N]  # for the chart
_FIRST, _LAST = 15, 32_000  # of the doublings, which pass through 960: tables often end at 1,000
METERED = (120, 240, 480)  # those of them at which the work inside built-ins is measured
_BUDGET = 300_000  # steps, after which N is not doubled again
_FITTED = 5  # the last counts, which must all agree
_SET_UP = 200  # steps. More, whatever the N, is work done in advance and not O(1).

# In rising order: the ratio, how far off it may be, and whether it is of the second differences.
_ORDERS = {
    "O(1)": None,
    "O(log N)": (1, 0.03, False),
    "O(√N)": (2**0.5, 0.05, False),
    "O(N)": (2, 0.01, False),
    "O(N log N)": (1, 0.04, True),
    "O(N√N)": (2**0.5, 0.045, True),
    "O(N²)": (2, 0.05, True),
    "O(N³)": (4, 0.05, True),
}
_POWERS = {"O(1)": 0, "O(√N)": 0.5, "O(N)": 1, "O(N√N)": 1.5, "O(N²)": 2, "O(N³)": 3}

SET_UP = say_later(
    "The time complexity is unknown, because the code does its work in advance, whatever N is."
)


class Growth(TypedDict):
    order: str | None
    says: list[Message]  # the time complexity, and then what was measured
    steps: list[int]  # at each of SIZES, unless they could not be counted


def doublings(counts: list[int]) -> Iterator[int]:
    """The numbers to count at, while the caller adds each count to `counts`."""
    n = _FIRST
    while n <= LAST_N or (n <= _LAST and counts[-1] < _BUDGET and not _is_set_up(counts)):
        yield n
        n *= 2


def unmeasured(why: Message) -> Growth:
    return Growth(order=None, says=[why], steps=[])


def describe(steps: list[int], doubled: list[int], unseen: list[int]) -> Growth:
    """`steps` are at each of `SIZES`, and `unseen` is the uncounted work at each of `METERED`."""
    tenth, whole = steps[SIZES.index(LAST_N // 10)], steps[-1]
    times = whole / max(tenth, 1)
    if whole == tenth:
        measured = say_later("N = 1,000 took as many steps as N = 100.")
    else:
        ratio = round(times) if times >= 9.95 else f"{times:.{1 + (times < 1.1)}f}"
        measured = say_later("N = 1,000 took {ratio} times as many steps as N = 100.", ratio=ratio)
    order, between, named = _fit(doubled), _bracket(doubled), None
    if _is_set_up(doubled):
        verdict = SET_UP
    elif not (highest := order or (between and between[1])):
        verdict = say_later("Its steps do not match any common time complexity.")
    elif _misses_work(doubled, unseen):
        verdict = say_later(
            "The time complexity is unknown, because we cannot count the steps inside "
            "built-in functions."
        )
    elif between and not order:
        verdict = say_later(
            "Measured time complexity: between {low} and {high}.", low=between[0], high=between[1]
        )
    else:
        verdict, named = say_later("Time complexity: about {order}.", order=highest), order
    return Growth(order=named, says=[verdict, measured], steps=steps)


def steps_at(n: int, doubled: list[int]) -> float:
    """An estimate for a large `n`: each further doubling multiplies the steps as before."""
    rises = _differences(doubled[-_FITTED:])
    if len(doubled) < _FITTED or min(rises) <= 0:
        return doubled[-1]
    doublings_left = log2(n / (_FIRST << len(doubled) - 1))
    return float(doubled[-1] * max(1, min(b / a for a, b in pairwise(rises))) ** doublings_left)


def _misses_work(doubled: list[int], unseen: list[int]) -> bool:
    """Whether the work that was not counted may grow faster than the steps."""
    steps = _differences([count for i, count in enumerate(doubled) if _FIRST << i in METERED])
    before, after = _differences(unseen)
    if max(unseen) >= UNKNOWN:
        return True
    return after > 0 and (
        len(steps) < 2 or steps[1] <= 0 or after * steps[0] > 1.05 * before * steps[1]
    )


def _is_set_up(counts: list[int]) -> bool:
    return len(counts) >= _FITTED and len(set(counts)) == 1 and counts[0] > _SET_UP


def _fit(counts: list[int]) -> str | None:
    if len(counts) < _FITTED:
        return None
    if len(set(counts)) == 1:
        return "O(1)"
    first = _differences(counts[-_FITTED:])
    second = _differences([rise / 2**i for i, rise in enumerate(first)])
    for order, fit in reversed(_ORDERS.items()):
        if fit and min(rises := second if fit[2] else first) > 0:
            ratio, slack, _ = fit
            if all(abs(b / a / ratio - 1) <= slack for a, b in pairwise(rises)):
                return order
    return None


def _bracket(counts: list[int]) -> tuple[str, str] | None:
    """The two powers of N between which the steps grew, on average."""
    if len(counts) < _FITTED:
        return None
    rises = _differences(counts)
    # Rises leave out set-up time. But an early exit can make a larger N take fewer steps.
    parts: list[Sequence[float]] = [counts, rises[1 - _FITTED :]] if min(rises) > 0 else [counts]
    powers = [
        linear_regression(range(len(it)), [log2(max(n, 1)) for n in it]).slope for it in parts
    ]
    fitting = (
        it for it in pairwise(_POWERS) if all(_POWERS[it[0]] < n <= _POWERS[it[1]] for n in powers)
    )
    return next(fitting, None)


def _differences(values: Sequence[float]) -> list[float]:
    return [b - a for a, b in pairwise(values)]
