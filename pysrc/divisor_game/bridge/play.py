"""A game against the solver: the reader's moves, the replies and the review."""

from collections.abc import Iterator

from ..errors import InputError
from ..optimal import Move, Player, opponent
from ..parsing import parse_number
from ..words import counted, label
from .describe import describe_step, read_amount, winner
from .game import Game, Json

_SLIP_RATE = 0.3
_MOST_TURNING_POINTS = 4


def move(game: Game, n: str, player: Player, x: str, typed: bool) -> Json:
    """The step that the reader asks for, or why it is not allowed."""
    here = int(n)
    try:
        amount = parse_number(x) if typed else read_amount(here, x)
    except InputError as error:
        vague = error.reason in ("empty", "too-small")
        return {"illegal": f"Take a divisor of {label(here)}, from 1 up." if vague else str(error)}
    if objection := game.why_not(here, amount):
        return {"illegal": objection}
    return describe_step(game, here, amount, player)


def reply(game: Game, n: str, player: Player, luck: float | None) -> Json:
    """The solver's step. With `luck`, from 0 to 1, it now and then throws a win away."""
    here = int(n)
    moves, _ = game.moves(here)
    x = game.best_move(here) or moves[0]
    slips = [slip for slip in moves if game.wins(here - slip)]
    if luck is not None and luck < _SLIP_RATE and game.wins(here) and slips:
        x = slips[int(luck / _SLIP_RATE * len(slips))]
    return describe_step(game, here, x, player)


def replay(n: int, moves: list[str]) -> Iterator[Move]:
    player: Player = "Alice"
    for text in moves:
        x = read_amount(n, text)
        yield Move(player, n, x, n - x)
        n, player = n - x, opponent(player)


def review(game: Game, n: str, moves: list[str]) -> list[Json]:
    """Remarks on a finished game. One that is about a move has that move's index as `at`."""
    start = int(n)
    played = list(replay(start, moves))
    slips = [i for i, m in enumerate(played) if game.wins(m.before) and game.wins(m.after)]
    remarks = [_turning_point(game, i, played[i]) for i in slips[-_MOST_TURNING_POINTS:]]
    if not slips:
        holder = winner(game, start, "Alice")
        remarks = [{"at": None, "says": f"The win never changed hands: {holder} held it all game."}]
    remarks.append(_pace(game, "The game", start, len(played)))
    if slips:
        rest = len(played) - slips[-1] - 1
        remarks.append(_pace(game, "After the last slip, it", played[slips[-1]].after, rest))
    return remarks


def _turning_point(game: Game, index: int, slip: Move) -> Json:
    keeps = label(game.best_move(slip.before) or 0)
    says = (
        f"The win changed hands at move {index + 1:,}, when {slip.player} took "
        f"{label(slip.subtract)} from {label(slip.before)}. Taking {keeps} would have kept it."
    )
    return {"at": index, "says": says}


def _pace(game: Game, stretch: str, n: int, taken: int) -> Json:
    length = game.length(n)
    best = "is not known" if length is None else f"takes {length:,} against the best defence"
    says = f"{stretch} took {counted(taken, 'move')}. The fastest win from {label(n)} {best}."
    return {"at": None, "says": says}
