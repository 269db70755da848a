"""Runs inside Pyodide: build one table, and print its seconds and the memory that it took."""

import sys
from importlib import import_module
from time import perf_counter

sys.path.append("/repo/pysrc")


def plain_sieve(last: int) -> int:
    moves: list[list[int]] = [[] for _ in range(last + 1)]
    for x in range(1, last // 2 + 1):
        for n in range(2 * x, last + 1, x):
            moves[n].append(x)
    r = [0] * (last + 1)
    for n in range(2, last + 1):
        replies = [r[n - x] for x in moves[n] if x % 2]
        r[n] = 1 + (max(replies) if n % 2 else min(replies))
    return r[last]


def our_table(last: int) -> int:
    """In the widget's own small slices."""
    while True:
        try:
            return int(bridge.Classic().length(last))
        except bridge.NotReadyError:
            continue


bridge = import_module("divisor_game.bridge")
runtime = import_module("pyodide_js")._module
build, last = {"plain": plain_sieve, "ours": our_table}[sys.argv[1]], int(sys.argv[2])
heap, began = runtime.HEAP8.length, perf_counter()
length = build(last)
print(length, perf_counter() - began, runtime.HEAP8.length - heap)
