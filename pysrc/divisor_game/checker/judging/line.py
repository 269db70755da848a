"""After the verdict: which line of a wrong solution to look at."""

from ...problems import PackedProblem, Problem, problem_for
from ...words import say_later
from ..findings import Finding, Job, best_effort_step
from ..running import runner
from ..running.failures import FaultError
from ..solution import Solution
from .trial import SMALL, first_inputs

_SECONDS = 20  # in case a change makes a built-in take for ever, which no step would count
_MORE = 24  # short inputs beyond the first ones, which may be too alike to tell changes apart


def with_line(solution: Solution, problem: Problem, wrong: Finding) -> Job[Finding]:
    """For a `solution` that has been loaded. It gets some right answers only now."""
    if wrong["status"] != "wrong":
        return wrong
    yield best_effort_step(wrong, _SECONDS)
    cases = problem.cases[: problem.large_from]
    short = [] if problem.takes_a_number else [it for it in cases[SMALL:] if len(it.input) < 24]
    tried = [it for it in problem.cases if it.input == wrong["input"]]
    tried += [*cases[:SMALL], *short[:: len(short) // _MORE + 1]]
    moves = (
        [problem.game.moves(n)[0] if n else [] for n in range(SMALL + 1)] if problem.game else []
    )
    try:
        hint = solution.find_line(tried, moves)
    except FaultError:
        hint = None
    if not hint:
        return wrong
    advice = say_later("Look at line {line}.", line=str(int(hint["line"])))
    more = [say_later("One small change there is enough.")] if hint["is_small"] else []
    return wrong | {"line": int(hint["line"]), "advice": [advice, *more]}


def find_line(problem: PackedProblem, source: str, wrong: Finding) -> Job[Finding]:
    """In this very Python. `problem` is the one that the code was judged as."""
    solution, chosen = Solution(), problem_for(problem)
    yield best_effort_step(wrong, _SECONDS)
    try:
        with runner.quietly():
            solution.read(source, {})
            list(solution.run(chosen.function))
            solution.load(chosen.function, chosen.arity, first_inputs(chosen))
    except FaultError:
        return wrong
    return (yield from with_line(solution, chosen, wrong))
