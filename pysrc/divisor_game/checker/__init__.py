"""Check a Python solution against a problem's right answers."""

from os import PathLike
from typing import Literal, NamedTuple

__all__ = ["Report", "check"]

Status = Literal["correct", "wrong", "error", "too-slow", "unchecked"]


class Report(NamedTuple):
    """What came of a check.

    Attributes:
        status: `correct`, `wrong`, `error`, `too-slow`, or `unchecked` if we could not judge it.
        n: A number that failed, or `None`. Up to 1,000, it is the smallest one.
        message: What happened, and which problem it was judged as, in a few sentences.
    """

    status: Status
    n: int | None
    message: str


def check(
    source: str, rules: str | None = None, *, problem: str | int | PathLike[str] | None = None
) -> Report:
    """Run the solution in `source` on each input of a problem, which is usually the Divisor Game.

    The code runs in the same Python as in the browser, and cannot reach your files, your
    environment or the network. That needs the extra `divisor-game[check]`.

    Args:
        source: The code.
        rules: The game that it should solve, as for the element, such as `take-1-3-4`. Code with
            the method of LeetCode 292 or 1510 is also tried up to that problem's limit.
        problem: In place of `rules`: a LeetCode number such as `292`, the name of some rules, or
            the path of your own problem.

    Raises:
        InputError: If `rules` or `problem` cannot be read.
        RuntimeError: If the extra is not installed.

    Examples:
        >>> check("def solve(n): return n % 2 == 0 or n == 995")[:2]
        ('wrong', 995)
    """
    # A browser has no processes, and never gets here.
    from .contained import Sandboxes, report_of
    from .solution import Code
    from .tasks import task_for

    if not isinstance(source, str):
        raise TypeError(f"source must be the code as a str, not {type(source).__name__}.")
    task = task_for(rules, None if problem is None else str(problem))
    with Sandboxes() as sandboxes:
        return report_of(sandboxes.check(Code(source, {}), task, "growth"))
