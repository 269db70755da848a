"""Every game that the widget knows, behind one interface. They give facts and no prose."""

from functools import lru_cache

from ..limits import SEARCH_LIMIT
from .classic import Classic
from .game import Game
from .named import RULES, read_rules, rules_for
from .searched import SearchedGame

__all__ = [
    "RULES",
    "Classic",
    "Game",
    "SearchedGame",
    "game_for",
    "read_rules",
    "rules_for",
    "searched_game",
    "solved_game",
]

_UNTOLD = "classic by search"  # the widget asks for this when parity must not be given away


def game_for(rules: str) -> Game:
    if rules == Classic.name:
        return Classic()
    return searched_game(Classic.name if rules == _UNTOLD else rules)


def solved_game(rules: str, n: int) -> Game:
    """A game that answers at once up to `n`, for callers that can wait now."""
    game = game_for(rules)
    if isinstance(game, SearchedGame):
        game.solved(n, seconds=float("inf"))
    return game


@lru_cache(maxsize=64)
def searched_game(name: str) -> SearchedGame:
    rules = rules_for(name)
    return SearchedGame(name, rules.moves, rules.misere, SEARCH_LIMIT, rules.by_divisors)
