"""Any rules supply a problem: does Alice win from N? Three of them are on LeetCode."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, islice

from ..games import CLASSIC, RULES, Game, Rules, game_for
from ..limits import LAST_N, NEUTRAL_METHOD
from ..words import say_later
from .problem import Case, Problem

_TABLE_SCALES = (1001, 3000, 10_000, 30_000)
_PATTERN_SCALES = (1001, 10_000, 100_001, 10**6, 10**8, 1_348_820_612)


def problem_of(rules: Rules, limit: int = LAST_N) -> Problem:
    """Every N up to 1,000, and a spread of larger ones up to the `limit`."""
    game = game_for(rules)

    def cases(numbers: Iterable[int]) -> list[Case]:
        return [Case(str(n), str(game.wins(n))) for n in numbers]

    return Problem(
        name=rules.name,
        title=say_later("the Divisor Game") if rules is CLASSIC else rules.title,
        statement=say_later(
            "{first} {second}", first=say_later("Alice moves first."), second=rules.statement
        ),
        function=NEUTRAL_METHOD,
        signature="(n: int) -> bool",
        make_cases=lambda: (cases(range(1, LAST_N + 1)), cases(_spread(game, limit))),
        game=game,
    )


def _spread(game: Game, limit: int) -> list[int]:
    """Ascending, with winning and losing numbers of each size, and the limit itself."""
    if limit <= LAST_N:
        return []
    if limit > _PATTERN_SCALES[-1]:
        return [start + i for start in (*_PATTERN_SCALES, limit - 3) for i in range(4)]
    searches = [*((scale, 1) for scale in _TABLE_SCALES), (limit, -1)]
    found = {
        next(n for n in count(start, way) if game.wins(n) == wanted)
        for start, way in searches
        for wanted in (True, False)
    }
    # Only a very large move wins from here, so a list of moves that stops short fails.
    moves = game.moves(limit)[0]
    usual = [x for x in moves if x < 0.93 * limit]
    rare = (n for n in range(limit, usual[-1], -1) if all(game.wins(n - x) for x in usual))
    return sorted(found | set(islice(filter(game.wins, rare), 1)))


def _on_leetcode(title: str, rules: str, function: str, limit: int) -> Problem:
    return replace(
        problem_of(RULES[rules], limit),
        name=title.partition(".")[0],
        title=say_later("{text}", text=title),
        function=function,
    )


GAMES_ON_LEETCODE = [
    _on_leetcode("1025. Divisor Game", "classic", "divisorGame", 1000),
    _on_leetcode("292. Nim Game", "take-1-2-3", "canWinNim", 2**31 - 1),
    _on_leetcode("1510. Stone Game IV", "squares", "winnerSquareGame", 10**5),
]
