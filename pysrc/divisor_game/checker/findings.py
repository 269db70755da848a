"""What a job that runs a reader's code yields and returns.

Python cannot interrupt itself reliably, so the time limit is kept from outside: by the page,
or by Deno. Before each piece of work a job yields a `TimedStep` that says what to
report if that work never ends, or takes the interpreter down.
"""

from collections.abc import Generator
from typing import Literal, NotRequired, TypedDict, TypeVar

from ..limits import CODE_SECONDS, LOAD_SECONDS
from ..words import Message, later
from . import Status
from .counting.growth import Growth
from .running.failures import MEMORY_GAVE_OUT, STACK_GAVE_OUT, Fault

# How a number was asked: first thing after a load, after all smaller ones, or after any others.
Way = Literal["fresh", "rising", "mixed"]


class Finding(TypedDict):
    status: Status
    n: int | None
    message: Message
    remarks: list[Message]
    line: int | None
    returned: bool | None  # by a wrong solution, if it was an answer at all
    switched: str | None  # the rules that it was checked under, if they are not those asked for
    growth: Growth | None
    limited: int | None  # the last N that was checked, if our Python could not go on to the limit
    # Set if a smaller N may fail too. Whoever keeps the time hands the finding to a new judge.
    unsettled: Way | None


class TimedStep(TypedDict):
    doing: Literal["loading", "sampling", "asking", "reaching", "counting"]
    passed: int  # every N up to this one is right
    trying: NotRequired[int]  # while it is reaching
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
        n=n,
        message=message,
        remarks=[],
        line=line,
        returned=None,
        switched=None,
        growth=None,
        limited=None,
        unsettled=None,
    )


def error_in(fault: Fault) -> Finding:
    return finding("error", None, fault.message, fault.line)


def outcomes(step: TimedStep) -> list[Finding]:
    return [step["ifSlow"], step["ifOverflowed"], step["ifFull"], step["ifCrashed"]]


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


def calling(name: str, n: int, seconds: int = CODE_SECONDS) -> TimedStep:
    return required_step(later("{text}", text=f"{name}({n})"), n, seconds)


def loading(seconds: int = LOAD_SECONDS) -> TimedStep:
    return required_step(later("Loading the code"), None, seconds) | {"doing": "loading"}


def required_step(work: Message, n: int | None, seconds: int) -> TimedStep:
    """Work whose failure to end is the finding."""
    slow = later(
        "{work} took over {seconds} seconds. Look for a loop that never ends. If the code solves "
        "the same numbers again and again, memoise it, for example with @cache.",
        work=work,
        seconds=seconds,
    )

    def stopped(why: Message) -> Finding:
        return finding("error", n, later("{work} stopped Python. {why}", work=work, why=why))

    hint = later("Look for a call that ends the process.")
    return best_effort_step(finding("too-slow", n, slow), seconds) | {
        "ifOverflowed": stopped(STACK_GAVE_OUT),
        "ifFull": stopped(MEMORY_GAVE_OUT),
        "ifCrashed": stopped(hint),
    }
