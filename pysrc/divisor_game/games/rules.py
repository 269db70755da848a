"""Everything about one game, as a value."""

from dataclasses import dataclass

from ..induction import Moves
from ..words import Message, say_later

STUCK_WINS, STUCK_LOSES = (
    say_later("Whoever cannot move wins."),
    say_later("Whoever cannot move loses."),
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules:
    """No field has a default, so forgetting one is an error."""

    name: str  # in attributes and links
    title: Message
    move: Message  # a sentence that says what a move is
    ending: Message  # and one that says who wins
    moves: Moves
    misere: bool  # whether the player who cannot move wins
    by_divisors: bool  # whether every move takes a divisor, so that counters make equal pieces
    amounts: tuple[int, ...]  # ascending, if every number has this one list of moves
    least: int  # the smallest position: 0 if a move can take everything, and else 1
    limit: int  # the largest N that is solved by trying every move
    source: str  # of `moves`, for the lab's editor; empty for a reader's own rules

    @property
    def statement(self) -> Message:
        return say_later("{first} {second}", first=self.move, second=self.ending)
