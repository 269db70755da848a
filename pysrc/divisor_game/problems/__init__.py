"""Everything that a solution can be checked against: any rules, LeetCode's, and an author's own."""

import ast
from dataclasses import replace
from functools import cache
from pkgutil import iter_modules
from typing import Any

from ..errors import InputError, refusal
from ..games import PackedRules, read_rules, rules_for
from ..sources import source_of
from ..words import say_later
from . import leetcode
from .of_games import GAMES_ON_LEETCODE, problem_of
from .problem import Case, Problem
from .written import Published, problem_from, publishing, usual_and_large, without_cases

__all__ = ["Case", "Problem", "Published", "problem_of"]

# A problem as it crosses to a worker: its name, or some rules, or its published form.
PackedProblem = PackedRules | Published

_FILES = [it.name for it in iter_modules(leetcode.__path__)]


@cache
def on_leetcode() -> dict[str, Problem]:
    """By their numbers."""
    return {it.name: it for it in (*GAMES_ON_LEETCODE, *map(_written, _FILES))}


def _written(module: str) -> Problem:
    tree, names = ast.parse(source_of(f"{leetcode.__name__}.{module}")), dict[str, Any]()
    exec(compile(tree, module, "exec"), names)

    def cases() -> tuple[list[Case], list[Case]]:
        """Only once they are asked for: they take longer than a check of another problem."""
        work = publishing(tree, names, module)
        try:
            while True:
                next(work)
        except StopIteration as end:
            return usual_and_large(end.value)

    stated = without_cases(tree, names, module)
    name, statement = stated["title"].partition(".")[0], say_later(stated["statement"])
    return replace(problem_from(stated), name=name, statement=statement, make_cases=cases)


def read_problem(text: str) -> Problem:
    try:
        return on_leetcode().get(text.strip()) or problem_of(read_rules(text))
    except InputError:
        raise refusal(
            "not-a-number",
            "There is no problem called “{text}”. Use one of {names}, the name of some rules, or "
            "a file that ends in .py or .json.",
            text=text[:60],
            names=", ".join(on_leetcode()),
        ) from None


def problem_for(given: PackedProblem) -> Problem:
    if isinstance(given, str):
        return read_problem(given)
    return problem_of(rules_for(given)) if "packed" in given else problem_from(given)


def twins_of(rules: PackedRules) -> list[str]:
    """The LeetCode problem with these rules, if there is one. Code chooses it by its name."""
    return [it.name for it in GAMES_ON_LEETCODE if it.game and it.game.rules.name == rules]
