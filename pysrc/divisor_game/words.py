"""Numbers and facts as the page and the command line say them."""

from .optimal import Player, opponent
from .remoteness import EXACT_LIMIT
from .rules import alice_wins

_SHOWN_WHOLE = 10**12


def label(n: int) -> str:
    """`n` for reading: grouped in thousands, or only its two ends when it is long."""
    if n < _SHOWN_WHOLE:
        return f"{n:,}"
    # Dividing first spares the conversion of thousands of digits that are not shown.
    head = n // 10 ** max(0, n.bit_length() * 3 // 10 - 6)
    return f"{str(head)[:4]}…{n % 10_000:04}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def parity(n: int) -> str:
    return "odd" if n % 2 else "even"


def why(n: int, player: Player = "Alice") -> str:
    """Why `player`, who is to move, wins or loses from `n`."""
    other = opponent(player)
    if n == 1:
        return f"1 has no divisor smaller than itself, so {player} has no move."
    if alice_wins(n):
        return f"{label(n)} is even, so {player} can always hand {other} an odd number, down to 1."
    return f"{label(n)} is odd, so whatever {player} takes, {other} gets an even number."


def proof(n: int) -> str:
    """What is proven about the best move from `n`."""
    if n <= EXACT_LIMIT:
        return "proven fastest" if alice_wins(n) else "proven longest defence"
    return "proven winning, maybe not fastest" if alice_wins(n) else "best defence found"


def length_note(length: int | None) -> str:
    if length is None:
        return f"Above {EXACT_LIMIT:,} the win is proven, but not the fastest way to it."
    return f"The optimal game takes {counted(length, 'move')}."
