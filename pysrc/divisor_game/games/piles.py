"""Several piles as one `Game`, solved by Grundy values and XOR.

A position is one number, with some bits for each pile. So a move is still a subtraction, and
whatever can play one pile can play several.
"""

from functools import reduce
from operator import xor

from ..errors import refusal
from .game import Kind
from .named import nim
from .rules import Rules
from .searched import searched_game

_BITS = 16


def packed(sizes: list[int]) -> int:
    return sum(map(pile_move, range(len(sizes)), sizes))


def pile_move(pile: int, amount: int) -> int:
    return amount << _BITS * pile


class Piles:
    def __init__(self, rules: Rules, count: int) -> None:
        self.rules, self._count = rules, count
        self._is_nim = rules.moves is nim.moves
        if rules.misere and not self._is_nim:
            raise refusal(
                "not-a-number",
                "Several piles need rules in which whoever cannot move loses, because XOR does "
                "not decide other misère games. The one exception is misère Nim.",
            )

    @staticmethod
    def split(x: int) -> tuple[int, int]:
        """A move's pile, and the amount that it takes."""
        pile = (x.bit_length() - 1) // _BITS
        return pile, x >> _BITS * pile

    def sizes(self, n: int) -> list[int]:
        return [(n >> _BITS * pile) % 2**_BITS for pile in range(self._count)]

    def amounts(self, size: int) -> list[int]:
        return list(nim.moves(size)) if self._is_nim else searched_game(self.rules).moves(size)[0]

    def value(self, size: int) -> int:
        return size if self._is_nim else searched_game(self.rules).solved(size).grundy

    def xor(self, n: int) -> int:
        return reduce(xor, map(self.value, self.sizes(n)), 0)

    def is_exception(self, n: int) -> bool:
        """In misère Nim, once no pile is above 1, the player who takes the last counter loses."""
        return self.rules.misere and all(size <= 1 for size in self.sizes(n))

    def wins(self, n: int) -> bool:
        return bool(self.xor(n)) != self.is_exception(n)

    def winning_moves(self, n: int) -> list[int]:
        """Those that make the XOR 0, or that lead to the exception, if they leave a loss."""
        total = self.xor(n)
        hopeful = (
            pile_move(pile, amount)
            for pile, size in enumerate(self.sizes(n))
            for amount in self.amounts(size)
            if size - amount <= 1 or self.value(size - amount) == self.value(size) ^ total
        )
        return [x for x in hopeful if not self.wins(n - x)]

    def length(self, n: int) -> None:
        """Grundy values say nothing of it."""

    def moves(self, n: int) -> tuple[list[int], bool]:
        piles = enumerate(self.sizes(n))
        return [pile_move(pile, x) for pile, size in piles for x in self.amounts(size)], True

    def best_move(self, n: int) -> int | None:
        """The largest that wins, or else the largest of all, to keep a watched game short."""
        moves = self.winning_moves(n) or self.moves(n)[0]
        return max(moves, key=lambda x: self.split(x)[1], default=None)

    def allows(self, n: int, x: int) -> bool:
        return x in self.moves(n)[0]

    def kind(self, n: int) -> Kind:
        return "winning" if self.wins(n) else "losing"
