"""One answer for any guess that fails: what went wrong, the nearest name, and what it may use."""

import ast
from difflib import get_close_matches
from functools import reduce
from typing import Any

from ..words import Message, say_later
from .helpers import HELPERS
from .reading.pasted import FILENAME
from .running import runner
from .running.failures import FaultError, explain, shown
from .running.stack import release

GUIDE = say_later(
    "A guess is True or False, as in {example}. It may use {names}.",
    example="n % 3 == 1 or is_prime(n)",
    names=", ".join(f"{name}(n)" for name in HELPERS),
)
_WRITTEN = {"n": "n", "true": "True", "false": "False", "even": "n % 2 == 0", "odd": "n % 2 == 1"}
# Their parts may use names that exist only inside them.
_SCOPES = ast.Lambda, ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp


def _one_after_another(*said: Message | None) -> Message:
    return reduce(lambda a, b: say_later("{first} {second}", first=a, second=b), filter(None, said))


def described(value: object) -> Message:
    text = shown(repr, value, 30)
    if callable(value):
        return say_later("a function")
    if isinstance(value, list | tuple | set | range):
        return say_later("the list {it}", it=text)
    if isinstance(value, str):
        return say_later("the text {it}", it=text)
    is_number = type(value) in (int, float)
    return say_later("the number {it}", it=text) if is_number else say_later("{text}", text=text)


def what_went_wrong(
    error: BaseException, guess: ast.expr, text: str, names: dict[str, Any]
) -> Message:
    """`guess` is the tree of `text`, and `names` are what it was given."""
    cause = explain(error).cause
    if isinstance(error, FaultError) or not isinstance(error, Exception):
        return cause
    if isinstance(error, ZeroDivisionError):
        return say_later("It divides by zero there.")
    if isinstance(error, NameError) and error.name:
        unknown = say_later("Python does not know “{word}”.", word=error.name)
        return _one_after_another(unknown, _nearest(error.name, names))

    def quoted(node: ast.expr) -> str:
        return (ast.get_source_segment(text, node) or text)[:60]

    part, values = _smallest_that_fails(guess, names)
    trouble = say_later("Python cannot work out “{part}”.", part=quoted(part))
    given = [(node, it) for node, it in values if not isinstance(node, ast.Constant)]
    if not given or (isinstance(part, ast.Call) and callable(given[0][1])):
        name = ast.unparse(getattr(part, "func", part))
        return _one_after_another(trouble, _nearest(name, names) if name in HELPERS else cause)
    node, value = given[0]
    kind = say_later("Here {part} is {it}.", part=quoted(node), it=described(value))
    return _one_after_another(trouble, kind, _nearest(getattr(part, "attr", ""), names))


def _smallest_that_fails(
    part: ast.expr, names: dict[str, Any]
) -> tuple[ast.expr, list[tuple[ast.expr, object]]]:
    """With the values of its own parts, which all work."""
    values = []
    for node in [] if isinstance(part, _SCOPES) else ast.iter_child_nodes(part):
        if isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred):
            try:
                with runner.quietly():
                    values.append(
                        (node, eval(compile(ast.Expression(node), FILENAME, "eval"), names))
                    )
            except Exception as error:
                release(error)
                return _smallest_that_fails(node, names)
    return part, values


def _nearest(word: str, names: dict[str, Any]) -> Message | None:
    def plain(name: str) -> str:
        return name.lower().replace("_", "").removeprefix("is")

    own = {name: f"{name}(n)" if callable(it) else name for name, it in names.items()}
    written = {plain(name): it for name, it in own.items() if name[0] != "_"} | _WRITTEN
    # Any other single letter is meant for the number.
    close = ["n"] if len(word) == 1 else get_close_matches(plain(word), written, n=1, cutoff=0.7)
    return say_later("Did you mean {it}?", it=written[close[0]]) if close else None
