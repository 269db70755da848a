"""One run marks one problem. If none was named, the files must agree on which."""

import re
from collections import Counter

from ..checker.reading.entry import is_called
from ..errors import InputError
from ..problems import Problem, on_leetcode
from ..words import worded
from .roles import Solution

_DEFINED = re.compile(r"^[^#\n]*?\b(?:def\s+(\w+)|lambda\b)", re.MULTILINE)


def common_problem(solutions: list[Solution]) -> Problem | None:
    """The LeetCode problem whose method they all define. Nothing if it may be the usual one."""
    usual, *_ = problems = list(on_leetcode().values())
    defined = filter(None, (set(_DEFINED.findall(it.source)) for it in solutions))
    named = [
        [it for it in problems if any(is_called(name, it.function) for name in names)]
        for names in defined
    ]
    shared = [it for it in problems if all(it in (some or [usual]) for some in named)]
    if usual in shared:
        return None
    if len(shared) == 1:
        return shared[0]
    counts = Counter(it for some in named for it in some)
    lines = [f"  {counts[it]} for {worded(it.title)}" for it in problems if counts[it]]
    if unnamed := named.count([]):
        lines.append(f"  {unnamed} with no LeetCode method's name")
    lead = "Nothing was marked, because the files name different problems:"
    advice = "Say which problem was set, with --problem or --rules."
    raise InputError("ambiguous", "\n".join([lead, *lines, advice]))
