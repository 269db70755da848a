"""Every game that the widget knows, behind one interface. They give facts and no prose."""

from .classic import Classic
from .game import Game
from .named import CLASSIC, RULES, read_rules
from .own import OwnRules, unpack
from .piles import Piles, packed
from .rules import Rules
from .searched import SearchedGame, searched_game

__all__ = [
    "CLASSIC",
    "RULES",
    "Game",
    "OwnRules",
    "Piles",
    "Rules",
    "SearchedGame",
    "read_rules",
    "searched_game",
]

# Rules as they cross to a worker or a child process: a name, or the moves as data.
PackedRules = str | OwnRules


def rules_for(given: PackedRules) -> Rules:
    return read_rules(given) if isinstance(given, str) else unpack(**given)


def game_for(rules: Rules, reveal: bool = True) -> Game:
    """Unless it may `reveal` the pattern, a game's numbers are only winning or losing."""
    return Classic(reveal) if rules is CLASSIC else searched_game(rules)


def solved_game(rules: Rules, n: int) -> Game:
    """A game that answers at once up to `n`, for callers that can wait now."""
    game = game_for(rules)
    if isinstance(game, SearchedGame):
        game.solved(n, seconds=float("inf"))
    return game


def solved_piles(rules: Rules, sizes: list[int]) -> tuple[Piles, int]:
    """Likewise for several piles, with their position."""
    game = Piles(rules, len(sizes))
    searched_game(rules).solved(max(sizes, default=0), seconds=float("inf"))
    return game, packed(sizes)
