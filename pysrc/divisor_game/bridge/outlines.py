"""What the code and lab views say of a game before anything is run.

The build writes the outlines of the named rules into the script, so they need no Python.
"""

from ..games import Game
from .shapes import Outline

_LAST_EXAMPLE = 30


def outline(game: Game) -> Outline:
    rules = game.rules
    first = {game.wins(n): n for n in range(_LAST_EXAMPLE, 1, -1)}
    return Outline(
        name=rules.name,
        title=rules.title,
        move=rules.move,
        ending=rules.ending,
        source=rules.source,
        misere=rules.misere,
        examples=[(str(n), str(game.wins(n))) for n in sorted(first.values())],
    )
