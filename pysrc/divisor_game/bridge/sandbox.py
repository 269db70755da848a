"""The bridge of the disposable worker: the only one that runs a reader's Python."""

import re
from collections.abc import Iterator
from functools import lru_cache

from .. import bridge
from ..checker import pasted, runner
from ..checker.failures import explain
from ..checker.findings import Finding, Stretch
from ..checker.judge import judge
from ..errors import InputError
from ..factors import is_prime
from ..games import Game, SearchedGame, game_for
from ..limits import LAST_N
from ..rules import legal_moves
from ..words import say, why_refused
from ..words.reasons import left_to_prove
from .shapes import Guessed, OwnRules
from .tables import searched

_NUMBERS = range(1, LAST_N + 1)
_HALF_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # from a Chinese keyboard
_judging: Iterator[Stretch | Finding] = iter(())


class CodeError(InputError):
    """A fault in the reader's code, with its line."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__("not-a-number", message)
        self.line = line


def check(game: Game, source: str, known: Finding | None) -> Stretch | Finding:
    global _judging
    _judging = judge(source, game.name, known)
    return check_next()


def check_next() -> Stretch | Finding:
    return next(_judging)


def guess(game: Game, text: str) -> Guessed:
    """Test the claim that Alice wins exactly when `text`, or the function in it, is true."""
    search = searched(game, LAST_N)
    expression = re.sub(r"^return\b", "", pasted.plain(text).translate(_HALF_WIDTH).strip()).strip()
    if not expression:
        raise CodeError(say("Type a guess about n, such as n > 7."))
    helpers = {"is_prime": is_prime, "divisors": lambda n: [*legal_moves(n), n]}
    names = runner.namespace() | helpers | (game.names if isinstance(game, _OwnGame) else {})
    try:
        code = compile(expression, pasted.FILENAME, "eval")
        claims = ((n, eval(code, names | {"n": n, "N": n})) for n in _NUMBERS)
        said = [claim(n) if callable(claim) else claim for n, claim in claims]
        misses = [n for n in _NUMBERS if bool(said[n - 1]) != search.wins(n)]
    except SyntaxError:
        advice = say(
            "That is not a Python expression. "
            "Try one such as n > 7 or n == 1000, with no separator in a number."
        )
        raise CodeError(advice) from None
    except BaseException as error:
        raise CodeError(explain(error).cause) from None
    if any(isinstance(claim, tuple) for claim in said):  # as n < 1,000 is
        raise CodeError(
            say(
                "In Python, a comma makes a tuple. "
                "Write a number as 1000, and join conditions with “and” or “or”."
            )
        )
    if not misses:
        holds = say(
            "Your guess holds up to {n}; now prove it. Two things are left to show:", n=LAST_N
        )
        return Guessed(at=None, says=holds, toProve=left_to_prove(search, LAST_N))
    if search.wins(n := misses[0]):
        says = say(
            "The first counterexample is {n}: your guess says Alice loses, but she wins.", n=n
        )
    else:
        says = say(
            "The first counterexample is {n}: your guess says Alice wins, but she loses.", n=n
        )
    if len(misses) == LAST_N:
        says += " " + say("It is wrong everywhere, so try its opposite.")
    return Guessed(at=n, says=says, toProve=[])


OPERATIONS: bridge.Operations = {"check": check, "check_next": check_next, "guess": guess}


def handle(request: str) -> str:
    runner.prepare_process()
    return bridge.handle(request, bridge.OPERATIONS | OPERATIONS, _game_for)


def _game_for(rules: str | OwnRules) -> Game:
    return game_for(rules) if isinstance(rules, str) else _own_game(**rules)


@lru_cache(maxsize=1)
def _own_game(source: str, misere: bool) -> Game:
    try:
        names = runner.run(source)
    except BaseException as error:
        fault = explain(error)
        raise CodeError(fault.message, fault.line) from None
    if not callable(moves := names.get("moves")):
        raise CodeError(say("Define a function moves(n) that gives the amounts one may subtract."))
    game = _OwnGame("own", moves, misere, LAST_N)
    game.names = names
    return game


class _OwnGame(SearchedGame):
    names: dict[str, object]  # all that the reader's code defines

    def solve_next(self) -> None:
        try:
            super().solve_next()
        except BaseException as error:
            _own_game.cache_clear()  # its search has ended
            fault = explain(error.__cause__ or error)
            endless = isinstance(error.__cause__, RecursionError)
            said = (
                why_refused(error)
                if isinstance(error, InputError) and not endless
                else fault.message
            )
            raise CodeError(said, fault.line) from None
