"""What the judge yields.

Python cannot interrupt itself reliably, so the time limit is kept from outside: by a parent
process, or by the page. Before each piece of work the judge yields a `Stretch` that says what to
report if that work never ends, or takes the interpreter down. Last comes the `Finding`.
"""

from typing import Literal, TypedDict

from ..limits import CODE_SECONDS
from ..words import say
from . import Status
from .failures import stack_gave_out
from .growth import Growth

# How a number was asked: first thing after a load, after all smaller ones, or after any others.
Way = Literal["fresh", "rising", "mixed"]


class Finding(TypedDict):
    status: Status
    n: int | None
    message: str
    remarks: list[str]
    line: int | None
    growth: Growth | None
    # Set if a smaller N may fail too. Whoever keeps the time hands the finding to a new judge.
    unsettled: Way | None


class Stretch(TypedDict):
    doing: str
    progress: float
    soFar: str
    seconds: int
    ifSlow: Finding
    ifOverflowed: Finding
    ifCrashed: Finding


def finding(status: Status, n: int | None, message: str, line: int | None = None) -> Finding:
    return Finding(
        status=status, n=n, message=message, remarks=[], line=line, growth=None, unsettled=None
    )


def optional(doing: str, done: float, otherwise: Finding, so_far: str = "") -> Stretch:
    """Work that can only add detail to what is already known."""
    return Stretch(
        doing=doing,
        progress=done,
        soFar=so_far,
        seconds=CODE_SECONDS,
        ifSlow=otherwise,
        ifOverflowed=otherwise,
        ifCrashed=otherwise,
    )


def risky(doing: str, n: int | None, where: str) -> Stretch:
    """Work whose failure to end is the finding."""
    slow = say(
        "{doing} took over {seconds} seconds in {where}. Look for a loop that never ends. If the "
        "code solves the same numbers again and again, memoise it, for example with @cache.",
        doing=doing,
        seconds=CODE_SECONDS,
        where=where,
    )
    stopped = say("{doing} stopped Python in {where}.", doing=doing, where=where)
    hint = say("Look for a call that ends the process, or for memory that grows without end.")
    return optional(doing, 0, finding("too-slow", n, slow)) | {
        "ifOverflowed": finding("error", n, f"{stopped} {stack_gave_out()}"),
        "ifCrashed": finding("error", n, f"{stopped} {hint}"),
    }
