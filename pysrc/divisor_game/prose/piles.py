"""What is said of several piles, and of Grundy values. Readers count piles from 1."""

from collections.abc import Sequence
from functools import partial

from ..classic.optimal import Player, opponent
from ..games import Game, Rules
from ..games.sums import PileSum
from ..words import joined, label, say, sentences

_MOST_LISTED = 8


def listed(numbers: Sequence[int]) -> str:
    if len(numbers) <= _MOST_LISTED:
        return joined(map(label, numbers))
    return joined([*map(label, numbers[:3]), "…", label(numbers[-1])])


def either(numbers: list[int]) -> str | list[int]:
    return numbers if len(numbers) <= _MOST_LISTED else listed(numbers)


def statement(rules: Rules) -> str:
    return say("{move} Move in one pile only. {ending}", move=rules.move, ending=rules.ending)


def why(here: PileSum) -> str:
    """Why Alice, who is to move, wins or loses."""
    if not (best := here.best_move):
        piles = listed(here.sizes)
        if here.wins:
            return say("Alice has no move from {n}, so under these rules she wins.", n=piles)
        return say("Alice has no move from {n}, so under these rules she loses.", n=piles)
    tell = partial(say, x=best[1], pile=best[0] + 1, xor=here.xor)
    if here.is_exception:
        if here.wins:
            return tell(
                "Here XOR does not decide. The number of piles of 1 is even, so Bob must take"
                " the last counter."
            )
        return tell(
            "Here XOR does not decide. The number of piles of 1 is odd, so Alice must "
            "take the last counter."
        )
    if not here.wins:
        return sentences(tell("The XOR is 0."), why_won(here.rules))
    if here.after(best).is_exception:
        return tell("Alice can take {x} from pile {pile}, and leave an odd number of piles of 1.")
    return tell("The XOR is {xor}. Alice can take {x} from pile {pile}, and make it 0.")


def standing(here: PileSum, player: Player) -> str:
    """Who is ahead, with `player` to move."""
    tell = partial(
        say, xor=here.xor, player=player, winner=player if here.wins else opponent(player)
    )
    if here.is_exception:
        if here.wins:
            return tell(
                "On {player}’s turn, an *even* number of piles of 1 is left, so {winner} wins."
            )
        return tell("On {player}’s turn, an *odd* number of piles of 1 is left, so {winner} wins.")
    return tell("On {player}’s turn, the XOR is *{xor}*, so {winner} can win.")


def outlook(here: PileSum, other: Player) -> str:
    """Of a move that would leave these piles to the `other` player."""
    tell = partial(say, other=other, xor=here.xor)
    if here.is_exception:
        if not any(here.sizes):
            return tell("That takes the last counter, so {other} wins.")
        return standing(here, other)
    if here.wins:
        return tell("That leaves an XOR of *{xor}*, so {other} can win.")
    return tell("That leaves an XOR of *0*, so {other} loses.")


def proof(here: PileSum) -> str:
    return say("proven winning") if here.wins else say("no move wins")


def why_won(rules: Rules) -> str:
    kept = say("When the XOR is 0, every move changes it. The winner can then make it 0 again.")
    twist = say("Near the end, the winner leaves an odd number of piles of 1 instead.")
    return sentences(kept, twist) if rules.misere else kept


def why_value(game: Game, n: int) -> str:
    reached = [n - x for x in game.moves(n)[0]]
    if not reached:
        return say("There is no move from {n}, so its value is 0.", n=n)
    return say(
        "From {n}, you can move to {these}. Their values: {values}. The smallest one "
        "missing is {value}.",
        n=n,
        these=either(reached),
        values=listed(sorted({game.grundy(m) for m in reached})),
        value=game.grundy(n),
    )


def ask_value(game: Game, n: int) -> str:
    if reached := [n - x for x in game.moves(n)[0]]:
        return say(
            "From {n}, you can move to {these}. What is the Grundy value of {n}?",
            n=n,
            these=either(reached),
        )
    return say("There is no move from {n}. What is its Grundy value?", n=n)
