"""Judge a solution: the small numbers and a spread first, then every N, then its growth."""

from collections.abc import Generator, Iterator
from random import Random

from ..games import solved_game
from ..limits import LAST_N
from ..solutions import reference
from ..words import say, titles
from . import growth, runner
from .failures import explain
from .findings import Finding, Stretch, finding, optional, risky
from .program import NeededError, Program
from .stack import release
from .steps import Counter
from .trial import Trial, as_bool

_SMALL = range(1, 33)
_LARGE = (97, 128, 255, 360, 729, LAST_N - 3, LAST_N - 1, LAST_N)
_MIXED = [*reversed(_SMALL), *Random(1025).sample(_SMALL, len(_SMALL))]
_COUNTING_SECONDS = 10  # for two loads and two calls, each slowed by its counter
_REFERENCES = ("table", "sieve", "parity")

Judging = Generator[Stretch, None, Finding]


def judge(
    source: str, rules: str = "classic", known: Finding | None = None
) -> Iterator[Stretch | Finding]:
    """`known` is an unsettled finding from an earlier judge of the same source."""
    runner.prepare_process()
    solved_game(rules, LAST_N)  # and not in the solution's time
    yield risky(say("Loading"), None, say("your code"))
    try:
        trial = Trial(Program(source, rules), known)
        verdict = yield from _compare(trial)
    except GeneratorExit:
        raise
    except BaseException as error:
        fault = error.fault if isinstance(error, NeededError) else explain(error)
        verdict = finding("error", None, fault.message, fault.line)
    if verdict["status"] == "correct":
        verdict = yield from _measure(trial.program, verdict)
    yield verdict


def _compare(trial: Trial) -> Judging:
    rising = yield from trial.load()
    yield from trial.ask(rising, trial.upward(_SMALL), "rising")
    yield from trial.ask_fresh(_SMALL)
    if trial.failed_at != 1:
        yield from trial.ask((yield from trial.load()), _MIXED, "mixed")
    if not trial.failed_at:
        yield from trial.ask_fresh(_LARGE)
    if not trial.failed_at:
        yield from trial.ask((yield from trial.load()), [*reversed(_LARGE), *_SMALL], "mixed")
    trial.so_far = say(
        "It is right for every N up to {small}, and for a spread up to {n}. Now for all the rest.",
        small=_SMALL[-1],
        n=LAST_N,
    )
    rest = range(_SMALL.stop, LAST_N + 1)
    yield from trial.ask(rising, trial.upward(rest), "rising")
    if trial.failed_at:
        yield from trial.ask_fresh([trial.failed_at])
    if trial.fails_only_fresh:
        yield from trial.ask_fresh(rest)
    if failure := trial.failure():
        return (yield from _inverted(trial, failure)) if failure["n"] == 1 else failure

    right = say("Correct for every N from 1 to {n}.", n=LAST_N)
    checked = say("The function checked is {name}.", name=trial.program.entry.title)
    remarks = trial.program.remarks()
    if trial.counts_as_bool:
        remarks.append(say("It returns 1 and 0, which pass here; True and False would be clearer."))
    return finding("correct", None, f"{right} {checked}") | {"remarks": remarks}


def _inverted(trial: Trial, wrong: Finding) -> Judging:
    """`wrong` at N = 1, with a hint if the other answers are the wrong way round too."""
    solve = yield from trial.load()
    for n in _SMALL:
        yield optional(f"N = {n}", 0, wrong)
        try:
            with runner.quietly():
                if as_bool(solve(n)) in (None, trial.program.answer(n)):
                    return wrong
        except BaseException as error:
            release(error)
            return wrong
    hint = say("Every answer is inverted, as far as {n}: return True when Alice wins.", n=n)
    return wrong | {"message": f"{wrong['message']} {hint}"}


def _measure(program: Program, correct: Finding) -> Judging:
    """Each count improves `report`, which stands if the next one fails."""

    references = _REFERENCES if program.rules == "classic" else ()

    def saying(remark: str) -> Finding:
        return correct | {"remarks": [*correct["remarks"], remark]}

    def count(counter: Counter, n: int) -> Generator[Stretch, None, int]:
        yield optional(say("Counting steps"), 1, report, correct["message"]) | {
            "seconds": _COUNTING_SECONDS
        }
        return counter.steps(n)

    report = saying(say("Its steps could not be counted."))
    yield optional(say("Counting steps"), 1, report, correct["message"])
    try:
        counters = {say("Yours"): (yours := Counter(program))}
        counters |= {
            titles.solution(name): Counter(Program(reference(name))) for name in references
        }
        curves = [growth.Curve(title=title, steps=[]) for title in counters]
        for curve, counter in zip(curves, counters.values(), strict=True):
            for n in growth.SIZES:
                curve["steps"].append((yield from count(counter, n)))
        chart = growth.Growth(sizes=growth.SIZES, curves=curves)
        doubled: list[int] = []
        for n in growth.doublings(doubled):
            doubled.append((yield from count(yours, n)))
            report = saying(growth.describe(curves[0]["steps"], doubled, yours.nodes))
            report["growth"] = chart
    except (Exception, SystemExit) as error:  # past 1,000, a solution owes us nothing
        release(error)
    return report
