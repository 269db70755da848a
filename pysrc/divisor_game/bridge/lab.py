"""Whole tables of wins and losses. They come from search, even for the classic rules."""

from ..parsing import parse_number
from ..presets import PRESETS
from ..sources import source_of
from .game import Game, Json
from .variant import Variant, preset_game

LAB_LIMIT = 1000
_MOST_CELLS = 120


def searched(game: Game) -> Variant:
    return game if isinstance(game, Variant) else preset_game(game.name)


def induction(game: Game, text: str) -> Json:
    """The numbers from 1 up, each with the numbers that it reaches and why it wins or loses."""
    asked, search = parse_number(text), searched(game)
    last = min(asked, _MOST_CELLS)
    search.solved(last)
    note = f"The table stops at {last}." if asked > last else ""
    return {"cells": [_cell(search, n) for n in range(1, last + 1)], "note": note or game.rule}


def _cell(game: Variant, n: int) -> Json:
    reached = [n - x for x in game.moves(n)[0]]
    losing = [m for m in reached if not game.wins(m)]
    if not reached:
        cause = "there is no move from it"
    elif losing:
        cause = f"taking {n - losing[0]} leaves {losing[0]}, which loses"
    elif len(reached) == 1:
        cause = f"its only move leaves {reached[0]}, which wins"
    else:
        cause = f"its moves leave {', '.join(map(str, reached[:-1]))} or {reached[-1]}, all wins"
    return {
        "n": str(n),
        "wins": game.wins(n),
        "reaches": [{"n": str(m), "winning": m in losing} for m in reached],
        "says": f"{n} {'wins' if game.wins(n) else 'loses'}: {cause}.",
    }


def presets() -> list[Json]:
    return [
        {"name": name, "title": title, "misere": misere, "source": source_of(moves.__module__)}
        for name, (title, _, moves, misere) in PRESETS.items()
    ]


def survey(game: Game) -> Json:
    """Wins, lengths and Grundy values from 1 to `LAB_LIMIT`."""
    search = searched(game)
    search.solved(LAB_LIMIT)
    solved = [search.solved(n) for n in range(1, LAB_LIMIT + 1)]
    wins = [position.wins for position in solved]
    return {
        "wins": wins,
        "lengths": [position.length for position in solved],
        "grundy": None if search.misere else [position.grundy for position in solved],
        "says": f"{search.rule} Alice wins from {sum(wins):,} of these {LAB_LIMIT:,} numbers.",
    }
