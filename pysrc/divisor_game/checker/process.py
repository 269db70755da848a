"""Run the judge in a child process, and end it when a stretch of work takes too long."""

import faulthandler
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, cast

from .findings import Finding, Stretch
from .judge import judge

_CHILD = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from divisor_game.checker.process import serve; serve()"
)
_GRACE = 3  # seconds after its limit at which a child ends itself, in case its parent has gone
_OVERFLOWS = (-signal.SIGSEGV, 0xC00000FD)  # exit statuses, on Unix and on Windows


def supervise(source: str, rules: str) -> Finding:
    finding = _judge_in_child(source, rules, None)
    while finding["unsettled"]:
        finding = _judge_in_child(source, rules, finding)
    return finding


def _judge_in_child(source: str, rules: str, known: Finding | None) -> Finding:
    command = [sys.executable, "-P", "-c", _CHILD, str(Path(__file__).parents[2])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        lines: SimpleQueue[bytes] = SimpleQueue()
        # The thread gets a handle of its own, so that closing ours never waits for it.
        pipe = os.fdopen(os.dup(child.stdout.fileno()), "rb")
        Thread(target=_forward, args=(pipe, lines), daemon=True).start()
        try:
            child.stdin.write(json.dumps([source, rules, known]).encode())
            child.stdin.close()
            return _follow(lines, child)
        finally:
            child.kill()


def _forward(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")


def _follow(lines: SimpleQueue[bytes], child: subprocess.Popen[bytes]) -> Finding:
    line = lines.get()  # starting Python is not the solution's time
    if not line:
        raise RuntimeError(f"The checker could not start a child process with {sys.executable}.")
    while "seconds" in json.loads(line):
        stretch: Stretch = json.loads(line)
        try:
            line = lines.get(timeout=stretch["seconds"])
        except Empty:
            return stretch["ifSlow"]
        if not line:
            return stretch["ifOverflowed" if child.wait() in _OVERFLOWS else "ifCrashed"]
    return cast(Finding, json.loads(line))


def serve() -> None:
    """The child: source in, one line of JSON out for all that the judge yields."""
    source, rules, known = json.load(sys.stdin)
    with os.fdopen(os.dup(1), "w") as pipe:
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        for news in judge(source, rules, known):
            # Its timer is a thread in C, which no Python code can hold up.
            limit = cast(int, news.get("seconds", 0)) + _GRACE
            faulthandler.dump_traceback_later(limit, file=silence, exit=True)
            print(json.dumps(news), file=pipe, flush=True)
