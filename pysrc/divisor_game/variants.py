"""Solve any game in which a move subtracts from one number, by backward induction."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from .errors import InputError, Reason, as_int, refusal
from .limits import ANALYSIS_LIMIT

__all__ = ["Analysis", "analyse"]

Moves = Callable[[int], Iterable[int]]
_REPEATS = 100_000  # an amount may be given many times, but not without end


class Analysis(NamedTuple):
    """A solved game. Each list is indexed by n, and speaks for the player to move.

    Attributes:
        wins: Whether that player wins.
        length: The moves left when the winner hurries and the loser stalls.
        grundy: The Grundy value, or `None` in place of the list in misère play.
    """

    wins: list[bool]
    length: list[int]
    grundy: list[int] | None


class Solved(NamedTuple):
    """One position, with the moves from it."""

    moves: set[int]
    wins: bool
    length: int
    grundy: int


def analyse(moves: Moves, up_to: int, misere: bool = False) -> Analysis:
    """Solve every position from 0 to `up_to`, in time linear in the number of moves.

    Args:
        moves: Gives the amounts that may be subtracted from n, each from 1 to n.
            It is called once for each n from 1 up. There is no move from 0.
        up_to: The last position, at most 1,000,000.
        misere: Whether the player who cannot move wins instead of losing.

    Raises:
        InputError: If `up_to` is out of range, or if `moves` raises, never ends or gives
            an illegal amount. The message names n and the move.

    Examples:
        >>> analyse(lambda n: [x for x in (1, 2) if x <= n], 6).wins
        [False, True, True, False, True, True, False]
    """
    up_to = as_int(up_to, "up_to")
    if not 0 <= up_to <= ANALYSIS_LIMIT:
        reason: Reason = "too-small" if up_to < 0 else "too-large"
        raise InputError(reason, f"up_to is out of range. Use 0 to {ANALYSIS_LIMIT:,}.")
    wins, length, grundy = [], [], []
    for solved in islice(solve_upward(moves, misere), up_to + 1):
        wins.append(solved.wins)
        length.append(solved.length)
        grundy.append(solved.grundy)
    return Analysis(wins, length, None if misere else grundy)


def solve_upward(moves: Moves, misere: bool) -> Iterator[Solved]:
    """Positions 0, 1, 2 and on, each solved from those before it."""
    wins: list[bool] = []
    length: list[int] = []
    grundy: list[int] = []
    for n in count():
        amounts = set(_called(moves, n)) if n else set()
        reached = [n - x for x in amounts]
        winning = [length[m] for m in reached if not wins[m]]
        wins.append(bool(winning) if reached else bool(misere))
        length.append(1 + (min(winning) if winning else max([-1, *(length[m] for m in reached)])))
        seen = {grundy[m] for m in reached}
        grundy.append(next(value for value in count() if value not in seen))
        yield Solved(amounts, wins[n], length[n], grundy[n])


def _called(moves: Moves, n: int) -> list[int]:
    most = min(n * n, 10 * ANALYSIS_LIMIT) + _REPEATS
    try:
        given = moves(n)
        amounts = None if given is None else list(islice(given, most + 1))
    except Exception as error:
        cause = type(error).__name__
        with suppress(ValueError):  # it may hold an int with too many digits to print
            cause += f": {error}"
        raise refusal(
            "not-a-number", "moves({n}) failed with {cause}", n=str(n), cause=cause
        ) from error
    if amounts is None:
        raise refusal(
            "not-a-number", "moves({n}) returned None. Return or yield amounts.", n=str(n)
        )
    amounts = [_checked(x, n) for x in amounts]
    if len(amounts) > most:
        raise refusal(
            "too-large",
            "moves({n}) does not end: it gave over {most} amounts.",
            n=str(n),
            most=most,
        )
    return amounts


def _checked(x: int, n: int) -> int:
    reason: Reason
    if isinstance(x, bool) or not hasattr(x, "__index__"):
        reason = "not-whole" if isinstance(x, float) else "not-a-number"
    elif not 1 <= x <= n:
        reason = "too-small" if x < 1 else "too-large"
    else:
        return int(x)
    shown = f"≈ 2^{x.bit_length()}" if isinstance(x, int) and abs(x) > 2**128 else repr(x)[:40]
    raise refusal(
        reason, "moves({n}) gave {x}. A move is a whole number from 1 to {n}.", n=str(n), x=shown
    )
