"""Solve any game in which a move subtracts from one number, by backward induction."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from .errors import InputError, Reason, as_int
from .games import read_rules, solved_piles
from .induction import Moves, solve_upward
from .limits import ANALYSIS_LIMIT

__all__ = ["Analysis", "analyse", "winning_moves"]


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


def winning_moves(piles: Iterable[int], rules: str = "classic") -> list[tuple[int, int]]:
    """Every winning move from several piles, as `(index, amount)`, in ascending order.

    A move is made in one pile. The list is empty for a lost position, and where no move is left.

    Args:
        piles: Their sizes, each from 0 to 5,000, or to 1,000 for Nim.
        rules: As for the element. Of the misère rules, only `nim-misere` takes several piles.

    Raises:
        InputError: If a size is out of range, or if `rules` cannot be used.

    Examples:
        >>> winning_moves([3, 4, 5], "nim")
        [(0, 2)]
    """
    sizes = [as_int(size, "A pile") for size in piles]
    if min(sizes, default=0) < 0:
        raise InputError("too-small", "A pile is negative. Use sizes from 0 up.")
    game, n = solved_piles(read_rules(rules), sizes)
    return [game.split(x) for x in game.winning_moves(n)]
