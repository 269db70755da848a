"""Positions and moves, in the terms that the widget draws."""

from ..optimal import Player, opponent
from ..words import counted, label
from .game import Game, Json

_MOST_COUNTERS = 36
_MOST_PIECES = 40
_MOST_OPTIONS = 64


def winner(game: Game, n: int, player: Player) -> Player:
    return player if game.wins(n) else opponent(player)


def describe_position(game: Game, n: int, player: Player) -> Json:
    moves, complete = game.moves(n)
    shown = moves
    if len(moves) > _MOST_OPTIONS:
        half = _MOST_OPTIONS // 2
        shown = sorted({*moves[:half], *moves[-half:], game.best_move(n) or moves[0]})
    if not complete:
        extent = "some of them"
    else:
        extent = f"{len(shown)} of {len(moves):,}" if len(shown) < len(moves) else ""
    won = winner(game, n, player)
    ending = {"winner": won, "says": f"{player} has no move from {label(n)}, so {won} wins."}
    return {
        "n": str(n),
        "label": label(n),
        "player": player,
        "kind": game.kind(n),
        "counters": n if n <= _MOST_COUNTERS else None,
        "oddOneOut": game.kind(n) == "odd",
        "options": [_describe_option(game, n, x) for x in shown],
        "extent": extent,
        "end": None if moves else ending,
    }


def _describe_option(game: Game, n: int, x: int) -> Json:
    return {
        "x": write_amount(n, x),
        "label": label(x),
        "wins": not game.wins(n - x),
        "left": game.length(n - x),
    }


def describe_step(game: Game, n: int, x: int, player: Player) -> Json:
    """The move `x`, and the position that it leaves."""
    pieces, rest = divmod(n, x)
    move = {
        "x": write_amount(n, x),
        "subtract": str(x),
        "label": label(x),
        "says": game.why_move(n, x, player),
        "saysPlainly": f"{player} takes {label(x)} and leaves {label(n - x)}.",
        "size": x if n <= _MOST_COUNTERS else None,
        "share": x / n,
        # None when the number does not split evenly, which a reader's own rules allow.
        "pieces": None if rest else min(pieces, _MOST_PIECES),
        "elided": not rest and pieces > _MOST_PIECES,
        "caption": "" if rest else f"{_pieces(pieces)} of {label(x)}",
    }
    return {"move": move, "position": describe_position(game, n - x, opponent(player))}


def _pieces(count: int) -> str:
    return counted(count, "piece") if count == 1 else f"{label(count)} pieces"


def write_amount(n: int, x: int) -> str:
    """Long digits are slow to convert and large to keep, so "/3" stands for a third of `n`."""
    return f"/{n // x}" if x > 10**6 and n % x == 0 and n // x < x else str(x)


def read_amount(n: int, text: str) -> int:
    return n // int(text[1:]) if text.startswith("/") else int(text)
