"""Run a rules file: its docstring, its MISERE, and its `moves(n)` for every N up to 1,000."""

import ast
import re
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from operator import index
from types import FrameType
from typing import Any, TypedDict

from ..games.own import OwnRules, pack
from ..limits import CODE_SECONDS, LAST_N
from ..words import Message, printable, say_later
from .author_file import checked, read_file
from .findings import Finding, Job, calling, error_in, finding, loading
from .helpers import HELPERS
from .reading.pasted import FILENAME, parse
from .running import runner
from .running.failures import FaultError, explain, shown

_MOST_AMOUNTS = 100_000  # from one call. An amount may be given many times, but not without end.
_LIKE_MISERE = re.compile("mis[eèé]?r", re.IGNORECASE)

Moves = Callable[[int], Iterable[Any]]


class RulesRun(TypedDict):
    source: str
    rules: OwnRules
    leftOut: Message | None  # says that some amounts were no moves


def run_rules_file(data: str) -> Job[RulesRun | Finding]:
    file = yield from read_file(data)
    return file if "status" in file else (yield from run_rules(file["source"], misere=False))


def run_rules(source: str, misere: bool) -> Job[RulesRun | Finding]:
    """`misere` holds unless the file sets MISERE."""
    yield loading(CODE_SECONDS)
    try:
        moves, misere, sentence = _load(source, misere)
    except BaseException as error:
        return error_in(explain(error))
    table: list[set[int]] = [set()]
    left_out = None
    for n in range(1, LAST_N + 1):
        yield calling(f"moves({n})", n) | {"passed": n - 1}
        try:
            amounts = _amounts(moves, n)
        except BaseException as error:
            fault = explain(error)
            said = say_later("{call} failed. {why}", call=f"moves({n})", why=fault.message)
            return finding("error", n, said, fault.line)
        table.append({x for x in amounts if 1 <= x <= n})
        if outside := not left_out and amounts - table[n]:
            left_out = say_later(
                "moves({n}) gave {x}. Amounts outside 1 to n are left out.",
                n=str(n),
                x=shown(repr, min(outside), 40),
            )
    return RulesRun(source=source, rules=pack(table, misere, sentence), leftOut=left_out)


def _load(source: str, misere: bool) -> tuple[Moves, bool, str]:
    names = runner.run(checked(source), HELPERS)
    if not callable(names.get("moves")):
        if callable(names.get("cases")):
            raise FaultError(
                say_later("It has cases(), so it is a problem. Name it in “problem”, not “rules”.")
            )
        raise FaultError(
            say_later("Define a function moves(n) that returns the amounts that a player may take.")
        )
    if not isinstance(misere := names.get("MISERE", misere), bool):
        raise FaultError(say_later("MISERE must be True or False."))
    tree = parse(source)[0]
    _refuse_unheeded_misere(tree, misere, "MISERE" in names)
    return names["moves"], misere, _sentence(ast.get_docstring(tree) or "")


def _refuse_unheeded_misere(tree: ast.Module, misere: bool, stated: bool) -> None:
    """A line such as `misere = True` says who wins, and the game would go the other way."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(int(value))) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(int(value))
            ) if _LIKE_MISERE.search(name) and value == (not misere):
                if stated and name == "MISERE":  # and set again further down
                    continue
                advice = say_later(
                    "This {name} has no effect. To say who wins, write MISERE = {value} in "
                    "capitals, outside any function.",
                    name=name,
                    value=str(not misere),
                )
                raise FaultError(advice, node.lineno)


def _sentence(docstring: str) -> str:
    """Its first paragraph on one line, with a full stop."""
    paragraph = re.split(r"\n\s*\n", docstring)[0]
    text = printable(" ".join(paragraph.split()).rstrip(",;:"))
    if not text or re.search(r"[.!?…\u3002\uff01\uff1f][)\"'”’»\uff09]*$", text):
        return text
    return text + ("\u3002" if re.search(r"[\u3040-\u9fff]$", text) else ".")


def _amounts(moves: Moves, n: int) -> set[int]:
    given = moves(n)
    if not isinstance(given, Iterable):
        why = say_later(
            "It gave {x}. Return a list of amounts, such as [1, 2].", x=shown(repr, given, 40)
        )
        raise FaultError(why, _line_that_gives(moves, n))
    amounts = list(islice(given, _MOST_AMOUNTS + 1))
    if len(amounts) > _MOST_AMOUNTS:
        why = say_later(
            "It gave over {most} amounts. Look for a loop that never ends.", most=_MOST_AMOUNTS
        )
        raise FaultError(why, _line_that_gives(moves, n, _MOST_AMOUNTS))
    for count, x in enumerate(amounts, 1):
        if isinstance(x, bool) or not hasattr(x, "__index__"):
            why = say_later(
                "It gave {x}. An amount must be a whole number, so divide with // and not with /.",
                x=shown(repr, x, 40),
            )
            if not isinstance(x, float):
                why = say_later(
                    "It gave {x}. An amount must be a whole number.", x=shown(repr, x, 40)
                )
            raise FaultError(why, _line_that_gives(moves, n, count))
    return set(map(index, amounts))


def _line_that_gives(moves: Moves, n: int, count: int = 0) -> int | None:
    """The `return` or `yield` of that many amounts, which is found by calling `moves` again."""
    lines: list[int] = []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code.co_filename == FILENAME:
            lines.append(frame.f_lineno)

    sys.setprofile(note)
    try:
        with runner.quietly():
            given = moves(n)
            list(islice(given if count else (), count))
    finally:
        sys.setprofile(None)
    return lines[-1] if lines else None
