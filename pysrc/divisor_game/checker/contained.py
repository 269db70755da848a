"""Check a solution in the browser's own Python, under Deno, where it can touch nothing.

The judge runs here, and the right answers stay here. The sandbox gets only inputs, and gives back
only text. Its side is served.py, inside widget/src/python/command.ts.
"""

import json
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any, cast

from .. import __version__
from ..limits import FILE_SECONDS
from ..problems import on_leetcode
from ..sources import ASSETS
from ..words import printable, say_later, worded
from . import Report, Status
from .counting.measure import Depth
from .findings import Ending, Finding, Job, JudgedAs, TimedStep, finding, with_remarks
from .judging.judge import judging
from .judging.line import with_line
from .reading.pasted import CELL
from .running.failures import FaultError
from .solution import Code, Outcome, Solution
from .tasks import Task

_FLAGS = [
    *("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"),
    "--allow-read=.",  # the runtime's folder, and only until the runtime has been read
    # Optimising all the code that a start runs once would take a third of a short check.
    "--v8-flags=--disallow-code-generation-from-strings,--wasm-tiering-budget=700000000",
]
_MOST_SAID = 2**22  # bytes that are read from a process at a time
_AHEAD = 250  # inputs that a sandbox is given at a time
_STUCK = say_later("{text}", text="It did not end, so the rest of its cell was not run.")
_MOST_KEPT = 450 * 2**20  # bytes of a process that is used again
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class NoSandboxError(RuntimeError):
    """No solution can be checked on this machine, for the reason in its text."""


def require_extra() -> None:
    if not all(map(find_spec, ("deno", "IPython", "yaml"))):
        raise NoSandboxError(
            "Checking a solution needs the extra divisor-game[check], which is not installed. "
            "Install the package again with it, as in:\n"
            f'    pip install "./divisor_game-{__version__}-py3-none-any.whl[check]"'
        )


def start_deno(script: Path = ASSETS / "command/sandbox.js") -> subprocess.Popen[bytes]:
    from deno import find_deno_bin  # type: ignore[import-untyped]

    environment = {
        "DENO_NO_UPDATE_CHECK": "1",
        "DENO_NO_PACKAGE_JSON": "1",
        "NO_COLOR": "1",
        # Deno stores things here without a permission. No folder can be made inside a file.
        "DENO_DIR": str(script / "nothing"),
    } | {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}  # for Windows
    try:
        return subprocess.Popen(
            [find_deno_bin(), *_FLAGS, script, "."],
            cwd=ASSETS,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise NoSandboxError(f"Deno could not be started: {error}") from None


class _EndedError(Exception):
    """The sandbox's Python is gone, in the middle of a step."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class _Remote:
    """It has the methods of the `Solution` in a process, and keeps their time."""

    def __init__(self, process: subprocess.Popen[bytes], seconds: float) -> None:
        assert process.stdin and process.stdout
        self._input, self._output, self.seconds_left = process.stdin, process.stdout, seconds
        self.step: TimedStep
        self.ending: Ending | None = None
        self.resident, said = 0, b""
        with suppress(BrokenPipeError):  # its last words say why
            self._send("start")
        while (line := self._output.readline(_MOST_SAID)) != b"ready\n":
            if not line:
                cause = printable(" ".join(said.decode(errors="replace").split()))
                raise NoSandboxError(f"Deno could not start Python. {cause[:500]}".strip())
            said += line

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._call, method)

    def ask(self, inputs: list[str], *how: object) -> Iterator[Outcome]:
        """The sandbox runs a little ahead, since a request for each input would take long."""
        while inputs:
            told = self._exchange("ask", inputs[:_AHEAD], *how)["told"]
            if not told:
                raise _EndedError(self.ending or "ifCrashed")
            yield from told
            inputs = inputs[len(told) :]

    def run(self, function: str) -> Iterator[int]:
        yield from self._exchange("run", function)["told"]
        if self.ending:
            raise _EndedError(self.ending)

    def _send(self, order: object) -> None:
        self._input.write(json.dumps(order).encode() + b"\n")
        self._input.flush()

    def _call(self, method: str, *arguments: object) -> Any:
        reply = self._exchange(method, *arguments)
        if self.ending:
            raise _EndedError(self.ending)
        if "fault" in (result := json.loads(reply["reply"])):
            raise FaultError(*result["fault"])
        return result["value"]

    def _exchange(self, method: str, *arguments: object) -> Any:
        if self.ending:
            raise _EndedError(self.ending)
        order = {"request": [method, arguments], "seconds": self.step["seconds"]}
        self.ending = "ifCrashed"  # unless it answers
        self._send(order | {"left": self.seconds_left})
        reply = json.loads(self._output.readline(_MOST_SAID))
        self.ending, self.seconds_left = reply.get("ending"), self.seconds_left - reply["seconds"]
        self.resident = reply["resident"]
        return reply


class Sandboxes:
    """The processes for checks, from any number of threads. None outlives the `with`.

    A process compiles the runtime once, and gives each solution a new worker with a new Python.
    """

    def __init__(self) -> None:
        require_extra()
        self._alive: set[subprocess.Popen[bytes]] = set()
        self._idle: list[subprocess.Popen[bytes]] = []
        self._lock = Lock()
        self._closed = False

    def __enter__(self) -> "Sandboxes":
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            for process in self._alive:
                process.kill()
        for process in self._idle:
            self._end(process)

    def check(self, code: Code, task: Task, depth: Depth) -> Finding:
        found, left = self._judge(code, task, depth, None, FILE_SECONDS)
        stopped = []
        while left > 0:
            if found["unsettled"]:
                found, left = self._judge(code, task, depth, found, left - 1)
            elif rest := _without_stuck_cell(code.source, found):
                stopped.append(
                    say_later("Line {line} was skipped. {why}", line=str(found["line"]), why=_STUCK)
                )
                code = code._replace(source=rest)
                found, left = self._judge(code, task, depth, None, left - 1)
            else:
                break
        if left <= 0 and found["status"] == "too-slow":
            said = f"The code took over {FILE_SECONDS} seconds in all, so it was stopped."
            return _plainly("too-slow", said, found["problem"])
        return with_remarks(found, *stopped)

    def _judge(
        self, code: Code, task: Task, depth: Depth, known: Finding | None, seconds: float
    ) -> tuple[Finding, float]:
        """With the seconds that are left."""
        # A process can die through no fault of the code's. Code that ends one does so again.
        for _ in range(2):
            with suppress(*_DAMAGE, BrokenPipeError):
                return self._judge_once(code, task, depth, known, seconds)
        said = "The code stopped Python before it could be checked."
        judged_as = JudgedAs(name=task.problem.name, title=task.problem.title)
        return _plainly("error", said, judged_as), 0

    def _judge_once(
        self, code: Code, task: Task, depth: Depth, known: Finding | None, seconds: float
    ) -> tuple[Finding, float]:
        process, is_sound = self._take(), False
        try:
            remote = _Remote(process, seconds)
            job = _judging_to_the_line(cast(Solution, remote), task, code, depth, known)
            try:
                while True:
                    remote.step = next(job)
            except StopIteration as end:
                found: Finding = end.value
            except _EndedError as error:
                found = remote.step[error.ending]
            _check_shape(found, code)
            is_sound = not remote.ending and remote.resident < _MOST_KEPT
            return found, remote.seconds_left
        finally:
            with self._lock:
                if is_kept := is_sound and not self._closed:
                    self._idle.append(process)
            if not is_kept:
                self._end(process)

    def _take(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise NoSandboxError("The checks were stopped.")
            self._alive.add(process := self._idle.pop() if self._idle else start_deno())
            return process

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        process.kill()
        with suppress(OSError):
            process.communicate()
        with self._lock:
            self._alive.discard(process)


def _judging_to_the_line(
    solution: Solution, task: Task, code: Code, depth: Depth, known: Finding | None
) -> Job[Finding]:
    found = yield from judging(solution, *task, code, depth, known)
    judged_as = found["problem"] and on_leetcode().get(found["problem"]["name"])
    return (yield from with_line(solution, judged_as or task.problem, found))


def _check_shape(found: Finding, code: Code) -> None:
    """The code may have tampered with the lines and the sentences that its sandbox gave."""
    report_of(found)
    if found["line"] is not None and found["line"] not in range(1, code.source.count("\n") + 3):
        found["line"] = None


def _without_stuck_cell(source: str, found: Finding) -> str | None:
    """For a notebook with a line that never ends, as if its owner had interrupted that cell."""
    if (
        not (source.startswith(CELL) and found["status"] == "too-slow" and found["line"])
        or found["input"]
    ):
        return None
    lines, start = source.split("\n"), found["line"] - 1
    end = next((i for i in range(start, len(lines)) if lines[i].startswith(CELL)), len(lines))
    return "\n".join([*lines[:start], *[""] * (end - start), *lines[end:]])


def _plainly(status: Status, text: str, problem: JudgedAs | None) -> Finding:
    return finding(status, None, say_later("{text}", text=text)) | {"problem": problem}


def report_of(found: Finding) -> Report:
    problem, growth = found["problem"], found["growth"]
    named = [say_later("Problem: {title}.", title=problem["title"])] if problem else []
    parts = [
        found["message"],
        *found["advice"],
        *named,
        *found["remarks"],
        *(growth["says"] if growth else []),
    ]
    return Report(
        found["status"], found["n"], printable(" ".join(" ".join(map(worded, parts)).split()))
    )
