"""Judge a solution one N at a time.

Python cannot interrupt itself reliably, so the time limit is kept from outside: by a parent
process, or by the page. Before each piece of work the judge yields a `Stretch` that says what to
report if that work never ends, or takes the interpreter down. Last comes the `Finding`.
"""

from collections.abc import Generator, Iterator
from functools import partial
from types import CodeType
from typing import TypedDict

from ..limits import CODE_SECONDS, LAST_N
from ..rules import alice_wins
from ..words import say
from . import Status, growth, runner
from .entry import Solver, find_solver
from .failures import explain, our_limit

_COUNTING_SECONDS = 10  # traced code runs several times slower


class Finding(TypedDict):
    status: Status
    n: int | None
    message: str
    line: int | None
    output: str
    growth: growth.Growth | None


class Stretch(TypedDict):
    doing: str
    progress: float
    seconds: int
    ifSlow: Finding
    ifCrashed: Finding


def judge(source: str) -> Iterator[Stretch | Finding]:
    runner.prepare_process()
    runner.OUTPUT.clear()
    yield _risky(None)
    try:
        code = runner.compiled(source)
        solve = find_solver(runner.run(code))
    except BaseException as error:
        yield _finding("error", None, *explain(error, source))
        return
    finding = yield from _compare(solve)
    if finding["status"] == "correct":
        finding = yield from _measure(code, finding)
    yield finding


def _compare(solve: Solver) -> Generator[Stretch, None, Finding]:
    remark = ""
    for n in range(1, LAST_N + 1):
        yield _risky(n)
        try:
            result = solve(n)
            truth = _as_bool(result)
            if truth != alice_wins(n):
                wrong = _finding("wrong", n, _mismatch(n, result))
                return (yield from _inverted(solve, wrong)) if n == 1 and truth else wrong
        except BaseException as error:
            message, line = explain(error, "")
            return _finding("error", n, say("At N = {n}: {it}", n=str(n), it=message), line)
        if not isinstance(result, bool):
            remark = " " + say(
                "It returns 1 and 0, which pass here; True and False would be clearer."
            )
    return _finding("correct", None, say("Correct for every N from 1 to {n}.", n=LAST_N) + remark)


def _inverted(solve: Solver, wrong: Finding) -> Generator[Stretch, None, Finding]:
    """`wrong` at N = 1, with a hint if the other answers are the wrong way round too."""

    def hinted(hint: str) -> Finding:
        return _finding("wrong", 1, f"{wrong['message']} {hint}")

    for n in range(2, LAST_N + 1):
        so_far = say("Every answer up to {n} is inverted: return True when Alice wins.", n=n - 1)
        yield _optional(f"N = {n}", n / LAST_N, hinted(so_far) if n > 10 else wrong)
        try:
            if _as_bool(solve(n)) in (None, alice_wins(n)):
                return wrong
        except BaseException:
            return wrong
    return hinted(say("Every answer is inverted: return True when Alice wins."))


def _measure(code: CodeType, correct: Finding) -> Generator[Stretch, None, Finding]:
    uncounted = correct.copy()
    uncounted["message"] += " " + say("Its steps could not be counted.")
    curves = []
    for title, solution in [(say("Yours"), code), *growth.references()]:
        counts = []
        for n in growth.SIZES:
            yield _optional(say("Counting steps"), 1, uncounted, _COUNTING_SECONDS)
            try:
                counts.append(growth.count_steps(solution, n))
            except BaseException:
                return uncounted
        curves.append(growth.Curve(title=title, steps=counts))
    correct["message"] += " " + growth.describe(curves[0]["steps"])
    correct["growth"] = growth.Growth(sizes=growth.SIZES, curves=curves)
    return correct


def _as_bool(result: object) -> bool | None:
    is_number = hasattr(result, "__index__") or type(result).__name__.startswith("bool")  # NumPy
    return bool(result) if is_number and result in (0, 1) else None


def _mismatch(n: int, result: object) -> str:
    won = "Alice" if alice_wins(n) else "Bob"
    tell = partial(say, n=str(n), it=repr(result)[:60], right=str(alice_wins(n)), won=won)
    if result is None:
        return tell(
            "For N = {n} your code returned None, so a return is missing. "
            "It should be {right}: {won} wins."
        )
    return tell("For N = {n} your code returned {it}, but the answer is {right}: {won} wins.")


def _risky(n: int | None) -> Stretch:
    doing = f"N = {n}" if n else say("Loading your code")
    slow = say(
        "{doing} took over {seconds} seconds. Look for a loop that never ends. If the code "
        "solves the same numbers again and again, memoise it, for example with @cache.",
        doing=doing,
        seconds=CODE_SECONDS,
    )
    crashed = f"{say('{doing} stopped Python.', doing=doing)} {our_limit()}"
    stretch = _optional(doing, (n or 0) / LAST_N, _finding("too-slow", n, slow))
    return stretch | {"ifCrashed": _finding("error", n, crashed)}


def _optional(doing: str, done: float, otherwise: Finding, seconds: int = CODE_SECONDS) -> Stretch:
    """Work that can only add detail to what is already known."""
    return Stretch(
        doing=doing, progress=done, seconds=seconds, ifSlow=otherwise, ifCrashed=otherwise
    )


def _finding(status: Status, n: int | None, message: str, line: int | None = None) -> Finding:
    output = runner.OUTPUT.text
    return Finding(status=status, n=n, message=message, line=line, output=output, growth=None)
