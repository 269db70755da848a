"""Everything that runs a reader's code, in a disposable worker."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from .author_file import read_file
from .findings import Job, TimedStep
from .guess import try_guess
from .judging.judge import judge
from .judging.line import find_line
from .problem_file import read_problem_file
from .rules_file import run_rules, run_rules_file
from .running.runner import without_our_package
from .tracing.trace import load_solution_file, trace

JOBS: dict[str, Callable[..., Job[Any]]] = {
    "check": judge,
    "line": find_line,
    "rules": run_rules,
    "rules_file": run_rules_file,
    "guess": try_guess,
    "problem_file": read_problem_file,
    "read_file": read_file,
    "solution_file": load_solution_file,
    "trace": trace,
}
_OF_SOLUTIONS = (judge, find_line, load_solution_file, trace)


def run_job(request: dict[str, Any], announce: Callable[[TimedStep], None]) -> object:
    function = JOBS[request["op"]]
    job = function(**{name: request[name] for name in function.__annotations__ if name != "return"})
    try:
        with without_our_package() if function in _OF_SOLUTIONS else nullcontext():
            while True:
                announce(next(job))
    except StopIteration as end:
        return end.value
