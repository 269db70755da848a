"""The verdict and the optimal game."""

from time import perf_counter

from ..optimal import Player, opponent
from ..parsing import parse_number
from ..words import counted, label, length_note
from .describe import describe_position, describe_step, winner
from .game import SLICE, Game, Json, NotReadyError


def verdict(game: Game, text: str) -> Json:
    n = parse_number(text)
    won = winner(game, n, "Alice")
    digits, shown = str(n), label(n)
    shortened = "…" in shown
    return {
        "n": digits,
        "label": shown,
        "digits": counted(len(digits), "digit") if shortened else "",
        "reread": shortened or text.strip() not in (digits, shown),
        "winner": won,
        "reason": game.why(n, "Alice"),
        # A verdict is often only a guess at the next key, so it must not start on the table.
        "length": length_note(game.length(n)) if game.counted(n) else None,
        "rule": game.rule,
    }


def length(game: Game, n: str) -> str:
    return length_note(game.length(int(n)))


def position(game: Game, n: str, player: Player) -> Json:
    return describe_position(game, int(n), player)


def line(game: Game, n: str, player: Player) -> list[Json]:
    """The next steps of the optimal game: one, and as many more as fit in a slice."""
    here, deadline = int(n), perf_counter() + SLICE
    steps: list[Json] = []
    try:
        while (not steps or perf_counter() < deadline) and (x := game.best_move(here)):
            step = describe_step(game, here, x, player)
            step["move"]["proof"] = game.proof(here)
            steps.append(step)
            here, player = here - x, opponent(player)
    except NotReadyError:
        if not steps:
            raise
    return steps
