"""Every game that the widget knows, behind one interface. They give facts and no prose."""

from functools import cache

from ..limits import SEARCH_LIMIT
from .classic import Classic
from .game import Game
from .named import RULES
from .searched import SearchedGame

__all__ = ["RULES", "Classic", "Game", "SearchedGame", "game_for", "searched_game"]


def game_for(rules: str) -> Game:
    return Classic() if rules == Classic.name else searched_game(rules)


@cache
def searched_game(rules: str) -> SearchedGame:
    return SearchedGame(rules, *RULES[rules], SEARCH_LIMIT)
