"""The bridge of the disposable worker: the only one that runs a reader's Python."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..checker import reader
from ..checker.failures import explain
from ..checker.judge import Step, judge
from ..errors import InputError
from . import OPERATIONS, answer, game_for
from .game import Game, Json
from .lab import LAB_LIMIT, searched
from .variant import Variant

_OPERATIONS = OPERATIONS | dict.fromkeys(("check", "check_next", "guess"), __name__)
_NUMBERS = range(1, LAB_LIMIT + 1)
_steps: Iterator[Step] = iter(())


class CodeError(InputError):
    """A fault in the reader's code, with its line."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__("not-a-number", message)
        self.line = line


def handle(request: str) -> str:
    reader.prepare_process()
    return answer(request, _OPERATIONS, _game_for)


def check(source: str) -> Step:
    global _steps
    _steps = judge(source)
    return check_next()


def check_next() -> Step:
    return next(_steps)


def _game_for(rules: str | Json) -> Game:
    if isinstance(rules, str):
        return game_for(rules)
    return _own_game(rules["source"], rules["misere"])


@lru_cache(maxsize=1)
def _own_game(source: str, misere: bool) -> Game:
    try:
        moves = reader.run(reader.compiled(source)).get("moves")
    except BaseException as error:
        raise CodeError(*explain(error, source)) from error
    if not callable(moves):
        raise CodeError("Define a function moves(n) that gives the amounts one may subtract.")
    return _OwnGame("own", "Your rules.", moves, misere, LAB_LIMIT)


class _OwnGame(Variant):
    def solve_next(self) -> None:
        try:
            super().solve_next()
        except BaseException as error:
            _own_game.cache_clear()  # its search has ended
            message, line = explain(error.__cause__ or error, "")
            raise CodeError(
                str(error) if isinstance(error, InputError) else message, line
            ) from None


def guess(game: Game, text: str) -> Json:
    """Test the claim that Alice wins exactly when the expression `text` is true of n."""
    search = searched(game)
    search.solved(LAB_LIMIT)
    expression = re.sub(r"^(return\b|lambda\s+[nN]\s*:)", "", reader.tidy(text).strip()).strip()
    if not expression:
        raise CodeError("Type a guess about n, such as n % 2 == 0.")
    try:
        code = compile(expression, reader.FILENAME, "eval")
        said = [bool(eval(code, reader.namespace() | {"n": n, "N": n})) for n in _NUMBERS]
    except SyntaxError as error:
        raise CodeError("That is not a Python expression. Try one such as n % 2 == 0.") from error
    except BaseException as error:
        raise CodeError(explain(error, "")[0]) from error
    misses = [n for n in _NUMBERS if said[n - 1] != search.wins(n)]
    if not misses:
        return {"n": None, "says": f"Your guess holds up to {LAB_LIMIT:,}; now prove it."}
    n = misses[0]
    truth, claim = ("wins", "loses") if search.wins(n) else ("loses", "wins")
    says = f"The first counterexample is {n}: your guess says Alice {claim}, but she {truth}."
    if len(misses) == LAB_LIMIT:
        says += " It is wrong everywhere, so try its opposite."
    return {"n": str(n), "says": says}
