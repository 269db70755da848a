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
from ..sources import ASSETS
from ..words import later, printable, worded
from . import Report, Status
from .counting.measure import Depth
from .findings import Ending, Finding, JudgedAs, TimedStep, finding
from .judging.judge import judging
from .running.failures import FaultError
from .solution import Outcome, Solution
from .tasks import Task

_FLAGS = [
    *("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"),
    "--allow-read=.",  # the runtime's folder, and only until the runtime has been read
    # Optimising all the code that a start runs once would take a third of a short check.
    "--v8-flags=--disallow-code-generation-from-strings,--wasm-tiering-budget=700000000",
]
_MOST_SAID = 2**22  # bytes that are read from a process at a time
_AHEAD = 250  # inputs that a sandbox is given at a time
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class NoSandboxError(RuntimeError):
    """No solution can be checked on this machine, for the reason in its text."""


def require_extra() -> None:
    if not (find_spec("deno") and find_spec("chardet")):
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
        said = b""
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
        self._input.write(json.dumps(order | {"left": self.seconds_left}).encode() + b"\n")
        self._input.flush()
        reply = json.loads(self._output.readline(_MOST_SAID))
        self.ending, self.seconds_left = reply.get("ending"), self.seconds_left - reply["seconds"]
        return reply


class Sandboxes:
    """The processes for `count` checks, from any number of threads. None outlives the `with`."""

    def __init__(self, count: int) -> None:
        require_extra()
        self._to_come = count
        self._running: set[subprocess.Popen[bytes]] = set()
        self._spare: list[subprocess.Popen[bytes]] = []
        self._lock = Lock()
        self._closed = False

    def __enter__(self) -> "Sandboxes":
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            for process in (*self._running, *self._spare):
                process.kill()
                process.wait()

    def check(self, source: str, task: Task, depth: Depth) -> Finding:
        with self._lock:
            self._to_come -= 1
        found, left = self._judge(source, task, depth, None, FILE_SECONDS)
        while found["unsettled"] and left > 0:
            found, left = self._judge(source, task, depth, found, left - 1)
        if left <= 0 and found["status"] == "too-slow":
            said = f"The code took over {FILE_SECONDS} seconds in all, so it was stopped."
            return _plainly("too-slow", said, found["problem"])
        return found

    def _judge(
        self, source: str, task: Task, depth: Depth, known: Finding | None, seconds: float
    ) -> tuple[Finding, float]:
        """With the seconds that are left."""
        process = self._take()
        try:
            remote = _Remote(process, seconds)
            job = judging(cast(Solution, remote), *task, source, depth, known)
            try:
                while True:
                    remote.step = next(job)
            except StopIteration as end:
                found: Finding = end.value
            except _EndedError as error:
                found = remote.step[error.ending]
            report_of(found)  # which fails here if the code has tampered with what we were told
            return found, remote.seconds_left
        except (*_DAMAGE, BrokenPipeError):
            said = "The code stopped Python before it could be checked."
            judged_as = JudgedAs(name=task.problem.name, title=task.problem.title)
            return _plainly("error", said, judged_as), 0
        finally:
            process.kill()
            with suppress(OSError):
                process.communicate()
            with self._lock:
                self._running.discard(process)

    def _take(self) -> subprocess.Popen[bytes]:
        """The next Python starts while this one works."""
        with self._lock:
            if self._closed:
                raise NoSandboxError("The checks were stopped.")
            process = self._spare.pop(0) if self._spare else start_deno()
            self._running.add(process)
            if len(self._spare) < min(self._to_come, len(self._running)):
                self._spare.append(start_deno())
            return process


def _plainly(status: Status, text: str, problem: JudgedAs | None) -> Finding:
    return finding(status, None, later("{text}", text=text)) | {"problem": problem}


def report_of(found: Finding) -> Report:
    problem, growth = found["problem"], found["growth"]
    named = [later("Problem: {title}.", title=problem["title"])] if problem else []
    parts = [found["message"], *named, *found["remarks"], *(growth["says"] if growth else [])]
    return Report(
        found["status"], found["n"], printable(" ".join(" ".join(map(worded, parts)).split()))
    )
