"""The cost of the exact table, in Pyodide under Node, a fresh runtime for each run."""

import subprocess
import tracemalloc
from collections.abc import Iterator
from statistics import median

from divisor_game.remoteness import Remoteness
from tooling.runtime import ROOT, STOCK_STDLIB

from .report import Figure, spread

RUNS = 3
_CASES = (("ours", 10**6), ("plain", 10**6), ("ours", 10**5))


def _run(kind: str, last: int) -> list[float]:
    command = ["node", "tooling/pyodide_node.mjs", "bench/in_pyodide.py", str(STOCK_STDLIB)]
    return list(map(float, subprocess.check_output([*command, kind, str(last)], cwd=ROOT).split()))


def _memory(last: int) -> tuple[int, int]:
    """Bytes kept and bytes at the peak, natively: Pyodide's heap grows in large steps."""
    tracemalloc.start()
    table = Remoteness()
    table[last]
    used = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return used


def measure() -> Iterator[Figure]:
    rounds = [[_run(*case) for case in _CASES] for _ in range(RUNS)]
    if any(ours[0] != plain[0] for ours, plain, _ in rounds):
        raise SystemExit("The two tables disagree.")
    times = [[1000 * runs[i][1] for runs in rounds] for i in range(len(_CASES))]
    for (kind, last), samples in zip(_CASES, times, strict=True):
        print(f"  table to {last:<9,} {kind:9}{spread(samples)}")
    ours, plain, tenth = map(median, times)
    yield Figure("table to 10^6: time against a plain sieve", ours / plain, "×", 0.75)
    yield Figure("table to 10^6: growth of Pyodide's heap", rounds[0][0][2] / 1e6, "MB", 32)
    yield Figure("plain sieve to 10^6: growth of Pyodide's heap", rounds[0][1][2] / 1e6, "MB")
    yield Figure("table: time at 10^6 against 10^5", ours / tenth, "×")
    (kept, peak), (kept_tenth, peak_tenth) = _memory(10**6), _memory(10**5)
    yield Figure("table: memory kept at 10^6 against 10^5", kept / kept_tenth, "×")
    yield Figure("table: peak memory at 10^6 against 10^5", peak / peak_tenth, "×")
