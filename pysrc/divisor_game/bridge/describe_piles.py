"""Positions and moves of several piles. A move is written as in "2p0": take 2 from pile 0."""

from functools import partial

from ..games import Piles
from ..games.game import winner
from ..games.piles import pile_move
from ..optimal import Player, opponent
from ..prose.piles import outlook, standing, why_won
from ..words import label, say, sentences
from .shapes import GameNumber, Move, Option, Position, Sum

_AT_EACH_END = 16  # options of a pile that has too many to list


def _sum(game: Piles, n: int) -> Sum:
    sizes = game.sizes(n)
    return Sum(sizes=sizes, values=list(map(game.value, sizes)), xor=game.xor(n))


def number(game: Piles, n: int) -> GameNumber:
    sizes = list(map(str, game.sizes(n)))
    return GameNumber(n="-".join(sizes), label=", ".join(sizes), shortened=False, sum=_sum(game, n))


def position(game: Piles, n: int, player: Player) -> Position:
    winning = game.winning_moves(n)
    options = [
        Option(x=f"{x}p{pile}", label=label(x), wins=pile_move(pile, x) in winning, pile=pile)
        for pile, amounts in enumerate(map(game.amounts, game.sizes(n)))
        for i, x in enumerate(amounts)
        if min(i, len(amounts) - 1 - i) < _AT_EACH_END or pile_move(pile, x) in winning
    ]
    won = winner(game, n, player)
    ended = say("{player} has no move, so {won} wins.", player=player, won=won)
    return {
        **number(game, n),
        "player": player,
        "kind": game.kind(n),
        "byDivisors": game.rules.by_divisors,
        "counters": None,
        "pairs": "",
        "options": options,
        "moves": len(options) if len(options) == len(game.moves(n)[0]) else None,
        "says": standing(game, n, player) if options else ended,
        "winner": None if options else won,
        "whyWon": "" if options else why_won(game),
    }


def move(game: Piles, n: int, x: int, player: Player) -> Move:
    pile, amount = game.split(x)
    tell = partial(say, player=player, x=amount, pile=pile + 1, n=game.sizes(n - x)[pile])
    taken = tell("{player} takes *{x}* from pile {pile}.")
    after = standing(game, n - x, opponent(player))
    return Move(
        x=f"{amount}p{pile}",
        subtract=str(amount),
        label=label(amount),
        size=amount,
        pieces=None,
        gathered=tell("{player} chooses pile {pile}."),
        taken=taken,
        offer=tell("Take *{x}*, and leave {n}?"),
        outlook=outlook(game, n - x, opponent(player)),
        toFollow="",
        why=sentences(taken, after).replace("*", ""),
        pile=pile,
        leaves=_sum(game, n - x),
    )
