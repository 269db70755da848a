"""A game against the solver: the reader's moves, the replies and the review."""

from functools import partial
from typing import Any

from ..classic.optimal import Player
from ..errors import InputError, why_refused
from ..games import Game
from ..parsing import parse_number
from ..parsing.numerals import quoted
from ..words import say, sentences, worded
from .positions import describe_turn, open_position, winner
from .positions.position import GamePosition
from .shapes import Remark, Turn

_SLIP_RATE = 0.5  # a short game, such as that from 7, gives it only one turn at which it can slip
_MOST_TURNING_POINTS = 4


def move(game: Game, n: str, player: Player, x: str) -> Turn | str:
    """The turn for one of a position's own options, or why it is not allowed."""
    here = open_position(game, n)
    try:
        chosen = here.read_move(x)
    except ValueError:
        return say("This game link is damaged: its game breaks the rules. Ask for it again.")
    return here.objection(chosen) or describe_turn(here, chosen, player)


def typed_move(game: Game, n: str, player: Player, x: str, pile: int) -> Turn | str:
    """Likewise for an amount that the reader has typed."""
    here = open_position(game, n)
    try:
        chosen = here.taking(parse_number(x), pile)
    except InputError as error:
        return _advice(error, x, here.least_amount(pile))
    return here.objection(chosen) or describe_turn(here, chosen, player)


def _advice(error: InputError, text: str, legal: int) -> str:
    """The parser's own examples are starting numbers, which need not be moves."""
    tell = partial(say, text=quoted(text), x=legal)
    match error.reason:
        case "empty":
            return tell("Type the amount to take, such as {x}.")
        case "too-small":
            return tell("You must take at least 1. Try {x}.")
        case "not-a-number" | "not-whole":
            return tell("{text} is not a whole number. Try one such as {x}.")
    return worded(why_refused(error))


def reply(game: Game, n: str, player: Player, luck: float | None) -> Turn:
    """The solver's turn. Given `luck`, drawn from 0 up to 1, it may throw a win away."""
    here = open_position(game, n)
    chosen = here.best_move()
    if luck is not None and luck < _SLIP_RATE and here.wins():
        slips = [slip for slip in here.moves() if here.after(slip).wins()] or [chosen]
        chosen = slips[int(luck / _SLIP_RATE * len(slips))]
    return describe_turn(here, chosen, player)


def replay(start: GamePosition[Any], moves: list[str]) -> list[GamePosition[Any]]:
    """Every position of a game, from `start` on. Raises ValueError if a move is not legal."""
    positions = [start]
    for text in moves:
        here = positions[-1]
        if objection := here.objection(chosen := here.read_move(text)):
            raise ValueError(objection)
        positions.append(here.after(chosen))
    return positions


def review(game: Game, n: str, moves: list[str]) -> list[Remark]:
    """Remarks on a finished game. One that is about a move has that move's index as `at`."""
    positions = replay(start := open_position(game, n), moves)
    slips = [i for i in range(len(moves)) if positions[i].wins() and positions[i + 1].wins()]

    def mistake(i: int) -> Remark:
        here = positions[i]
        says = here.mistake(here.read_move(moves[i]), "Bob" if i % 2 else "Alice", i + 1)
        return Remark(at=i, says=says)

    remarks = list(map(mistake, slips[-_MOST_TURNING_POINTS:]))
    if len(remarks) < len(slips):
        cut = say(
            "There were {all} mistakes. These are the last {some}.",
            all=len(slips),
            some=len(remarks),
        )
        remarks.insert(0, Remark(at=None, says=cut))
    if not slips:
        holder = winner(start, "Alice")
        if len(moves) >= (1 if holder == "Alice" else 2):
            held = say("{player} could win from the start, and made no mistake.", player=holder)
        else:
            held = say("{player} won without making a move.", player=holder)
        remarks = [Remark(at=None, says=held)]
    lasted = say("The game lasted {count} moves.", count=len(moves))
    remarks.append(Remark(at=None, says=sentences(lasted, start.best_pace())))
    if slips and (pace := positions[slips[-1] + 1].best_pace()):
        rest = say(
            "After the last mistake, it lasted {count} moves.", count=len(moves) - slips[-1] - 1
        )
        remarks.append(Remark(at=None, says=sentences(rest, pace)))
    return remarks
