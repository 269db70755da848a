"""What a command or a call has asked solutions to be checked against."""

from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..games import PackedRules, read_rules
from ..problems import Problem, problem_for, read_problem, twins_of
from .author_path import run_problem_file


class Task(NamedTuple):
    """See `judging` for the last two."""

    problem: Problem
    also: list[str]
    assumed: bool


def task_for(rules: PackedRules | None, problem: str | None) -> Task:
    if rules is not None and problem is not None:
        raise InputError("ambiguous", "Name either a problem or some rules, and not both.")
    if problem is None:
        given = read_rules(rules).name if isinstance(rules, str) else rules or "classic"
        return Task(problem_for(given), twins_of(given), assumed=rules is None)
    if problem.lower().endswith((".py", ".json")):
        return Task(problem_for(run_problem_file(Path(problem), problem)), [], assumed=False)
    return Task(read_problem(problem), [], assumed=False)
