"""What a job that runs a reader's code yields and returns.

Python cannot interrupt itself reliably, so the time limit is kept from outside: by the page,
or by Deno. Before each piece of work a job yields a `TimedStep` that says what to
report if that work never ends, or takes the interpreter down.
"""

from collections.abc import Callable, Generator
from typing import Literal, NotRequired, TypedDict, TypeVar

from ..limits import CODE_SECONDS, LOAD_SECONDS
from ..words import Message, say_later
from . import Status
from .counting.growth import Growth
from .running.failures import MEMORY_GAVE_OUT, STACK_GAVE_OUT, Fault

# How an input was asked: first thing after a load, after all smaller ones, or after any others.
Order = Literal["fresh", "rising", "mixed"]
Ending = Literal["ifSlow", "ifOverflowed", "ifFull", "ifCrashed"]
ENDINGS: tuple[Ending, ...] = ("ifSlow", "ifOverflowed", "ifFull", "ifCrashed")


class JudgedAs(TypedDict):
    name: str
    title: Message


class Finding(TypedDict):
    status: Status
    message: Message
    remarks: list[Message]
    line: int | None
    advice: list[Message]  # for a wrong solution, which line to look at
    problem: JudgedAs | None
    input: str | None  # that failed
    n: int | None  # the same, if it is one number
    answers: tuple[str, str] | None  # the one that was given, and the right one
    growth: Growth | None
    # Set if a smaller input may fail too. Whoever keeps the time hands the finding to a new judge.
    unsettled: Order | None


class TimedStep(TypedDict):
    doing: Literal["loading", "sampling", "asking", "reaching", "counting"]
    passed: int  # so many of the first inputs are right
    trying: NotRequired[int]  # while it is reaching for a large N
    seconds: int
    ifSlow: Finding
    ifOverflowed: Finding
    ifFull: Finding
    ifCrashed: Finding


_Result = TypeVar("_Result")
Job = Generator[TimedStep, None, _Result]


def finding(status: Status, n: int | None, message: Message, line: int | None = None) -> Finding:
    return Finding(
        status=status,
        message=message,
        remarks=[],
        line=line,
        advice=[],
        problem=None,
        input=None if n is None else str(n),
        n=n,
        answers=None,
        growth=None,
        unsettled=None,
    )


def error_in(fault: Fault) -> Finding:
    return finding("unchecked" if fault.is_ours else "error", None, fault.message, fault.line)


def with_remarks(found: Finding, *first: Message) -> Finding:
    return found | {"remarks": [*first, *found["remarks"]]}


def with_endings(step: TimedStep, change: Callable[[Finding], Finding]) -> TimedStep:
    for ending in ENDINGS:
        step[ending] = change(step[ending])
    return step


def amended(job: Job[_Result], change: Callable[[Finding], Finding]) -> Job[_Result]:
    """`job`, with a change to all that is reported if one of its steps does not end."""
    try:
        while True:
            yield with_endings(next(job), change)
    except StopIteration as end:
        result: _Result = end.value
    return result


def best_effort_step(otherwise: Finding, seconds: int = CODE_SECONDS) -> TimedStep:
    """Work that can only add detail to what is already known."""
    return TimedStep(
        doing="asking",
        passed=0,
        seconds=seconds,
        ifSlow=otherwise,
        ifOverflowed=otherwise,
        ifFull=otherwise,
        ifCrashed=otherwise,
    )


def calling(call: str, n: int | None = None, seconds: int = CODE_SECONDS) -> TimedStep:
    return required_step(say_later("{text}", text=call), n, seconds)


def loading(seconds: int = LOAD_SECONDS) -> TimedStep:
    return required_step(say_later("Loading the code"), None, seconds) | {"doing": "loading"}


def required_step(work: Message, n: int | None, seconds: int) -> TimedStep:
    """Work whose failure to end is the finding."""
    slow = say_later(
        "{work} took over {seconds} seconds. Look for a loop that never ends. If the code solves "
        "the same numbers again and again, memoise it, for example with @cache.",
        work=work,
        seconds=seconds,
    )

    def stopped(status: Status, why: Message) -> Finding:
        return finding(status, n, say_later("{work} stopped Python. {why}", work=work, why=why))

    return best_effort_step(finding("too-slow", n, slow), seconds) | {
        "ifOverflowed": stopped("unchecked", STACK_GAVE_OUT),
        "ifFull": stopped("error", MEMORY_GAVE_OUT),
        "ifCrashed": stopped("error", say_later("Look for a call that ends the process.")),
    }
