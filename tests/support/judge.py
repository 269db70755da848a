"""The checker's logic on this Python, which is quick. Only for cases of our own that end."""

import json
import subprocess
import sys

from divisor_game import checker
from divisor_game.checker.contained import report_of
from divisor_game.problems import twins_of

_RUN = """import json, sys
from divisor_game.checker import jobs
from divisor_game.checker.running import runner
requests = json.load(sys.stdin)
runner.prepare_process()
json.dump([jobs.run_job(request, lambda step: None) for request in requests], sys.__stdout__)"""
_USUAL = {"op": "check", "known": None, "also": [], "assumed": False, "depth": "verdict"}


def run_jobs(requests):
    """In a process of their own, since a job changes the interpreter that it runs in."""
    given = json.dumps([_USUAL | request for request in requests]).encode()
    done = subprocess.run(
        [sys.executable, "-c", _RUN], input=given, capture_output=True, timeout=240
    )
    assert not done.returncode, done.stderr.decode()
    return json.loads(done.stdout)


def run_job(**request):
    return run_jobs([request])[0]


def asking(rules=None):
    """The part of a request that says what `checker.check` would judge it as."""
    name = rules or "classic"
    return {"problem": name, "also": twins_of(name), "assumed": rules is None}


def check(source, rules=None, ends=True, depth="verdict"):
    """As `checker.check`, which a case that never `ends` by itself needs."""
    if not ends:
        return checker.check(source, rules)
    return report_of(run_job(source=source, depth=depth, **asking(rules)))
