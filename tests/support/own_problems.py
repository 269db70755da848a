"""Problems as an author writes them, each with solutions and the status that they must get."""

from tests.support.paths import DOCS

MEX = """def grundy(n):
    values = []
    for m in range(n + 1):
        options = {values[m - x] for x in (1, 3, 4) if x <= m}
        values.append(min(set(range(4)) - options))
    return values[n]
"""
KAYLES = '''"""Knock down one pin of a row, or two neighbours. What is the row's Grundy value?"""
from functools import cache


def kayles(pins):
    return _value(pins)


@cache
def _value(pins):
    splits = [(left, pins - x - left) for x in (1, 2) for left in range(pins - x + 1)]
    options = {_value(a) ^ _value(b) for a, b in splits}
    return next(it for it in range(pins + 1) if it not in options)


def cases():
    return range(60)
'''
# From Berlekamp, Conway and Guy, Winning Ways, chapter 4: the values for up to 11 pins.
KAYLES_VALUES = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]
KAYLES_TABLE = """def kayles(pins):
    g = [0]
    for m in range(1, pins + 1):
        seen = {g[a] ^ g[m - x - a] for x in (1, 2) for a in range(m - x + 1)}
        g.append(min(set(range(m + 1)) - seen))
    return g[pins]
"""
WHO_WINS = '''"""Nim with several piles, and the name of whoever moves first. Name the winner."""


def winner(piles, first):
    total = 0
    for pile in piles:
        total ^= pile
    return first if total else {"Ana": "Bo", "Bo": "Ana"}[first]


def cases():
    return [([a, b], first) for a in range(5) for b in range(a + 1) for first in ("Ana", "Bo")]
'''
NAMES = """def winner(piles, first):
    other = "Bo" if first == "Ana" else "Ana"
    return first if piles.pop() != piles.pop() else other
"""

OWN_PROBLEMS = {
    "grundy": (
        (DOCS / "embed/grundy_values.py").read_text(),
        {
            MEX: "correct",
            MEX.replace("min(set(range(4)) - options)", "max(options, default=-1) + 1"): "wrong",
            "def grundy(n):\n    return 0 if n % 7 in (0, 2) else 99": "wrong",
            "def grundy(n):\n    return n % 7 not in (0, 2)": "wrong",
            MEX.replace("return values[n]", "return values[n] / 1"): "wrong",
        },
    ),
    "kayles": (KAYLES, {KAYLES_TABLE: "correct", KAYLES_TABLE.replace("(1, 2)", "(1,)"): "wrong"}),
    "winner": (
        WHO_WINS,
        {
            NAMES: "correct",  # although it empties its list
            NAMES.replace("else other", "else other.lower()"): "wrong",
            NAMES.replace("piles, first", "piles"): "error",
        },
    ),
}
