"""Record runs in a process of their own, and compare each with Python's own account of it."""

import io
import json
import re
import subprocess
import sys
from collections import Counter
from contextlib import redirect_stdout

from divisor_game.answers import as_text
from divisor_game.checker import jobs
from divisor_game.checker.reading.pasted import FILENAME
from divisor_game.checker.running import runner
from divisor_game.checker.tracing.trace import Recording, loaded
from divisor_game.problems import twins_of
from divisor_game.words import worded
from tests.support.paths import ROOT


def _finished(job):
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value


def _unrecorded(recording, program, n):
    """The answer, whether it failed, what was printed, and the calls that a profiler saw."""
    calls, printed = Counter(), io.StringIO()
    solve = program.load(recording.entry, recording.statements)

    def count(frame, event, _):
        code = frame.f_code
        is_generator = code.co_flags & 0x20
        if event == "call" and code.co_filename == FILENAME and not is_generator:
            calls[code.co_name] += not code.co_name.endswith(("__", ">"))

    sys.setprofile(count)
    try:
        with redirect_stdout(printed):
            return as_text(solve(n)), False, printed.getvalue(), +calls
    except BaseException:
        return "", True, printed.getvalue(), +calls
    finally:
        sys.setprofile(None)


def _compare(source, n, rules="classic"):
    """Nothing for code that does not load, or that the recorder does not follow to its end."""
    try:
        program, problem = _finished(loaded(source, rules, twins_of(rules)))
    except Exception:
        return None
    recording = Recording(program, problem, str(n))
    run = _finished(recording.run(str(n)))
    if run.stopped:
        return None
    plain = _unrecorded(recording, program, n)
    calls = Counter(it.call.name for it in run.events if it.kind == "call")
    named = {name: count for name, count in calls.items() if re.search(rf"def\s{name}\(", source)}
    return plain, (run.answer, bool(run.error), run.printed, named)


def _trace(source, n, rules="classic"):
    request = {"source": source, "text": str(n), "problem": rules, "also": twins_of(rules)}
    found = jobs.run_job({"op": "trace", **request}, lambda _: None)
    for step in found.get("steps", []):
        step["text"] = " ".join(map(worded, filter(None, [*step["says"], step["stress"]])))
    return found


def in_a_child(what, cases):
    """`what` is "trace" or "compare", and each case is its arguments."""
    command = [sys.executable, "-m", __spec__.name, what]
    given = json.dumps(list(cases)).encode()
    done = subprocess.run(command, input=given, capture_output=True, cwd=ROOT, timeout=300)
    assert not done.returncode, done.stderr.decode()
    return json.loads(done.stdout)


if __name__ == "__main__":
    work, all_cases = {"trace": _trace, "compare": _compare}[sys.argv[1]], json.load(sys.stdin)
    runner.prepare_process()
    json.dump([work(*case) for case in all_cases], sys.__stdout__)
