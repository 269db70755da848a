"""Mark a class: read what was handed in, check the solutions side by side, and report."""

import os
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path

from ..checker.contained import Sandboxes, report_of
from ..checker.reading.pasted import CELL
from ..checker.solution import Code
from ..checker.tasks import Task
from ..errors import InputError
from ..problems import on_leetcode
from ..words import printable, worded
from .disk import read_paths
from .entries import Folder, Mark
from .forms import FORMS, line, total
from .notebooks import by_cells
from .output import check_writable, write_marks
from .problem import common_problem
from .roles import Solution
from .students import Roll

_MOST_AT_ONCE = 8  # checks, since each may take its gigabyte
_AWAKE = 0.2  # seconds. Windows delivers Ctrl-C only between waits.


def mark_all(paths: list[Path], task: Task, form: str | None, output: Path | None) -> bool:
    """Print the marks, or write them to `output`, and say whether all are correct."""
    if output:
        check_writable(output)
    named = read_paths(paths)
    if (
        len(named) == 1
        and isinstance(named[0], Folder)
        and not named[0].entries
        and paths[0].is_dir()
    ):
        raise InputError("empty", f"{printable(str(paths[0]))} is empty. Name the files to check.")
    may_be = [it for name, it in on_leetcode().items() if task.assumed or name in task.also]
    found = list(_distinct(Roll([it.function for it in (task.problem, *may_be)]).rows(named)))
    if all(isinstance(row, Mark) and row.status == "skipped" for row in found):
        raise InputError("empty", "There are no solutions there. Name the files to check.")
    if task.assumed:
        task = _inferred([row for row in found if isinstance(row, Solution)]) or task
    in_lines = bool(output or not form)

    marks: list[Mark] = []
    heard = True  # until whoever reads our output has had enough
    with closing(_marks(found, task)) as each:
        for mark in each:
            marks.append(mark)
            heard = heard and (not in_lines or _print(line(mark, whole=len(found) == 1)))
            if not (heard or output or _all_correct(marks)):
                return False  # all that is left to tell is the exit status
    if output:
        write_marks(output, marks, form)
    elif form:
        with suppress(BrokenPipeError):
            sys.stdout.buffer.write(FORMS[form](marks))
    if len(found) > 1 or isinstance(named[0], Folder):
        if in_lines:
            _print(total(marks))
        else:
            _tell(f"{total(marks)}\n")
    return _all_correct(marks)


def _all_correct(marks: list[Mark]) -> bool:
    return all(mark.status in ("correct", "skipped") for mark in marks)


def _distinct(found: list[Solution | Mark]) -> Iterator[Solution | Mark]:
    """With names that are safe to print. A zip may hold one name twice."""
    seen = Counter[str]()
    for row in found:
        seen[file := printable(row.file)] += 1
        file = file if seen[file] == 1 else f"{file} ({seen[file]})"
        yield row._replace(file=file, student=row.student and printable(row.student))


def _inferred(solutions: list[Solution]) -> Task | None:
    if not (problem := common_problem(solutions)):
        return None
    _tell(
        f"The code has the method of LeetCode {worded(problem.title)}, so it is checked as that.\n"
    )
    return Task(problem, [], assumed=False)


def _marks(found: list[Solution | Mark], task: Task) -> Generator[Mark, None, None]:
    """In order, although they are checked side by side."""

    def mark(row: Solution | Mark) -> Mark:
        if isinstance(row, Mark):
            return row._replace(message=printable(row.message))
        found = sandboxes.check(Code(row.source, row.helpers), task, "verdict")
        found = by_cells(found, row.source) if row.source.startswith(CELL) else found
        return Mark(row.file, *report_of(found), row.student, found["line"], found["input"])

    _ = task.problem.cases  # worked out once, and not by every thread
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # The sandboxes end first, which lets the threads go.
    with ThreadPoolExecutor(min(cores, _MOST_AT_ONCE)) as pool, Sandboxes() as sandboxes:
        for done, future in enumerate([pool.submit(mark, row) for row in found]):
            _progress(f"Checked {done} of {len(found)}")
            while not wait([future], _AWAKE).done:
                pass
            _progress("")
            yield future.result()


def _print(text: str) -> bool:
    """Whether anyone is still reading."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        return False
    return True


def _tell(text: str) -> None:
    with suppress(OSError, AttributeError):  # it is closed, or was never open
        sys.stderr.write(text)
        sys.stderr.flush()


def _progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        _tell(f"\r{'':30}\r{text}")
