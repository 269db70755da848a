"""The rules that have a name. Each module here is also a starting text in the lab."""

import re
from dataclasses import replace
from functools import lru_cache, partial
from types import ModuleType

from ...errors import refusal
from ...limits import LAST_N, SEARCH_LIMIT, TAKE_RULES
from ...sources import source_of
from ...words import Message, say_later
from ..rules import STUCK_LOSES, STUCK_WINS, Rules
from . import classic, nim, no_ones, primes, squares, take, take_all


def _rules(
    name: str, module: ModuleType, *, title: Message, move: Message, by_divisors: bool
) -> Rules:
    """A game in which whoever cannot move loses."""
    return Rules(
        name=name,
        title=title,
        move=move,
        ending=STUCK_LOSES,
        moves=module.moves,
        misere=False,
        by_divisors=by_divisors,
        amounts=(),
        least=0 if 1 in module.moves(1) else 1,
        limit=SEARCH_LIMIT,
        source=source_of(module.__name__),
    )


def _misere(rules: Rules) -> Rules:
    name, title = f"{rules.name}-misere", say_later("{title}, misère", title=rules.title)
    return replace(rules, name=name, title=title, ending=STUCK_WINS, misere=True)


@lru_cache(maxsize=64)
def _taking(name: str) -> Rules:
    if name.endswith("-misere"):
        return _misere(_taking(name.removesuffix("-misere")))
    amounts = sorted(set(map(int, re.findall("[0-9]+", name))))
    title = say_later("Take {amounts}", amounts=amounts)
    move = say_later("A move takes {amounts}.", amounts=amounts)
    rules = _rules(name, take, title=title, move=move, by_divisors=False)
    source = rules.source.replace(str(take.AMOUNTS), str(amounts))
    return replace(
        rules, moves=partial(take.moves, amounts=amounts), amounts=tuple(amounts), source=source
    )


CLASSIC = _rules(
    "classic",
    classic,
    title=say_later("Classic"),
    move=say_later("Take a divisor smaller than the number."),
    by_divisors=True,
)
_TAKE_ALL = _rules(
    "take-all",
    take_all,
    title=say_later("Take all"),
    move=say_later("Take any divisor, even the number itself."),
    by_divisors=True,
)
_SQUARES = _rules(
    "squares",
    squares,
    title=say_later("Squares"),
    move=say_later("A move takes a square: 1, 4, 9 and so on."),
    by_divisors=False,
)
_NIM = replace(
    _rules(
        "nim",
        nim,
        title=say_later("Nim"),
        move=say_later("Take any amount, but at least 1."),
        by_divisors=False,
    ),
    limit=LAST_N,  # a search keeps every move, and here each n has n of them
)
_REGISTRY = [
    CLASSIC,
    replace(_misere(CLASSIC), name="misere", title=say_later("Misère")),
    _rules(
        "no-ones",
        no_ones,
        title=say_later("No ones"),
        move=say_later("Take a divisor, but not 1 or the number itself."),
        by_divisors=True,
    ),
    replace(_TAKE_ALL, misere=True, ending=say_later("Whoever reaches 0 loses.")),
    _rules(
        "primes",
        primes,
        title=say_later("Primes"),
        move=say_later("Take a prime divisor smaller than the number."),
        by_divisors=True,
    ),
    _SQUARES,
    _misere(_SQUARES),
    _taking("take-1-2-3"),
    _taking("take-1-2-3-misere"),
    _NIM,
    _misere(_NIM),
]
RULES = {rules.name: rules for rules in _REGISTRY}


def read_rules(text: str) -> Rules:
    name = text.strip().lower()
    if name in RULES or re.fullmatch(TAKE_RULES, name):
        return RULES.get(name) or _taking(name)
    raise refusal(
        "not-a-number",
        "There are no rules called “{text}”. Use one of {names}, a list such as "
        "take-1-3-4 (at most 12 amounts, each from 1 to 1000), or a file that ends in"
        " .py.",
        text=text[:60],
        names=", ".join(RULES),
    )
