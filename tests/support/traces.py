"""Record runs in a process of their own, and compare each with Python's own account of it."""

import io
import json
import re
import subprocess
import sys
from collections import Counter
from contextlib import redirect_stdout

from divisor_game.checker import jobs
from divisor_game.checker.reading.entry import as_bool, find_entry
from divisor_game.checker.reading.pasted import FILENAME
from divisor_game.checker.reading.program import Program
from divisor_game.checker.running import runner
from divisor_game.checker.tracing.trace import Recording
from divisor_game.games import rules_for
from divisor_game.words import worded
from tests.support.paths import ROOT


def _finished(job):
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value


def _unrecorded(program, n):
    """The answer, whether it failed, what was printed, and the calls that a profiler saw."""
    names, calls, printed = runner.namespace(), Counter(), io.StringIO()
    with runner.quietly():
        for node in program.without_drivers():
            exec(runner.compiled(node), names)
    solve = find_entry(names, program.rules.method)[0].solve

    def count(frame, event, _):
        code = frame.f_code
        is_generator = code.co_flags & 0x20
        if event == "call" and code.co_filename == FILENAME and not is_generator:
            calls[code.co_name] += not code.co_name.endswith(("__", ">"))

    sys.setprofile(count)
    try:
        with redirect_stdout(printed):
            return as_bool(solve(n)), False, printed.getvalue(), +calls
    except BaseException:
        return None, True, printed.getvalue(), +calls
    finally:
        sys.setprofile(None)


def _compare(source, n, rules="classic"):
    """Nothing for code that does not load, or that the recorder does not follow to its end."""
    try:
        with runner.quietly():
            program = Program(source, rules_for(rules))
    except Exception:
        return None
    run = _finished(Recording(program).run(n))
    if run.stopped:
        return None
    plain = _unrecorded(program, n)
    calls = Counter(it.call.name for it in run.events if it.kind == "call")
    named = {name: count for name, count in calls.items() if re.search(rf"def\s{name}\(", source)}
    return plain, (run.answer, bool(run.error), run.printed, named)


def _trace(source, n, rules="classic"):
    found = jobs.run_job({"op": "trace", "source": source, "n": n, "rules": rules}, lambda _: None)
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
