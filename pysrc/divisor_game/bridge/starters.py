"""The texts that the editor can start from."""

from ..games import RULES
from ..solutions import SOLUTIONS, reference
from ..sources import source_of
from ..words import say, titles
from .shapes import Preset, Starter

_BLANK = """class Solution:
    def divisorGame(self, n: int) -> bool:
        # {}
        ...
"""


def solutions() -> list[Starter]:
    sources = {"own": _BLANK.format(say("Return True if Alice wins from n."))}
    sources |= {name: reference(name) for name in SOLUTIONS}
    return [
        Starter(name=name, title=titles.solution(name), source=s) for name, s in sources.items()
    ]


def presets() -> list[Preset]:
    return [
        Preset(
            name=name, title=titles.rules(name)[0], source=source_of(f.__module__), misere=misere
        )
        for name, (f, misere) in RULES.items()
    ]
