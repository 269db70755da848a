"""The checker's logic on this Python, which is quick. Only for cases of our own that end."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from divisor_game import checker
from divisor_game.checker import jobs
from divisor_game.checker.contained import report_of
from divisor_game.checker.running import runner
from divisor_game.problems import twins_of

_USUAL = {"op": "check", "known": None, "also": [], "assumed": False, "depth": "verdict"}


# Each child is a copy of one process that has imported the checker and run nothing.
_CHILDREN = multiprocessing.get_context("forkserver")
_CHILDREN.set_forkserver_preload([__name__])


def _run(requests):
    runner.prepare_process()
    return json.dumps([jobs.run_job(request, lambda step: None) for request in requests])


def run_jobs(requests):
    """In a process of their own, since a job changes the interpreter that it runs in."""
    with ProcessPoolExecutor(1, _CHILDREN) as child:
        return json.loads(child.submit(_run, [_USUAL | it for it in requests]).result(240))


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
