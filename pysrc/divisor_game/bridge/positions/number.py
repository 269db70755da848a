"""A position that is one number. A move is the amount that is taken."""

from functools import partial
from typing import ClassVar

from ...classic.optimal import Player
from ...errors import checked_n
from ...games.game import PARITIES, Game, winner
from ...limits import MAX_DIGITS, MOST_COUNTERS
from ...parsing import parse_from
from ...prose import beats, reasons
from ...words import is_shortened, label, say, sentences
from ..shapes import GameNumber, Move, Option, Position

_MOST_OPTIONS = 64


class OneNumber:
    link_format: ClassVar[int] = 1
    written: ClassVar[str] = "[0-9]+"
    written_move: ClassVar[str] = "d?[0-9]+"

    def __init__(self, game: Game, n: int) -> None:
        self.game, self.n = game, n

    @classmethod
    def read(cls, game: Game, n: str) -> "OneNumber":
        # `int` is far quicker than the parser, but it cannot say that a number is too long.
        least = game.rules.least
        return cls(game, checked_n(int(n), least) if len(n) <= MAX_DIGITS else parse_from(least, n))

    @property
    def sizes(self) -> list[int]:
        return [self.n]

    def pile_and_amount(self, x: int, /) -> tuple[None, int]:
        return None, x

    def length(self) -> int | None:
        return self.game.length(self.n)

    def wins(self) -> bool:
        return self.game.wins(self.n)

    def moves(self) -> list[int]:
        return self.game.moves(self.n)[0]

    def best_move(self) -> int | None:
        return self.game.best_move(self.n)

    def after(self, x: int, /) -> "OneNumber":
        return OneNumber(self.game, self.n - x)

    def _write_move(self, x: int) -> str:
        """Long digits are slow to convert and large to keep, so "/3" stands for a third of `n`."""
        n = self.n
        return f"/{n // x}" if x > 10**6 and n % x == 0 and n // x < x else str(x)

    def read_move(self, text: str) -> int:
        if (number := int(text.removeprefix("/"))) < 1 or (text[0] == "/" and number > self.n):
            raise ValueError(text)
        return self.n // number if text[0] == "/" else number

    def taking(self, amount: int, pile: int) -> int:
        return amount

    def least_amount(self, pile: int) -> int:
        return self.moves()[0]

    def objection(self, x: int, /) -> str | None:
        return None if self.game.allows(self.n, x) else reasons.why_not(self.game, self.n, x)

    def number(self) -> GameNumber:
        return GameNumber(n=str(self.n), label=label(self.n), shortened=is_shortened(self.n))

    def as_json(self) -> dict[str, object]:
        return {"n": str(self.n)}

    def describe(self, player: Player) -> Position:
        game, n = self.game, self.n
        moves, complete = game.moves(n)
        shown = moves
        if len(moves) > _MOST_OPTIONS:
            half = _MOST_OPTIONS // 2
            shown = sorted({*moves[:half], *moves[-half:], game.best_move(n) or moves[0]})
        won, kind = winner(game, n, player), game.kind(n)
        if moves:
            says = beats.at_rest(game, n, player)
        else:
            says = say("{player} has no move from {n}, so {won} wins.", player=player, n=n, won=won)
        return {
            **self.number(),
            "player": player,
            "kind": kind,
            "byDivisors": game.rules.by_divisors,
            "counters": n if n <= MOST_COUNTERS else None,
            "pairs": say("{many} pairs", many=n // 2) if kind in PARITIES else "",
            "options": [
                Option(x=self._write_move(x), label=label(x), wins=not game.wins(n - x), pile=0)
                for x in shown
            ],
            "moves": len(moves) if complete else None,
            "says": says,
            "winner": None if moves else won,
            "whyWon": "" if moves else reasons.why_won(game, n, won),
        }

    def describe_move(self, x: int, player: Player, /) -> Move:
        game, n = self.game, self.n
        return Move(
            x=self._write_move(x),
            subtract=str(x),
            label=label(x),
            size=min(x, MOST_COUNTERS),
            pieces=min(n // x, MOST_COUNTERS) if game.rules.by_divisors else None,
            gathered=beats.gathered(game, n, x, player),
            taken=say("{player} takes *{x}*.", player=player, x=x),
            offer=say("Take *{x}*, and leave {n}?", x=x, n=n - x),
            outlook=beats.outlook(game, n, x, player),
            toFollow=beats.moves_to_follow(game.length(n - x)),
            why=reasons.why_move(game, n, x, player),
            pile=0,
        )

    def rule(self) -> str:
        return reasons.rule_change(self.game.rules)

    def why(self, reveal: bool) -> str:
        return reasons.why(self.game, self.n, reveal)

    def proof(self) -> str:
        return reasons.proof(self.game, self.n)

    def length_note(self) -> str:
        return reasons.length_note(self.game, self.n)

    def best_pace(self) -> str:
        if (length := self.game.length(self.n)) is None:
            return say("The fastest win from {n} is not known.", n=self.n)
        return say("With best play from {n}, it lasts {count} moves.", n=self.n, count=length)

    def mistake(self, x: int, player: Player, turn: int, /) -> str:
        tell = partial(say, turn=turn, player=player, x=x, n=self.n, best=self.best_move() or 0)
        when = tell("{player} made a mistake at move {turn}, by taking {x} from {n}.")
        return sentences(when, tell("Taking {best} was a winning move."))
