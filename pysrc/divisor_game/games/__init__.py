"""Every game that the widget knows, behind one interface. They give facts and no prose."""

from functools import lru_cache

from .classic import Classic
from .game import Game
from .named import CLASSIC, RULES, read_rules
from .own import OwnRules, unpack
from .rules import Rules
from .searched import SearchedGame

__all__ = ["CLASSIC", "RULES", "Game", "OwnRules", "Rules", "SearchedGame", "read_rules"]

# Rules as they cross to a worker or a child process: a name, or the moves as data.
PackedRules = str | OwnRules

searched_game = lru_cache(maxsize=64)(SearchedGame)


def rules_for(packed: PackedRules) -> Rules:
    return read_rules(packed) if isinstance(packed, str) else unpack(**packed)


def game_for(rules: Rules, reveal: bool = True) -> Game:
    """Unless it may `reveal` the pattern, a game's numbers are only winning or losing."""
    return Classic(reveal) if rules is CLASSIC else searched_game(rules)


def solved_game(rules: Rules, n: int) -> Game:
    """A game that answers at once up to `n`, for callers that can wait now."""
    game = game_for(rules)
    if isinstance(game, SearchedGame):
        game.solved(n, seconds=float("inf"))
    return game
