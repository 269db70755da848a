"""A problem that is written as one Python file, and its published form, which has no reference.

Format 1, as JSON:  { "version": 1, "title", "statement", "function", "signature", "cases" }

Each of the cases is an input and its answer, both as Python text.
"""

import ast
import json
import re
from collections.abc import Generator, Iterable
from itertools import islice
from typing import Any, TypedDict, final

from ..answers import MOST_TEXT, arguments_of, as_text, shortened
from ..limits import MOST_CASES, MOST_PROBLEM_BYTES
from ..words import Message, say_later
from .problem import Case, Problem

_LARGE = 4  # of the last cases


@final
class Published(TypedDict):
    version: int
    title: str
    statement: str
    function: str
    signature: str
    cases: list[tuple[str, str]]


class MistakeError(Exception):
    """In a problem's file."""

    def __init__(self, cause: Message, line: int | None = None) -> None:
        self.cause, self.line = cause, line


def problem_from(published: Published) -> Problem:
    return Problem(
        name="own",
        title=say_later("{text}", text=published["title"]),
        statement=say_later("{text}", text=published["statement"]),
        function=published["function"],
        signature=published["signature"],
        make_cases=lambda: usual_and_large(published),
        game=None,
    )


def usual_and_large(published: Published) -> tuple[list[Case], list[Case]]:
    cases = [Case(*it) for it in published["cases"]]
    usual = len(cases) - min(_LARGE, len(cases) // 2)
    return cases[:usual], cases[usual:]


def without_cases(tree: ast.Module, names: dict[str, Any], title: str) -> Published:
    """From a file that has run and defined `names`."""
    statement = " ".join((ast.get_docstring(tree) or "").split())
    if not statement:
        raise MistakeError(say_later("Start the file with a docstring that states the problem."), 1)
    reference, _ = _functions(tree)
    returns = f" -> {ast.unparse(reference.returns)}" if reference.returns else ""
    return Published(
        version=1,
        title=str(names.get("TITLE", title)),
        statement=statement,
        function=reference.name,
        signature=f"({ast.unparse(reference.args)}){returns}",
        cases=[],
    )


def publishing(
    tree: ast.Module, names: dict[str, Any], title: str
) -> Generator[tuple[str, int], None, Published]:
    """The same with its cases. It yields each call, with its line, first."""
    published, (reference, lister) = without_cases(tree, names, title), _functions(tree)
    yield "cases()", lister.lineno
    cases = {}
    for given in _inputs(names["cases"](), reference, lister.lineno):
        call = f"{reference.name}({shortened(given)})"
        yield call, reference.lineno
        answer = cases[given] = as_text(names[reference.name](*arguments_of(given)))
        if answer == "None" or len(answer) > MOST_TEXT or not _is_plain(answer):
            why = say_later(
                "{call} returned {it}. An answer must be a number, a text, True or False, or a "
                "collection of those, with at most {most} characters.",
                call=call,
                it=shortened(answer),
                most=MOST_TEXT,
            )
            raise MistakeError(why, reference.lineno)
    published["cases"] = list(cases.items())
    _check_size(len(as_json(published)), lister.lineno)
    return published


def as_json(published: Published) -> bytes:
    return json.dumps(published).encode() + b"\n"


def read_json(content: bytes) -> Published:
    _check_size(len(content))
    try:
        published: Published = json.loads(content)
        if published["version"] > 1:
            raise MistakeError(say_later("It was made by a newer version of the game."))
        texts = [published[it] for it in ("title", "statement", "function", "signature")]
        is_whole = all(type(it) is str for it in texts) and all(
            _is_plain(given) and _is_plain(answer) for given, answer in published["cases"]
        )
        if is_whole and published["cases"]:
            return published
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise MistakeError(
        say_later("It is damaged, or is no problem. Write it again with divisor-game cases.")
    )


def _functions(tree: ast.Module) -> tuple[ast.FunctionDef, ast.FunctionDef]:
    """The reference, and the one that lists the cases."""
    public = {
        it.name: it
        for it in tree.body
        if isinstance(it, ast.FunctionDef) and not it.name.startswith("_")
    }
    if not (lister := public.pop("cases", None)):
        if "moves" in public:
            why = say_later("It has moves(), so it holds rules. Name it in “rules”, not “problem”.")
            raise MistakeError(why, public["moves"].lineno)
        why = say_later("Define a function cases() that returns the inputs, smallest first.")
        raise MistakeError(why, tree.body[-1].end_lineno)
    if len(public) != 1:
        why = say_later(
            "Beside cases(), the file needs exactly one function: the reference solution. Start "
            "the name of each helper with _."
        )
        raise MistakeError(why, [lister, *public.values()][min(len(public), 2)].lineno)
    return next(iter(public.values())), lister


def _inputs(listed: object, reference: ast.FunctionDef, line: int) -> list[str]:
    cases = list(islice(listed, MOST_CASES + 1)) if isinstance(listed, Iterable) else []
    if not 0 < len(cases) <= MOST_CASES or isinstance(listed, str):
        why = say_later("cases() must return a list of 1 to {most} inputs.", most=MOST_CASES)
        raise MistakeError(why, line)
    most = len(reference.args.posonlyargs + reference.args.args)
    inputs: list[str] = []
    for case in cases:
        arguments = case if type(case) is tuple else (case,)
        inputs.append(text := ", ".join(map(as_text, arguments)))
        if not _is_plain(text):
            why = say_later(
                "cases() gave {it}. An input must be a number, a text, or a collection of those.",
                it=shortened(text),
            )
            raise MistakeError(why, line)
        if not most - len(reference.args.defaults) <= len(arguments) <= most:
            why = say_later(
                "cases() gave {it}, which does not fit the parameters of {name}. A tuple is "
                "several arguments, and a list is one.",
                it=shortened(as_text(case)),
                name=reference.name,
            )
            raise MistakeError(why, line)
    return inputs


def _is_plain(text: object) -> bool:
    try:
        return isinstance(text, str) and bool(re.match(r"\S", text) and arguments_of(text))
    except (ValueError, SyntaxError, MemoryError):
        return False


def _check_size(size: int, line: int | None = None) -> None:
    if size > MOST_PROBLEM_BYTES:
        why = say_later("With its answers, a problem may have at most 1 MB. Give fewer cases.")
        raise MistakeError(why, line)
