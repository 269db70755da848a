"""Run the judge in a child process, and end it when a step takes too long."""

import json
import os
import subprocess
import sys
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from .judge import Finding, Step, judge

_CHILD = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from divisor_game.checker.process import serve; serve()"
)


def supervise(source: str) -> Finding:
    command = [sys.executable, "-P", "-c", _CHILD, str(Path(__file__).parents[2])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        lines: SimpleQueue[bytes] = SimpleQueue()
        # The thread gets a handle of its own, so that closing ours never waits for it.
        pipe = os.fdopen(os.dup(child.stdout.fileno()), "rb")
        Thread(target=_forward, args=(pipe, lines), daemon=True).start()
        try:
            child.stdin.write(json.dumps(source).encode())
            child.stdin.close()
            return _follow(lines)
        finally:
            child.kill()


def _forward(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")


def _follow(lines: SimpleQueue[bytes]) -> Finding:
    first = lines.get()  # starting Python is not the solution's time
    if not first:
        raise RuntimeError(f"The checker could not start a child process with {sys.executable}.")
    step: Step = json.loads(first)
    while "finding" not in step:
        try:
            line = lines.get(timeout=step["seconds"])
        except Empty:
            return step["ifSlow"]
        if not line:
            return step["ifCrashed"]
        step = json.loads(line)
    return step["finding"]


def serve() -> None:
    """The child: source in, one line of JSON out for each step."""
    source = json.load(sys.stdin)
    with os.fdopen(os.dup(1), "w") as steps:
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        for step in judge(source):
            print(json.dumps(step), file=steps, flush=True)
