"""Judge a solution: its problem, its entry, every input, and last its growth."""

from collections.abc import Iterator
from functools import partial

from ...limits import LAST_N, LOAD_SECONDS
from ...problems import PackedProblem, Problem, on_leetcode, problem_for
from ...words import Message, say_later
from ..counting.measure import Depth, measure
from ..findings import (
    Finding,
    Job,
    JudgedAs,
    amended,
    best_effort_step,
    error_in,
    finding,
    loading,
    with_endings,
    with_remarks,
)
from ..reading.entry import is_called, name_in
from ..running.failures import Fault, FaultError
from ..solution import Code, Loaded, Solution
from .doubts import cannot_tell, reconsidered
from .large import try_large
from .trial import Trial, first_inputs, goes_far, seconds_to_load

_MOST_ENTRIES = 6


def judge(
    problem: PackedProblem,
    also: list[str],
    assumed: bool,
    source: str,
    depth: Depth,
    known: Finding | None,
) -> Job[Finding]:
    """In this very Python. See `judging`."""
    return judging(Solution(), problem_for(problem), also, assumed, Code(source, {}), depth, known)


def chosen_problem(defined: list[str], asked: Problem, also: list[str]) -> Problem:
    """The first of `also` whose function is `defined`, or else the one that was `asked`."""
    others = [on_leetcode()[name] for name in also]
    named = [it for it in (*others, asked) if any(is_called(at, it.function) for at in defined)]
    # The classic rules are problem 1025 itself, so advice names the function that LeetCode calls.
    alike = [
        it
        for it in others
        if asked.game and it.game and it.game.rules is asked.game.rules and not goes_far(it)
    ]
    return [*named, *alike, asked][0]


def judging(
    solution: Solution,
    asked: Problem,
    also: list[str],
    assumed: bool,
    code: Code,
    depth: Depth,
    known: Finding | None,
) -> Job[Finding]:
    """Code may choose one of the LeetCode problems in `also`, by defining its function.

    `assumed` says that nobody has named the problem. `known` is an unsettled finding from an
    earlier judge of the same source.
    """
    problem, remarks = asked, list[Message]()

    def complete(found: Finding) -> Finding:
        # The message has said all that there is to say of its own line.
        more = [it for it in remarks if it["values"].get("line") != str(found["line"])]
        if found["status"] == "unchecked" and not found["unsettled"]:
            found = found | {"input": None, "n": None}
        judged_as = JudgedAs(name=problem.name, title=problem.title)
        return found | {
            "problem": judged_as,
            "remarks": [*found["remarks"], *(it for it in more if it not in found["remarks"])],
        }

    def work() -> Job[Finding]:
        nonlocal problem
        yield loading()
        problem = chosen_problem(solution.read(*code), asked, also)
        inputs = first_inputs(problem)  # which takes our time, and not the solution's
        yield loading(seconds := seconds_to_load(problem))
        for line in solution.run(problem.function):
            yield with_endings(loading(seconds), partial(_at_line, line))
        yield loading(seconds)
        loaded = solution.load(problem.function, problem.arity, inputs)
        remarks.extend([*_of_name(loaded, problem, also), *loaded["remarks"]])
        verdict = yield from _of_entries(solution, problem, loaded, assumed, known)
        if verdict["status"] != "correct" or depth == "verdict" or not problem.game:
            return verdict
        return (yield from measure(solution, loaded["entries"][-1], problem, verdict))

    try:
        return complete((yield from amended(work(), complete)))
    except FaultError as error:
        return complete(error_in(error.fault))


def _at_line(line: int, found: Finding) -> Finding:
    return found | {"message": Fault(found["message"], line).message, "line": line}


def _of_entries(
    solution: Solution, problem: Problem, loaded: Loaded, assumed: bool, known: Finding | None
) -> Job[Finding]:
    """If the code has several, all of them must come to one verdict."""
    trials = [Trial(solution, it, problem, loaded["seconds"]) for it in loaded["entries"]]
    if len(trials) == 1:
        verdict = yield from _verdict(trials[0], known)
    else:
        unclear = finding("unchecked", None, cannot_tell(loaded["entries"], problem.function))
        results = set()
        for trial in trials:
            verdict = yield from amended(_verdict(trial, None), lambda _: unclear)
            results.add((verdict["status"], verdict["input"]))
            if len(results) > 1 or len(trials) > _MOST_ENTRIES:
                return unclear
    if verdict["status"] not in ("wrong", "error"):
        return verdict
    yield best_effort_step(verdict, LOAD_SECONDS)
    return reconsidered(trials[-1], loaded, verdict, assumed)


def _verdict(trial: Trial, known: Finding | None) -> Job[Finding]:
    if failure := (yield from trial.run(known)) or (yield from try_large(trial)):
        return failure
    cases = trial.problem.cases
    tell = partial(say_later, name=trial.entry, n=trial.swept, all=len(cases))
    if goes_far(trial.problem):
        right = tell(
            "{name} gives the right answer for every N from 1 to {n}, and for {more} larger ones "
            "up to LeetCode’s limit of {limit}.",
            more=len(cases) - LAST_N,
            limit=int(cases[-1].input),
        )
    elif trial.problem.game:
        right = tell("{name} gives the right answer for every N from 1 to {n}.")
    else:
        right = tell("{name} gives the right answer for all {all} inputs.")
    return with_remarks(finding("correct", None, right), *_of_numbers(trial.numbers))


def _of_name(loaded: Loaded, problem: Problem, also: list[str]) -> Iterator[Message]:
    entry, listed = loaded["entries"][-1], on_leetcode()
    name = name_in(entry)
    meant = next((it for it in listed.values() if is_called(name, it.function)), None)
    if meant and not loaded["is_named"]:
        yield say_later(
            "{method} belongs to LeetCode {problem}, which is not the problem asked here.",
            method=name,
            problem=meant.title,
        )
    elif entry.startswith("Solution.") and name != problem.function:
        twins = (listed[it] for it in (problem.name, *also) if it in listed)
        rules = problem.game and problem.game.rules
        for twin in twins:
            if twin is problem or (twin.game and twin.game.rules is rules):
                yield say_later("On LeetCode, the method must be called {it}.", it=twin.function)
                return


def _of_numbers(returned: set[str]) -> Iterator[Message]:
    if returned - {"0", "1"}:
        yield say_later(
            "Your code returns numbers. 0 counts as False and any other as True, but True and "
            "False are clearer."
        )
    elif returned:
        yield say_later(
            "Your code returns 1 and 0. They are accepted here, but True and False are clearer."
        )
