"""The texts that the editor can start from."""

import re

from ..games import RULES, Game, rules_for
from ..solutions import SOLUTIONS, reference
from ..words import say, titles
from .shapes import Preset, Solutions, Starter

_BLANK = """class Solution:
    def {}(self, n: int) -> bool:
        # {}
        ...
"""


def solutions(game: Game) -> Solutions:
    rules = rules_for(game.name)
    blank = _BLANK.format(rules.method, say("Return True if Alice wins from n."))
    # A starter's name is that of its draft, which the divisor games have always shared.
    name = "own" if rules.by_divisors else f"own:{game.name}"
    own = Starter(name=name, title=titles.solution("own"), source=blank)
    references = [
        Starter(name=it, title=titles.solution(it), source=reference(it)) for it in SOLUTIONS
    ]
    if game.name == "classic":
        return Solutions(starters=[own, *references], others=[], rule="")
    statement = titles.rules_in_full(game.name, rules.misere)
    return Solutions(starters=[own], others=references * rules.by_divisors, rule=statement)


def presets(game: Game) -> list[Preset]:
    """The usual rules, and those of `game`."""
    named = RULES | {game.name: rules_for(game.name)}
    return [
        Preset(name=name, title=titles.rules(name)[0], source=_worded(it.source), misere=it.misere)
        for name, it in named.items()
    ]


def _worded(source: str) -> str:
    """With its docstring in the reader's language."""
    return re.sub('"""(.*)"""', lambda docstring: f'"""{say(docstring[1])}"""', source)
