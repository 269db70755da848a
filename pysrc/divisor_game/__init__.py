"""Solve the Divisor Game.

From N, Alice and Bob take turns subtracting a divisor x with 0 < x < N.
Whoever cannot move loses. Start reading in `classic/`.
"""

from importlib import import_module
from types import ModuleType

from .classic.optimal import Move, best_move, game_length, optimal_game
from .classic.rules import alice_wins, grundy, legal_moves
from .errors import InputError
from .limits import EXACT_LIMIT
from .parsing import parse_number

__version__ = "3.0.0"

__all__ = [
    "EXACT_LIMIT",
    "InputError",
    "Move",
    "alice_wins",
    "best_move",
    "game_length",
    "grundy",
    "legal_moves",
    "optimal_game",
    "parse_number",
]


def __getattr__(name: str) -> ModuleType:
    # A verdict needs neither module, so neither is loaded until it is named.
    if name in ("checker", "variants"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
