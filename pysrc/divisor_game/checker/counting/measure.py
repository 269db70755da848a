"""Add to a correct finding how its work grows."""

from typing import Literal

from ...answers import is_right
from ...errors import InputError
from ...limits import LAST_N
from ...problems import Problem
from ...words import say_later
from ..findings import Finding, Job, best_effort_step
from ..running.failures import FaultError
from ..solution import Solution
from . import growth

Depth = Literal["verdict", "growth"]  # only the verdict is wanted, or the growth too

_COUNTING_SECONDS = 10  # for two loads and two calls, each slowed by its counter
_UNCOUNTED = say_later("Its steps could not be counted.")


def steps_for(n: int, solution: Solution, entry: str, problem: Problem) -> int:
    """For `n` or `n - 1`, whichever takes more: parity can change the work."""
    counts = {m: solution.count_steps(entry, m) for m in (n - 1, n)}
    for m, (_, answer) in counts.items():
        if not is_right(answer, problem.answer_to(str(m)) or ""):
            raise FaultError(_UNCOUNTED)  # work that gives a wrong answer says nothing of growth
    return max(steps for steps, _ in counts.values())


def measure(solution: Solution, entry: str, problem: Problem, correct: Finding) -> Job[Finding]:
    """Each count improves `report`, which stands if the next one fails."""
    report = correct | {"growth": growth.unmeasured(_UNCOUNTED)}

    def begin() -> Job[None]:
        yield best_effort_step(report, _COUNTING_SECONDS) | {"doing": "counting", "passed": LAST_N}

    yield from begin()
    if not solution.prepare_counting(entry):
        return correct | {"growth": growth.unmeasured(growth.SET_UP)}
    charted, doubled, unseen = list[int](), list[int](), []
    try:
        for n in growth.SIZES:
            yield from begin()
            charted.append(steps_for(n, solution, entry, problem))
        for n in growth.METERED:
            yield from begin()
            unseen.append(max(solution.unseen_work(entry, m) for m in (n - 1, n)))
        for n in growth.doublings(doubled):
            yield from begin()
            doubled.append(steps_for(n, solution, entry, problem))
            report = correct | {"growth": growth.describe(charted, doubled, unseen)}
    except (FaultError, InputError):  # past 1,000, a solution or the rules may go no further
        pass
    return report
