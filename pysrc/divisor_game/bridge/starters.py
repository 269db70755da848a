"""The texts that the code editor can start from."""

from .. import solutions
from ..sources import source_of
from .game import Json

_BLANK = """class Solution:
    def divisorGame(self, n: int) -> bool:
        # Return True if Alice wins from n.
        ...
"""


def starters() -> list[Json]:
    return [{"name": "own", "title": "My own solution", "source": _BLANK}] + [
        {"name": name, "title": title, "source": source_of(f"{solutions.__name__}.{name}")}
        for name, title in solutions.SOLUTIONS.items()
    ]
