"""The verdict and the optimal game."""

from time import perf_counter

from ..games.game import SLICE, Game
from ..optimal import Player, opponent
from ..parsing import parse_number
from ..prose.reasons import length_note, proof, rule_change, why
from .describe import describe_number, describe_position, describe_turn, winner
from .shapes import Position, Turn, Verdict


def verdict(game: Game, text: str) -> Verdict:
    n = parse_number(text)
    number = describe_number(n)
    return {
        **number,
        "reread": number["shortened"] or text.strip() not in (number["n"], number["label"]),
        "winner": winner(game, n, "Alice"),
        "reason": why(game, n),
        "rule": rule_change(game.rules),
    }


def length(game: Game, n: str) -> str:
    return length_note(game.length(int(n)))


def position(game: Game, n: str, player: Player) -> Position:
    return describe_position(game, int(n), player)


def line(game: Game, n: str, player: Player, most: int) -> list[Turn]:
    """The next turns of the optimal game: one, and as many more as fit in a slice."""
    here, deadline = int(n), perf_counter() + SLICE
    turns: list[Turn] = []
    while len(turns) < most and (x := game.best_move(here)):
        turns.append(describe_turn(game, here, x, player))
        turns[-1]["move"]["proof"] = proof(game, here)
        here, player = here - x, opponent(player)
        if perf_counter() > deadline:
            break
    return turns
