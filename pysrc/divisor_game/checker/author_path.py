"""An author's own rules or problem, in a file on disk, for the command line and the MkDocs plugin.

The author named it, so it runs natively and needs no other package. It gets a child process only
so that an endless loop can be stopped.
"""

import faulthandler
import json
import os
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, cast

from ..errors import InputError
from ..limits import MOST_PROBLEM_BYTES
from ..problems import Published
from ..words import printable, worded
from .findings import TimedStep
from .jobs import run_job
from .rules_file import RulesRun
from .running import runner

_CHILD = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import serve; serve()"
_TICK = 0.1  # seconds. Time is counted in ticks, so a pause of the whole command costs only one.
_ORPHAN_SECONDS = 600  # after which a child ends itself, in case its parent has gone


def run_rules_file(path: Path, name: str) -> RulesRun:
    return cast(RulesRun, _run("rules_file", path, name))


def run_problem_file(path: Path, name: str) -> Published:
    return cast(Published, _run("problem_file", path, name)["published"])


def _run(op: str, path: Path, name: str) -> Any:
    """Raises an `InputError` that gives the file's `name` and the cause."""
    try:
        with path.open("rb") as file:
            data = b64encode(file.read(MOST_PROBLEM_BYTES + 1)).decode()
    except OSError as error:
        raise InputError("bad-file", f"{name}: It cannot be read: {error.strerror}.") from None
    result = run_natively({"op": op, "name": path.name, "data": data})
    if "status" in result:
        raise InputError("bad-file", printable(f"{name}: {worded(result['message'])}"))
    return result


def run_natively(request: dict[str, Any]) -> Any:
    """A job's result, with no sandbox."""
    command = [sys.executable, "-P", "-c", _CHILD, str(Path(__file__).parents[2])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        lines: SimpleQueue[bytes] = SimpleQueue()
        # The thread gets a handle of its own, so that closing ours never waits for it.
        pipe = os.fdopen(os.dup(child.stdout.fileno()), "rb")
        Thread(target=_forward, args=(pipe, lines), daemon=True).start()
        try:
            child.stdin.write(json.dumps(request).encode())
            child.stdin.close()
            return _follow(lines)
        finally:
            child.kill()


def _forward(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")


def _follow(lines: SimpleQueue[bytes]) -> Any:
    """The job's result, or else the finding of the step that did not end."""
    line: bytes | None = lines.get()  # starting Python is not the file's time
    if not line:
        raise RuntimeError(f"A child process could not be started with {sys.executable}.")
    while "seconds" in (news := json.loads(line)):
        if not (line := _next_line(lines, news["seconds"])):
            return news["ifSlow" if line is None else "ifCrashed"]
    return news


def _next_line(lines: SimpleQueue[bytes], seconds: int) -> bytes | None:
    for _ in range(round(seconds / _TICK)):
        with suppress(Empty):
            return lines.get(timeout=_TICK)
    return None


def serve() -> None:
    """The child: the request in, and a line of JSON out for each step and for the result."""
    request = json.load(sys.stdin)
    with os.fdopen(os.dup(1), "w") as pipe:
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        runner.prepare_process()

        def announce(step: TimedStep) -> None:
            # Its timer is a thread in C, which no Python code can hold up.
            faulthandler.dump_traceback_later(_ORPHAN_SECONDS, file=silence, exit=True)
            print(json.dumps(step), file=pipe, flush=True)

        print(json.dumps(run_job(request, announce)), file=pipe, flush=True)
