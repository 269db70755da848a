"""What `divisor-game solve` prints: a verdict, and the game as it is worked out."""

import json
from collections.abc import Iterator
from typing import Any

from .bridge.positions import winner
from .bridge.positions.position import GamePosition
from .classic.optimal import Move, Player, opponent
from .errors import InputError
from .games import Rules
from .prose.piles import listed

_MOST_MOVES, _MOST_PILES = 10**6, 1000  # in a game that is printed

Position = GamePosition[Any]


def refuse_endless(rules: Rules, start: Position) -> None:
    if len(start.sizes) > _MOST_PILES:
        raise InputError(
            "too-large", f"--game prints a game of at most {_MOST_PILES:,} piles. Leave it out."
        )
    if rules.amounts and sum(size // rules.amounts[-1] for size in start.sizes) > _MOST_MOVES:
        raise InputError(
            "too-large",
            f"This game has over {_MOST_MOVES:,} moves, too many to print. Leave out --game.",
        )


def _turns(here: Position) -> Iterator[tuple[Position, int | None, Move, Position]]:
    """Each position of the optimal game, with the pile and the move, and what that leaves."""
    player: Player = "Alice"
    while best := here.best_move():
        (pile, x), left = here.pile_and_amount(best), here.after(best)
        size = here.sizes[pile or 0]
        yield here, pile, Move(player, size, x, size - x), left
        player, here = opponent(player), left


def print_text(start: Position, with_game: bool) -> None:
    verdict = f"{winner(start, 'Alice')} wins. {start.why(reveal=True)}"
    print(*filter(None, [start.rule(), verdict, start.length_note()]), sep="\n")
    if not with_game:
        return
    stuck, end = "Alice", start
    for here, pile, (player, before, x, after), left in _turns(start):
        where = "" if pile is None else f"pile {pile + 1}: "
        print(f"{player:5}  {where}{before} - {x} = {after}  ({here.proof()})")
        stuck, end = opponent(player), left
    print(f"{stuck} has no move from {listed(end.sizes)}.")


def print_json(start: Position, with_game: bool) -> None:
    facts = {"winner": winner(start, "Alice"), "reason": start.why(reveal=True)}
    verdict = json.dumps(start.as_json() | facts | {"length": start.length()})
    if not with_game:
        print(verdict)
        return
    # A game can run to hundreds of megabytes, so it is written a move at a time.
    print(verdict.removesuffix("}") + ', "game": [', end="")
    for i, (here, pile, move, _) in enumerate(_turns(start)):
        fields: dict[str, object] = {name: str(it) for name, it in move._asdict().items()}
        fields["exact"] = here.length() is not None
        entry = json.dumps(fields if pile is None else fields | {"pile": pile})
        print("," if i else "", entry, sep="\n", end="")
    print("]}")
