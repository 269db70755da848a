"""Positions of every kind. This is the one place that tells the kinds apart."""

import re
from typing import Any

from ...classic.optimal import Player, opponent
from ...games import Game
from ...games.sums import PileSum
from ...parsing import parse_from
from ...parsing.piles import parse_piles
from ..shapes import Turn
from .number import OneNumber
from .piles import SeveralPiles
from .position import GamePosition, M

KINDS: list[type[GamePosition[Any]]] = [OneNumber, SeveralPiles]


def typed_position(game: Game, text: str, piles: bool) -> GamePosition[Any]:
    """From what a reader typed."""
    if piles:
        return SeveralPiles(PileSum(game.rules, parse_piles(text, game.rules.least)))
    return OneNumber(game, parse_from(game.rules.least, text))


def open_position(game: Game, n: str) -> GamePosition[Any]:
    """From the `n` that a position wrote. If that was damaged since, the parser says how."""
    for kind in KINDS:
        if re.fullmatch(kind.written, n):
            return kind.read(game, n)
    return typed_position(game, n, piles=False)


def winner(here: GamePosition[M], player: Player) -> Player:
    return player if here.wins() else opponent(player)


def describe_turn(here: GamePosition[M], move: M, player: Player) -> Turn:
    """The move, and the position that it leaves."""
    left = here.after(move).describe(opponent(player))
    return Turn(move=here.describe_move(move, player), position=left)
