"""Add to a correct finding how its work grows."""

from typing import Literal

from ...answers import is_right
from ...errors import InputError
from ...games import CLASSIC
from ...limits import LAST_N, NEUTRAL_METHOD
from ...problems import Problem
from ...solutions import SOLUTIONS, reference
from ...words import say_later
from ..findings import Finding, Job, best_effort_step
from ..running.failures import FaultError
from ..solution import Solution
from . import growth

# How much is wanted: only the verdict, the growth, or a comparison too.
Depth = Literal["verdict", "growth", "references"]

_COUNTING_SECONDS = 10  # for two loads and two calls, each slowed by its counter
_REFERENCES = ("table", "sieve", "parity")
_UNCOUNTED = say_later("Its steps could not be counted.")


def steps_for(n: int, solution: Solution, entry: str, problem: Problem) -> int:
    """For `n` or `n - 1`, whichever takes more: parity can change the work."""
    counts = {m: solution.count_steps(entry, m) for m in (n - 1, n)}
    for m, (_, answer) in counts.items():
        if not is_right(answer, problem.answer_to(str(m)) or ""):
            raise FaultError(_UNCOUNTED)  # work that gives a wrong answer says nothing of growth
    return max(steps for steps, _ in counts.values())


def measure(
    solution: Solution, entry: str, problem: Problem, correct: Finding, depth: Depth
) -> Job[Finding]:
    """Each count improves `report`, which stands if the next one fails."""
    report = correct | {"growth": growth.unmeasured(_UNCOUNTED)}

    def begin() -> Job[None]:
        yield best_effort_step(report, _COUNTING_SECONDS) | {"doing": "counting", "passed": LAST_N}

    yield from begin()
    if not solution.prepare_counting(entry):
        return correct | {"growth": growth.unmeasured(growth.SET_UP)}
    counted = [(say_later("Yours"), solution, entry)]
    if depth == "references" and problem.game and problem.game.rules is CLASSIC:
        counted += [(SOLUTIONS[name], *_reference(name)) for name in _REFERENCES]
    curves = [growth.Curve(title=title, steps=[]) for title, *_ in counted]
    doubled, unseen = list[int](), []
    try:
        for curve, (_, code, name) in zip(curves, counted, strict=True):
            for n in growth.SIZES:
                yield from begin()
                curve["steps"].append(steps_for(n, code, name, problem))
        for n in growth.METERED:
            yield from begin()
            unseen.append(max(solution.unseen_work(entry, m) for m in (n - 1, n)))
        for n in growth.doublings(doubled):
            yield from begin()
            doubled.append(steps_for(n, solution, entry, problem))
            report = correct | {"growth": growth.describe(curves, doubled, unseen)}
    except (FaultError, InputError):  # past 1,000, a solution or the rules may go no further
        pass
    return report


def _reference(name: str) -> tuple[Solution, str]:
    solution = Solution()
    solution.read(reference(name), {})
    list(solution.run(NEUTRAL_METHOD))
    (entry,) = solution.load(NEUTRAL_METHOD, 1, [])["entries"]
    solution.prepare_counting(entry)
    return solution, entry
