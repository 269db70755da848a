"""Why a number wins, and why a move is good or not allowed."""

from functools import partial

from ..classic.optimal import Player, opponent
from ..games import CLASSIC, RULES, Game, Rules
from ..games.far import Amounts
from ..games.game import PARITIES
from ..games.repeats import Period
from ..limits import MOST_CELLS
from ..words import say, sentences, worded
from . import piles


def rule_change(rules: Rules) -> str:
    """The whole statement of any rules but the classic ones."""
    if rules is CLASSIC:
        return ""
    if not (rules.by_divisors and rules.name in RULES):
        return worded(rules.statement)
    return say("{title}: {text}", title=rules.title, text=rules.statement)


def why(game: Game, n: int, reveal: bool = True) -> str:
    """Why Alice, who is to move, wins or loses from `n`. If it may `reveal` a repeat, by that."""
    beyond_a_table = reveal and n > MOST_CELLS
    if beyond_a_table and isinstance(game, Amounts) and (period := game.winners.period(n)):
        return _by_repeat(period, n, game.wins(n))
    match game.kind(n):
        case "odd" if n == 1:
            return say("1 has no divisor smaller than itself, so Alice has no move.")
        case "odd":
            return say("{n} is odd, so whatever Alice takes, Bob gets an even number.", n=n)
        case "even":
            return say(
                "{n} is even, so Alice can always give Bob an odd number, until he gets 1.", n=n
            )
        case "winning" if x := game.best_move(n):
            return say("Alice can take {x} and give Bob {n}, a losing number.", x=x, n=n - x)
        case "winning":
            return say("Alice has no move from {n}, so under these rules she wins.", n=n)
        case "losing" if game.best_move(n):
            return say("Whatever Alice takes from {n}, Bob gets a winning number.", n=n)
    return say("Alice has no move from {n}, so under these rules she loses.", n=n)


def _by_repeat(period: Period, n: int, wins: bool) -> str:
    start, every = period
    tell = partial(say, n=n, start=start, every=every, rest=n % every, like=period.first_like(n))
    if start:
        repeat = tell(
            "From {start} on, the winners repeat every {every}, and {n} leaves {rest} when "
            "divided by {every}."
        )
    else:
        repeat = tell(
            "The winners repeat every {every}, and {n} leaves {rest} when divided by {every}."
        )
    like = tell("So it wins, as {like} does.") if wins else tell("So it loses, as {like} does.")
    return sentences(repeat, like)


def proven_repeat(period: Period) -> str:
    tell = partial(say, start=period.start, every=period.length)
    if period.start:
        return tell("Proven for these amounts: from {start} on, the winners repeat every {every}.")
    return tell("Proven for these amounts: the winners repeat every {every}.")


def why_move(game: Game, n: int, x: int, player: Player) -> str:
    tell = partial(say, player=player, other=opponent(player), x=x, n=n - x)
    match game.kind(n), game.kind(n - x):
        case "even", "odd":
            return tell(
                "{player} takes {x}, an odd divisor, and leaves {other} the odd number {n}."
            )
        case "even", _:
            return tell(
                "{player} takes {x}, an even divisor, and leaves {other} the even number {n}."
            )
        case "odd", _:
            return tell(
                "{player} has only odd divisors to take. "
                "Taking {x} leaves {other} the even number {n}."
            )
        case "winning", "losing":
            return tell("{player} takes {x} and leaves {other} the losing number {n}.")
        case "winning", _:
            return tell("{player} takes {x} and leaves {other} the winning number {n}.")
    return tell("{player} has no winning move. Taking {x} leaves {other} the winning number {n}.")


def why_won(game: Game, n: int, winner: Player) -> str:
    """The argument for the whole of an optimal game that has ended at `n`."""
    if game.kind(n) in PARITIES:
        return say(
            "An odd number has only odd divisors, so every move from it leaves an even "
            "number. From an even number, {winner} can always leave an odd one again. The"
            " last odd number is 1, which has no move.",
            winner=winner,
        )
    return say(
        "Every move from a losing number leaves a winning one. From a winning number,"
        " {winner} can always leave a losing one again, until the game ends.",
        winner=winner,
    )


def why_not(game: Game, n: int, x: int) -> str:
    if x >= n and game.rules is CLASSIC:
        return say("The divisor must be smaller than {n}.", n=n)
    if n % x and game.rules.by_divisors:
        return say("{x} does not divide {n}.", x=x, n=n)
    return say("These rules do not allow taking {x} from {n}.", x=x, n=n)


def why_cell(game: Game, n: int) -> str:
    """Why `n` wins or loses, by the two rules of backward induction alone."""
    tell = partial(say, n=n)
    reached = [n - x for x in game.moves(n)[0]]
    if not reached and game.wins(n):
        return tell("{n} wins: there is no move from it.")
    if not reached:
        return tell("{n} loses: there is no move from it.")
    if game.wins(n) and (x := game.best_move(n)):  # as in the game that the reader may then watch
        return tell("{n} wins: taking {x} leaves {m}, which loses.", x=x, m=n - x)
    if len(reached) == 1:
        return tell("{n} loses: its only move leaves {m}, which wins.", m=reached[0])
    return tell("{n} loses: its moves leave {these}, which all win.", these=piles.either(reached))


def ask_cell(game: Game, n: int) -> str:
    if reached := [n - x for x in game.moves(n)[0]]:
        return say("From {n}, Alice can leave {these}. Who wins?", n=n, these=reached)
    return say("From {n}, Alice has no move. Who wins?", n=n)


def left_to_prove(game: Game, last: int) -> list[str]:
    """The two halves of a proof by induction, each with a number of this game worked out."""

    def example(wins: bool) -> str:
        numbers = [n for n in range(1, last + 1) if game.wins(n) == wins]
        # Best is one with a few moves, beyond the first numbers, which are often exceptions.
        best = min(numbers, key=lambda n: (n < 6, not 2 <= len(game.moves(n)[0]) <= 6), default=0)
        return say("For example, {it}", it=why_cell(game, best)) if best else ""

    onward = say("Every winning number has a move to a losing one.")
    if game.wins(0):
        onward = say("Every winning number has a move to a losing one, or has no move at all.")
    return [
        sentences(say("Every move from a losing number reaches a winning one."), example(False)),
        sentences(onward, example(True)),
    ]


def proof(game: Game, n: int) -> str:
    """What is proven about the best move from `n`."""
    if game.length(n) is not None:
        return say("proven fastest") if game.wins(n) else say("proven longest defence")
    if game.wins(n):
        return say("proven winning, maybe not fastest")
    return say("best defence found") if game.rules is CLASSIC else say("no move wins")


def length_note(game: Game, n: int) -> str:
    if (length := game.length(n)) is None:
        return say(
            "The winner is certain, but above {n} the fastest win is not known.", n=game.exact_to
        )
    return say("The optimal game takes {count} moves.", count=length)
