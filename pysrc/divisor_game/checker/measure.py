"""Add to a correct finding how its work grows, and whether that would do on the real judge."""

from typing import Literal

from ..games import CLASSIC
from ..limits import LAST_N
from ..solutions import SOLUTIONS, reference
from ..words import Message, later
from . import growth
from .findings import Finding, Job, TimedStep, optional
from .program import Program
from .stack import release
from .steps import Counter

# How much is wanted: only a warning about the judge's limit, the growth, or a comparison too.
Depth = Literal["limit", "growth", "references"]

_COUNTING_SECONDS = 10  # for two loads and two calls, each slowed by its counter
_SLOWEST_LOAD = 0.05  # seconds. Counting takes some thirty loads.
_MOST_STEPS = 2 * 10**8  # that a judge waits for: tens of seconds of Python
_REFERENCES = ("table", "sieve", "parity")


def measure(program: Program, correct: Finding, depth: Depth) -> Job[Finding]:
    """Each count improves `report`, which stands if the next one fails."""
    limit = program.rules.problem["limit"] if program.rules.problem else LAST_N
    if depth == "limit" and limit <= LAST_N:
        return correct
    report = correct | {"growth": growth.unmeasured(later("Its steps could not be counted."))}

    def counting() -> TimedStep:
        return optional(report, _COUNTING_SECONDS) | {"doing": "counting", "passed": LAST_N}

    def warned(warning: Message) -> Finding:
        return report | {"remarks": [warning, *correct["remarks"]], "limited": True}

    def count(counter: Counter, n: int) -> Job[int]:
        yield counting()
        return counter.steps(n)

    if program.load_seconds > _SLOWEST_LOAD:
        report["growth"] = growth.unmeasured(growth.SET_UP)
    else:
        doubled: list[int] = []
        try:
            yours = Counter(program)
            counters = [(later("Yours"), yours)] + [
                (SOLUTIONS[name], Counter(Program(reference(name), CLASSIC)))
                for name in _REFERENCES
                if depth == "references" and program.rules is CLASSIC
            ]
            curves = [growth.Curve(title=title, steps=[]) for title, _ in counters]
            for curve, (_, counter) in zip(curves, counters, strict=True):
                for n in growth.SIZES:
                    curve["steps"].append((yield from count(counter, n)))
            for n in growth.doublings(doubled):
                doubled.append((yield from count(yours, n)))
                report = correct | {"growth": growth.describe(curves, doubled, yours.nodes)}
                if limit > LAST_N and (steps := growth.steps_at(limit, doubled)) > _MOST_STEPS:
                    report = warned(_too_many(limit, steps))
        except (Exception, SystemExit) as error:  # past 1,000, a solution may stop being right
            release(error)
        if report["limited"]:
            return report
    if limit <= LAST_N:
        return report
    yield counting()
    if gap := _first_gap(program):
        return warned(
            later("It fails at N = {n}, and LeetCode asks for N up to {limit}.", n=gap, limit=limit)
        )
    if limit > _MOST_STEPS and report["growth"] and growth.SET_UP in report["growth"]["says"]:
        return warned(
            later("LeetCode asks for N up to {limit}, which is too large for a table.", limit=limit)
        )
    return report


def _too_many(limit: int, steps: float) -> Message:
    return later(
        "LeetCode asks for N up to {limit}. There it would take about 10{power} steps, "
        "which is too slow.",
        limit=limit,
        power="".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in str(len(str(round(steps))) - 1)),
    )


def _first_gap(program: Program) -> int | None:
    """A number a little above 1,000 that it gets wrong, as a table of fixed size does."""
    for n in (1001, 1999, 2000, 4999, 5000):
        try:
            if not program.is_right(program.entry.solve, n):
                return n
        except (Exception, SystemExit) as error:
            release(error)
            return None if isinstance(error, RecursionError) else n  # that limit is our own
    return None
