"""The command line's sandbox: one `Solution`, for a judge that stays outside. See contained.py.

A request is `[method, arguments]`, and a reply is `{"value": ...}` or `{"fault": ...}`. A method
that gives many values announces each. `ask` stops early if that takes long.
"""

import json
from collections.abc import Callable, Iterator
from time import process_time

from .running import runner
from .running.failures import FaultError
from .solution import Solution

_SLICE = 0.05  # seconds, for which it may run ahead of the judge
_solution = Solution()


def handle(request: str, announce: Callable[[str], None]) -> str:
    method, arguments = json.loads(request)
    runner.prepare_process()
    try:
        with runner.without_our_package():
            result = getattr(_solution, method)(*arguments)
            if not isinstance(result, Iterator):
                return json.dumps({"value": result})
            deadline = process_time() + _SLICE
            for value in result:
                announce(json.dumps(value))
                if method == "ask" and process_time() > deadline:
                    break
            return json.dumps({"value": None})
    except FaultError as error:
        return json.dumps({"fault": error.fault})
