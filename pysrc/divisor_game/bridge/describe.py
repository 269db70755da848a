"""Positions and moves, in the terms that the widget draws."""

from ..games import Game
from ..optimal import Player, opponent
from ..words import is_shortened, label, say
from ..words.reasons import why_move
from .shapes import GameNumber, Move, Option, Position, Turn

_MOST_COUNTERS = 36
_MOST_PIECES = 40
_MOST_OPTIONS = 64


def winner(game: Game, n: int, player: Player) -> Player:
    return player if game.wins(n) else opponent(player)


def describe_number(n: int) -> GameNumber:
    return GameNumber(n=str(n), label=label(n), shortened=is_shortened(n))


def describe_position(game: Game, n: int, player: Player) -> Position:
    moves, complete = game.moves(n)
    shown = moves
    if len(moves) > _MOST_OPTIONS:
        half = _MOST_OPTIONS // 2
        shown = sorted({*moves[:half], *moves[-half:], game.best_move(n) or moves[0]})
    won = winner(game, n, player)
    ending = say("{player} has no move from {n}, so {won} wins.", player=player, n=n, won=won)
    return {
        **describe_number(n),
        "player": player,
        "kind": game.kind(n),
        "counters": n if n <= _MOST_COUNTERS else None,
        "options": [_describe_option(game, n, x) for x in shown],
        "moves": len(moves) if complete else None,
        "winner": None if moves else won,
        "ending": "" if moves else ending,
    }


def _describe_option(game: Game, n: int, x: int) -> Option:
    wins, left = not game.wins(n - x), game.length(n - x)
    return Option(x=write_amount(n, x), label=label(x), wins=wins, left=left)


def describe_turn(game: Game, n: int, x: int, player: Player) -> Turn:
    """The move `x`, and the position that it leaves."""
    pieces, rest = divmod(n, x)
    move = Move(
        x=write_amount(n, x),
        subtract=str(x),
        label=label(x),
        says=why_move(game, n, x, player),
        saysPlainly=say("{player} takes {x} and leaves {n}.", player=player, x=x, n=n - x),
        size=x if n <= _MOST_COUNTERS else None,
        share=x / n,
        pieces=None if rest else min(pieces, _MOST_PIECES),
        elided=not rest and pieces > _MOST_PIECES,
        caption="" if rest else say("{count} pieces of {x}", count=pieces, x=x),
    )
    return Turn(move=move, position=describe_position(game, n - x, opponent(player)))


def write_amount(n: int, x: int) -> str:
    """Long digits are slow to convert and large to keep, so "/3" stands for a third of `n`."""
    return f"/{n // x}" if x > 10**6 and n % x == 0 and n // x < x else str(x)


def read_amount(n: int, text: str) -> int:
    return n // int(text[1:]) if text.startswith("/") else int(text)
