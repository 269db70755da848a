"""Judge a solution one N at a time.

Python cannot interrupt itself reliably, so the time limit is kept from outside: by a parent
process, or by the page. Before each piece of work the judge yields a `Step` that says what to
report if that work never ends, or takes the interpreter down. The last step holds the finding.
"""

from collections.abc import Generator, Iterator
from types import CodeType
from typing import TypedDict

from ..rules import alice_wins
from . import Status, growth, reader
from .entry import Solver, find_solver
from .failures import OUR_LIMIT, explain

LAST_N = 1000
SECONDS = 2
_COUNTING_SECONDS = 10  # traced code runs several times slower


class Finding(TypedDict):
    status: Status
    n: int | None
    message: str
    line: int | None
    output: str
    growth: growth.Chart | None


class Step(TypedDict, total=False):
    doing: str
    progress: float
    seconds: int
    ifSlow: Finding
    ifCrashed: Finding
    finding: Finding


def judge(source: str) -> Iterator[Step]:
    reader.prepare_process()
    reader.OUTPUT.clear()
    yield _risky(None)
    try:
        code = reader.compiled(source)
        solve = find_solver(reader.run(code))
    except BaseException as error:
        yield {"finding": _finding("error", None, *explain(error, source))}
        return
    finding = yield from _compare(solve)
    if finding["status"] == "correct":
        finding = yield from _measure(code, finding)
    yield {"finding": finding}


def _compare(solve: Solver) -> Generator[Step, None, Finding]:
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
            return _finding("error", n, f"At N = {n}: {message}", line)
        if not isinstance(result, bool):
            remark = " It returns 1 and 0, which pass here; True and False would be clearer."
    return _finding("correct", None, f"Correct for every N from 1 to {LAST_N:,}.{remark}")


def _inverted(solve: Solver, wrong: Finding) -> Generator[Step, None, Finding]:
    """`wrong` at N = 1, with a hint if the other answers are the wrong way round too."""

    def hinted(extent: str) -> Finding:
        hint = f" Every answer{extent} is inverted: return True when Alice wins."
        return _finding("wrong", 1, wrong["message"] + hint)

    for n in range(2, LAST_N + 1):
        yield _optional(f"N = {n}", n / LAST_N, hinted(f" up to {n - 1}") if n > 10 else wrong)
        try:
            if _as_bool(solve(n)) in (None, alice_wins(n)):
                return wrong
        except BaseException:
            return wrong
    return hinted("")


def _measure(code: CodeType, correct: Finding) -> Generator[Step, None, Finding]:
    uncounted = correct.copy()
    uncounted["message"] += " Its steps could not be counted."
    curves = []
    for title, solution in [("Yours", code), *growth.references()]:
        counts = []
        for n in growth.SIZES:
            yield _optional("Counting steps", 1, uncounted, _COUNTING_SECONDS)
            try:
                counts.append(growth.count_steps(solution, n))
            except BaseException:
                return uncounted
        curves.append(growth.Curve(title=title, steps=counts))
    correct["message"] += " " + growth.describe(curves[0]["steps"])
    correct["growth"] = growth.Chart(sizes=growth.SIZES, curves=curves)
    return correct


def _as_bool(result: object) -> bool | None:
    is_number = hasattr(result, "__index__") or type(result).__name__.startswith("bool")  # NumPy
    return bool(result) if is_number and result in (0, 1) else None


def _mismatch(n: int, result: object) -> str:
    right = f"{alice_wins(n)}: {'Alice' if alice_wins(n) else 'Bob'} wins"
    if result is None:
        return f"For N = {n} your code returned None, so a return is missing. It should be {right}."
    return f"For N = {n} your code returned {repr(result)[:60]}, but the answer is {right}."


def _risky(n: int | None) -> Step:
    doing = f"N = {n}" if n else "Loading your code"
    slow = (
        f"{doing} took over {SECONDS} seconds. Look for a loop that never ends. If the code "
        "solves the same numbers again and again, memoise it, for example with @cache."
    )
    return {
        "doing": doing,
        "progress": (n or 0) / LAST_N,
        "seconds": SECONDS,
        "ifSlow": _finding("too-slow", n, slow),
        "ifCrashed": _finding("error", n, f"{doing} stopped Python. {OUR_LIMIT}"),
    }


def _optional(doing: str, progress: float, otherwise: Finding, seconds: int = SECONDS) -> Step:
    """A step that can only add detail to what is already known."""
    return {
        "doing": doing,
        "progress": progress,
        "seconds": seconds,
        "ifSlow": otherwise,
        "ifCrashed": otherwise,
    }


def _finding(status: Status, n: int | None, message: str, line: int | None = None) -> Finding:
    output = reader.OUTPUT.text
    return Finding(status=status, n=n, message=message, line=line, output=output, growth=None)
