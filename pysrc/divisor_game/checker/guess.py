"""Test a guess in the lab: that Alice wins exactly when an expression in n is true."""

import ast
import re
from typing import Any, TypedDict

from ..games import PackedRules, game_for, rules_for
from ..limits import CODE_SECONDS, LAST_N
from ..words import Message, say_later
from .findings import Finding, Job, finding, loading, required_step
from .guess_advice import GUIDE, described, what_went_wrong
from .helpers import HELPERS
from .reading import pasted
from .running import runner
from .running.failures import FaultError, explain

_HALF_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # from a Chinese keyboard
_AROUND = re.compile(r"^(return|if)\b\s*|[;:]$")  # what is left of a statement
_COMMA = say_later(
    "A comma cannot stand there. Put a list in brackets, as in n in [2, 4, 6], and write a number "
    "as 1000."
)
_CARET = say_later("In Python, ^ means XOR. For a power, write **, as in n**2.")


class Guessed(TypedDict):
    misses: list[int]
    remarks: list[Message]


def try_guess(rules: PackedRules, text: str, source: str) -> Job[Guessed | Finding]:
    """The guess may use what `source`, the code of the rules, defines. Our helpers come first."""
    game = game_for(rules_for(rules))
    game.wins(LAST_N)  # now, and not in the guess's time
    yield loading(CODE_SECONDS)
    expression = _AROUND.sub("", pasted.plain(text).translate(_HALF_WIDTH).strip())
    if not expression:
        return finding("error", None, say_later("Type a guess about n, such as n > 7."))
    try:
        with runner.quietly():
            names = runner.run(source, HELPERS) | HELPERS
            tree = _parsed(expression)
            code = compile(tree, pasted.FILENAME, "eval")
    except BaseException as error:
        return finding("error", None, explain(error).cause) | {"remarks": [GUIDE]}
    # The box for a starting number reads ^ as a power, so a reader may expect that here too.
    caret = [_CARET] if any(isinstance(it, ast.BitXor) for it in ast.walk(tree)) else []
    claims = []
    for n in range(1, LAST_N + 1):
        yield required_step(say_later("Your guess for n = {n}", n=str(n)), n, CODE_SECONDS)
        given = names | {"n": n, "N": n}
        try:
            claim = eval(code, given)
            claims.append(_as_answer(claim(n) if callable(claim) else claim))
        except BaseException as error:
            why = what_went_wrong(error, tree.body, expression, given)
            said = say_later("Your guess fails at n = {n}. {why}", n=str(n), why=why)
            return finding("error", n, said) | {"remarks": [*caret, GUIDE]}
    misses = [n for n, claim in enumerate(claims, 1) if claim != game.wins(n)]
    # That is a slip in Python, as in n == 2 or 4, more often than an idea about the game.
    always = say_later("Your guess is {it} for every n. Is that what you meant?", it=str(claims[0]))
    remarks = caret or ([always] if len(set(claims)) == 1 else [])
    return Guessed(misses=misses, remarks=remarks if misses else [])


def _parsed(expression: str) -> ast.Expression:
    try:
        tree = ast.parse(expression, pasted.FILENAME, "eval")
    except SyntaxError:
        advice = say_later(
            "That is not a Python expression. Check its brackets and its signs: Python has *, %, "
            "==, !=, >=, “and”, “or” and “not”."
        )
        raise FaultError(advice) from None
    if isinstance(tree.body, ast.Tuple):  # as n < 1,000 is
        raise FaultError(_COMMA)
    return tree


def _as_answer(claim: Any) -> bool:
    """A remainder counts by its truth value. A list or a word would count as true by accident."""
    if not isinstance(claim, int):
        raise FaultError(say_later("It gives {it}.", it=described(claim)))
    return bool(claim)
