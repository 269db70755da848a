"""Try a solution on a problem's largest inputs, once it has passed all the others.

A slow phone may take longer over a good solution than a judge would. So time alone is never held
against code whose steps would fit. Such code is reported as unchecked.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from ...limits import CODE_SECONDS, LAST_N
from ...problems import Case
from ...words import Message, say_later
from ..counting import growth
from ..counting.measure import steps_for
from ..findings import Finding, Job, best_effort_step, finding, with_endings, with_remarks
from ..running.failures import FaultError
from .trial import Trial, goes_far

_MOST_STEPS = 2 * 10**8  # that a judge waits for: tens of seconds of Python
_PATIENCE = 30  # seconds for a call that fills a large table
_SUDDEN = 50  # times as long as any call before, which only a loop that never ends takes


def try_large(trial: Trial) -> Job[Finding | None]:
    """Its failure, if it has one."""
    problem, would_fit = trial.problem, True
    passed, *large = problem.cases[problem.large_from - 1 :]
    if goes_far(problem):
        yield best_effort_step(_beyond_us(trial, passed), _PATIENCE) | {"passed": LAST_N}
        would_fit = _limit(trial) <= _MOST_STEPS and _steps_at_limit(trial) <= _MOST_STEPS

    def explained(failure: Finding) -> Finding:
        if failure["status"] == "unchecked":
            return with_remarks(_beyond_us(trial, passed), failure["message"])
        return with_remarks(failure, *_way_forward(trial, failure) if goes_far(problem) else ())

    for case in large:
        step, seconds = trial.calling(case), _PATIENCE if would_fit else CODE_SECONDS
        slow = say_later(
            "{call} took over {seconds} seconds.", call=trial.call_for(case), seconds=seconds
        )
        step["ifSlow"]["message"] = slow
        step = with_endings(step, explained) | {"seconds": seconds, "doing": "reaching"}
        step["passed"] = problem.large_from
        if would_fit and trial.longest * _SUDDEN > _PATIENCE:
            step["ifSlow"] = _beyond_us(trial, passed)
        if goes_far(problem):
            step["trying"] = int(case.input)
            rise = (int(case.input) / int(passed.input)) ** 1.5
            if would_fit and trial.longest * rise > _PATIENCE:
                return _beyond_us(trial, passed)
        yield step
        outcome = next(trial.solution.ask([case.input], "rising", True, would_fit))
        if failure := trial.judged(case, outcome):
            return explained(failure)
        passed = case
    return None


def _limit(trial: Trial) -> int:
    return int(trial.problem.cases[-1].input)


def _beyond_us(trial: Trial, passed: Case) -> Finding:
    said = say_later(
        "{name} was right for every input that we tried, up to {call}. Our Python could not finish "
        "larger ones, so we do not know about those. Use a loop with fewer steps, or try the code "
        "where it is to be judged.",
        name=trial.entry,
        call=trial.call_for(passed),
    )
    return finding("unchecked", None, said)


def _steps_at_limit(trial: Trial) -> float:
    """From its steps at numbers that it has passed."""
    counts: list[int] = []
    with suppress(FaultError):
        if trial.solution.prepare_counting(trial.entry):
            for n in takewhile(lambda n: n <= LAST_N, growth.doublings(counts)):
                counts.append(steps_for(n, trial.solution, trial.entry, trial.problem))
    return growth.steps_at(_limit(trial), counts) if counts else 0


def _way_forward(trial: Trial, failure: Finding) -> Iterator[Message]:
    limit, swept = _limit(trial), trial.swept
    yield say_later(
        "It is right for every N up to {n}, but LeetCode asks for N up to {limit}.",
        n=swept,
        limit=limit,
    )
    if failure["status"] == "wrong":
        yield say_later("Look for a shortcut or a size that holds only for small numbers.")
    elif limit > _MOST_STEPS:
        yield say_later("A table cannot reach {limit}. Look for the pattern.", limit=limit)
    elif failure["status"] == "too-slow":
        yield say_later("Solve each number only once, and try only its legal moves.")
    elif failure["status"] == "error":
        yield say_later("If it has a table, give that a cell for every number up to N.")
    if failure["n"] != swept + 1:
        yield say_later("We try only some N above {n}, so a smaller one may fail too.", n=swept)
