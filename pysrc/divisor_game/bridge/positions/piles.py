"""A position of several piles. It is written as in "3-4-5", and "2p0" takes 2 from pile 0."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from ...classic.optimal import Player, opponent
from ...games import Game, game_for
from ...games.sums import PileMove, PileSum
from ...parsing.piles import parse_piles
from ...prose import piles as prose
from ...words import label, say, sentences
from ..shapes import GameNumber, Move, Option, Position, Sum
from .number import OneNumber

_AT_EACH_END = 16  # options of a pile that has too many to list


def _sum(piles: PileSum) -> Sum:
    return Sum(sizes=list(piles.sizes), values=piles.values, xor=piles.xor)


class SeveralPiles:
    link_format: ClassVar[int] = 2
    written: ClassVar[str] = "(?:0|[1-9][0-9]{0,2})(?:-(?:0|[1-9][0-9]{0,2})){1,5}"
    written_move: ClassVar[str] = "[0-9]{1,3}p[0-5]"

    def __init__(self, piles: PileSum) -> None:
        self.piles, self._indexes = piles, range(len(piles.sizes))

    @classmethod
    def read(cls, game: Game, n: str) -> "SeveralPiles":
        return cls(PileSum(game.rules, parse_piles(n.replace("-", " "), game.rules.least)))

    @property
    def sizes(self) -> Sequence[int]:
        return self.piles.sizes

    def pile_and_amount(self, move: PileMove) -> PileMove:
        return move

    def length(self) -> None:
        return None  # Grundy values say nothing of it

    def wins(self) -> bool:
        return self.piles.wins

    def moves(self) -> list[PileMove]:
        return [(pile, x) for pile in self._indexes for x in self.piles.amounts(pile)]

    def best_move(self) -> PileMove | None:
        return self.piles.best_move

    def after(self, move: PileMove) -> "SeveralPiles":
        return SeveralPiles(self.piles.after(move))

    def read_move(self, text: str) -> PileMove:
        x, pile = map(int, text.split("p") if "p" in text else (text, "0"))
        if x < 1 or pile not in self._indexes:
            raise ValueError(text)
        return pile, x

    def taking(self, amount: int, pile: int) -> PileMove:
        return pile, amount

    def least_amount(self, pile: int) -> int:
        return self.piles.amounts(pile)[0]

    def objection(self, move: PileMove) -> str | None:
        pile, x = move
        return OneNumber(game_for(self.piles.rules), self.piles.sizes[pile]).objection(x)

    def number(self) -> GameNumber:
        sizes, total = list(map(str, self.piles.sizes)), _sum(self.piles)
        return GameNumber(n="-".join(sizes), label=", ".join(sizes), shortened=False, sum=total)

    def as_json(self) -> dict[str, object]:
        return {"n": None, "piles": list(map(str, self.sizes))}

    def describe(self, player: Player) -> Position:
        piles, winning = self.piles, self.piles.winning_moves()
        options = [
            Option(x=f"{x}p{pile}", label=label(x), wins=(pile, x) in winning, pile=pile)
            for pile, amounts in enumerate(map(piles.amounts, self._indexes))
            for i, x in enumerate(amounts)
            if min(i, len(amounts) - 1 - i) < _AT_EACH_END or (pile, x) in winning
        ]
        won = player if piles.wins else opponent(player)
        ended = say("{player} has no move, so {won} wins.", player=player, won=won)
        return {
            **self.number(),
            "player": player,
            "kind": "winning" if piles.wins else "losing",
            "byDivisors": piles.rules.by_divisors,
            "counters": None,
            "pairs": "",
            "options": options,
            "moves": len(options) if len(options) == len(self.moves()) else None,
            "says": prose.standing(piles, player) if options else ended,
            "winner": None if options else won,
            "whyWon": "" if options else prose.why_won(piles.rules),
        }

    def describe_move(self, move: PileMove, player: Player) -> Move:
        (pile, x), left = move, self.piles.after(move)
        tell = partial(say, player=player, x=x, pile=pile + 1, n=left.sizes[pile])
        taken = tell("{player} takes *{x}* from pile {pile}.")
        return Move(
            x=f"{x}p{pile}",
            subtract=str(x),
            label=label(x),
            size=x,
            pieces=None,
            gathered=tell("{player} chooses pile {pile}."),
            taken=taken,
            offer=tell("Take *{x}*, and leave {n}?"),
            outlook=prose.outlook(left, opponent(player)),
            toFollow="",
            why=sentences(taken, prose.standing(left, opponent(player))).replace("*", ""),
            pile=pile,
            leaves=_sum(left),
        )

    def rule(self) -> str:
        return prose.statement(self.piles.rules)

    def why(self, reveal: bool) -> str:
        return prose.why(self.piles)

    def proof(self) -> str:
        return prose.proof(self.piles)

    def length_note(self) -> str:
        return ""

    def best_pace(self) -> str:
        return ""

    def mistake(self, move: PileMove, player: Player, turn: int) -> str:
        (pile, x), (other, best) = move, self.best_move() or move
        return say(
            "{player} made a mistake at move {turn}, by taking {x} from pile {pile}. "
            "Taking {best} from pile {other} was a winning move.",
            turn=turn,
            player=player,
            x=x,
            pile=pile + 1,
            best=best,
            other=other + 1,
        )
