"""Mark 30 mixed files on one core and on all of them."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from divisor_game.solutions import reference

HOMEWORK = {
    reference("parity"): 10,
    reference("sieve"): 6,
    reference("table"): 2,
    reference("memoised"): 3,
    reference("recursion"): 1,
    "def f(n): return n % 3 == 2": 4,
    "def f(n): return m": 2,
    "def f(n):\n    while True: pass": 2,
}


def hand_in(folder: Path) -> None:
    sources = [source for source, count in HOMEWORK.items() for _ in range(count)]
    for i, source in enumerate(sources):
        (folder / f"{i * 7 % len(sources):02}.py").write_text(source)


def _seconds(folder: str, cores: set[int]) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "divisor_game", "check", folder]
    keep_to_cores = partial(os.sched_setaffinity, 0, cores)
    subprocess.run(command, capture_output=True, preexec_fn=keep_to_cores, check=False)
    return time.perf_counter() - began


def measure() -> Iterator[str]:
    cores = os.sched_getaffinity(0)
    with TemporaryDirectory() as folder:
        hand_in(Path(folder))
        alone, together = _seconds(folder, {min(cores)}), _seconds(folder, cores)
    yield f"30 files: {alone:.1f} s on one core, {together:.1f} s on {len(cores)}"
    yield f"ratio: {together / alone:.2f}"
